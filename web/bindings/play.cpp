// The game that is being played, one of each kind.
#include "bridge.hpp"
#include "play/chase_session.hpp"
#include "play/umbrella_session.hpp"

namespace evade::web {
namespace {

using render::as_svg;
using render::Clicks;

std::optional<play::UmbrellaSession> umbrella_session;
std::optional<play::ChaseSession> chase_session;

// An umbrella session's messages already give the turn.
std::string clock_of(const play::UmbrellaSession&) { return ""; }
std::string clock_of(const play::ChaseSession& session) {
  return fmt::format("Round {}", session.round());
}

template <class Session>
val moment_of(const Session& session) {
  const auto choice_of = [](const render::Choice& choice) {
    constexpr const char* ratings[] = {"", "good", "bad"};
    return object({{"move", choice.move},
                   {"rating", ratings[static_cast<int>(choice.rating)]},
                   {"hint", choice.hint}});
  };
  constexpr const char* statuses[] = {"playing", "won", "lost"};
  return object({{"board", as_svg(session.scene(), Clicks::on_choices)},
                 {"status", statuses[static_cast<int>(session.status())]},
                 {"goal", session.goal()},
                 {"clock", clock_of(session)},
                 {"message", session.message()},
                 {"canUndo", session.can_undo()},
                 {"choices", array(session.choices(), choice_of)}});
}

val begin(Text link) {
  return by_game(
      link,
      [](const UmbrellaPuzzle& puzzle) {
        val moment = moment_of(umbrella_session.emplace(puzzle.level, puzzle.variant.beams));
        moment.set("moves", val::array(std::vector{-1, 0, 1}));
        return moment;
      },
      [](const ChasePuzzle& puzzle) {
        static_cast<void>(as_svg(render::RingScene{puzzle.position}));  // Refuse before searching.
        const chase::Rules& rules = puzzle.position.rules;
        val moment = moment_of(chase_session.emplace(
            puzzle.position, puzzle.as_liola ? render::Side::liola : render::Side::eastred,
            chase::Budget{play::default_thinking_time}));
        moment.set("moves", array(puzzle.as_liola ? rules.liola_steps : rules.eastred_steps,
                                  [](chase::Cell step) { return static_cast<int>(step); }));
        return moment;
      });
}

val act(Text game, Text action, int move) {
  const auto act_on = [&](auto& session) {
    if (action == "move") session.move(move);
    if (action == "undo") session.undo();
    if (action == "restart") session.restart();
    if (action == "hint") session.hint();
    return moment_of(session);
  };
  return game == "umbrella" ? act_on(umbrella_session.value()) : act_on(chase_session.value());
}

EMSCRIPTEN_BINDINGS(play) {
  expose<begin>("begin");
  expose<act>("act");
}

}  // namespace
}  // namespace evade::web
