#include "play/umbrella_session.hpp"

#include <fmt/format.h>

#include <array>

#include "text/phrase.hpp"
#include "umbrella/explain/narrate.hpp"
#include "umbrella/explain/survey.hpp"

namespace evade::play {
namespace {

using namespace umbrella;
using Result = RouteVerdict::Result;

struct Arrow {
  Key key;
  int shift;
  const char* name;
};

constexpr std::array<Arrow, 3> arrows{
    {{key_left, -1, "left"}, {key_down, 0, "down"}, {key_right, 1, "right"}}};

const char* beam_glyph(Direction beam) {
  return beam == Direction::up      ? "^"
         : beam == Direction::right ? ">"
         : beam == Direction::down  ? "v"
                                    : "<";
}

}  // namespace

UmbrellaSession::UmbrellaSession(Level level, Beams beams, std::string name, std::string after_win)
    : level_(std::move(level)),
      beams_(std::move(beams)),
      name_(std::move(name)),
      after_win_(std::move(after_win)),
      route_{level_.start().column} {
  if (std::uint64_t{level_.columns()} * level_.rows() > most_played_squares) {
    throw Error(
        fmt::format("a level of {} x {} is too large to play; the limit is {} squares. `evade "
                    "umbrella explain` takes any size",
                    level_.columns(), level_.rows(), grouped(most_played_squares)));
  }
  judge();
}

void UmbrellaSession::judge() {
  verdict_ = judge_route(level_, route_, beams_);
  lit_ = beam_squares(level_, beams_.in_turn(turn()));
}

// The turn to come or, once the game is over, the last.
Index UmbrellaSession::turn() const {
  return verdict_.turn + (status() == Status::playing ? 1 : 0);
}

Square UmbrellaSession::lemming() const {
  return verdict_.death ? verdict_.death->square : Square{route_.back(), verdict_.turn};
}

Session::Status UmbrellaSession::status() const {
  return verdict_.result == Result::stops_short ? Status::playing
         : verdict_.result == Result::wins      ? Status::won
                                                : Status::lost;
}

void UmbrellaSession::move(int key) {
  const auto* const arrow =
      std::ranges::find(arrows, key, [](const Arrow& one) { return int{one.key}; });
  if (arrow == arrows.end()) return;
  const Index column = route_.back() + static_cast<Index>(arrow->shift);
  if (column >= level_.columns()) return remark("That way is outside the grid.");
  route_.push_back(column);
  judge();
}

bool UmbrellaSession::undo() {
  if (route_.size() == 1) return false;
  route_.pop_back();
  judge();
  return true;
}

std::string UmbrellaSession::hint() const {
  std::vector<std::string> values;
  Survey survey;
  for (const Arrow& arrow : arrows) {
    std::vector<Index> opening = route_;
    opening.push_back(route_.back() + static_cast<Index>(arrow.shift));
    if (opening.back() >= level_.columns()) continue;
    const bool wins = survey.run(level_.board(), {beams_.letters()}, opening);
    values.push_back(fmt::format("{}: {}", arrow.name,
                                 wins ? describe_routes(survey.count_routes(level_.board()))
                                      : fmt::format("loses by turn {}", survey.last_turn)));
  }
  return fmt::format("{}.", fmt::join(values, "; "));
}

std::string UmbrellaSession::title() const { return "The Umbrella Problem: " + name_; }

Span UmbrellaSession::glyph(Square square) const {
  if (square == lemming()) return verdict_.death ? Span{"X", Ink::bad} : Span{"L", Ink::hero};
  switch (level_.at(square)) {
    case Tile::gun: return {"S", Ink::strong};
    case Tile::grass: return {"G", Ink::good};
    case Tile::lava: return {"P", Ink::rival};
    default: break;
  }
  if (square.row < route_.size() && square.row < lemming().row &&
      route_[square.row] == square.column)
    return {"*", Ink::hero};
  return lit_.contains(square) ? Span{beam_glyph(beams_.in_turn(turn())), Ink::bad} : Span{"."};
}

Screen UmbrellaSession::board(Size room) const {
  constexpr std::size_t margin = 8;
  const Window columns(level_.columns(), (room.columns - margin - 4) / 3, lemming().column);
  const Window rows(level_.rows(), std::max<std::size_t>(room.rows, 2) - 1,
                    lemming().row + room.rows / 4);
  const bool whole = columns.size() == level_.columns() && rows.size() == level_.rows();
  Screen screen{{{std::string(margin, ' ')}}};
  if (!whole)
    screen[0] = {
        {fmt::format("columns {}-{}, rows {}-{} of {} x {}", columns.first, columns.end - 1,
                     rows.first, rows.end - 1, level_.columns(), level_.rows())}};
  for (std::size_t column = 0; whole && column < columns.end; ++column)
    screen[0].push_back({fmt::format("{:<3}", column)});
  for (auto row = static_cast<Index>(rows.first); row < rows.end; ++row) {
    Line& line = screen.emplace_back(Line{{fmt::format("{:>{}}  ", row, margin - 2)}});
    for (auto column = static_cast<Index>(columns.first); column < columns.end; ++column) {
      // A beam that crosses something is drawn beside it.
      const Span mark = glyph({column, row});
      const char* beam = beam_glyph(beams_.in_turn(turn()));
      line.push_back(mark);
      line.push_back(
          {lit_.contains({column, row}) && mark.text != beam ? std::string(beam) + ' ' : "  ",
           Ink::bad});
    }
  }
  return screen;
}

std::string UmbrellaSession::legend() const {
  return "L you  S gun  G grass  P lava  ^>v< beam  * your route";
}

std::string UmbrellaSession::news() const {
  if (verdict_.death)
    return fmt::format("In turn {} {}.", turn(),
                       Narrator(level_, beams_).describe(*verdict_.death));
  if (status() == Status::won) return "He lands alive on grass. " + after_win_;
  return fmt::format("Turn {}: {}, as shown, and then he falls. In turn {} {}.", turn(),
                     describe_fire(beams_.in_turn(turn())), turn() + 1,
                     describe_fire(beams_.in_turn(turn() + 1)));
}

std::string UmbrellaSession::prompt() const { return "Fall with the left, down or right arrow."; }

}  // namespace evade::play
