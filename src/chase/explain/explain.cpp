#include "evade/chase/explain.hpp"

#include <map>

#include "chase/explain/choices.hpp"
#include "chase/explain/player.hpp"
#include "chase/limits.hpp"

namespace evade::chase {
namespace {

Round round_of_formula(std::uint64_t n, std::uint64_t round) {
  if (round == formula(n)) return {2 * round, std::nullopt};
  return {2 * round, 2 * n - 2 + round};
}

Explanation explain_start(std::uint64_t n) {
  Explanation explanation{solve(Position::start(n)), std::nullopt, std::nullopt};
  if (n > max_n_with_line) return explanation;
  std::vector<Round>& line = explanation.line.emplace(formula(n));
  for (std::size_t i = 0; i < line.size(); ++i) line[i] = round_of_formula(n, i + 1);
  return explanation;
}

// Both sides play by the solver's proof.
void play_out(Game game, Player& player, Meter& meter, Explanation& explanation) {
  std::vector<Round> line;
  std::map<std::pair<Cell, Cell>, std::size_t> since_last_trap;
  while (!game.over()) {
    meter.spend(1000);
    const auto [seen, fresh] =
        since_last_trap.emplace(std::pair(game.liola(), game.eastred()), line.size());
    if (!fresh) {
      explanation.repeats_from = seen->second;
      break;
    }
    if (!game.trapped(game.liola())) since_last_trap.clear();
    Round& round = line.emplace_back();
    game.set_trap();
    if (game.over()) break;
    game.move(player.best_step(game));
    round.liola = game.liola();
    if (game.over()) break;
    game.move(player.best_step(game));
    round.eastred = game.eastred();
  }
  // A proof that was cleared for room can lead a player astray. No line beats a wrong one.
  const Value& value = explanation.value;
  const bool caught = game.next() == Game::Next::caught;
  const bool as_proved =
      value.outcome == Outcome::caught
          ? caught && line.size() == value.at_least
          : !caught && value.outcome != (game.over() ? Outcome::endless : Outcome::blocked);
  if (as_proved) explanation.line = std::move(line);
  if (!as_proved) explanation.repeats_from.reset();
}

}  // namespace

Explanation explain(const Position& position, const Budget& budget) {
  if (const std::uint64_t n = official_n(position)) return explain_start(n);
  const Game game(position);
  if (game.over()) return {solve(position), std::vector<Round>{}, std::nullopt};
  Meter meter(budget);
  Solver solver(game, budget);
  Explanation explanation{solver.settle(Solver::Goal::rounds), std::nullopt, std::nullopt};
  if (explanation.value.outcome == Outcome::unknown) return explanation;

  const auto find_line = [&] {
    try {
      Player player(solver.proof(), {meter.time_left(), budget.on_progress});
      play_out(game, player, meter, explanation);
    } catch (const OutOfTime&) {
      // The value stands without its line.
    }
  };
  // Telling blocked from endless may take all the time that there is, so a line is secured first.
  find_line();
  if (explanation.value.outcome != Outcome::no_catch) return explanation;
  solver.set_budget({meter.time_left() * 0.9, budget.on_progress});
  if (const Value value = solver.settle(Solver::Goal::outcome);
      value.outcome != Outcome::no_catch) {
    explanation = {value, std::nullopt, std::nullopt};
    find_line();
  }
  return explanation;
}

Round official_round(std::uint64_t n, std::uint64_t round) {
  if (round == 0 || round > rounds_from_start(n))
    throw Error("round: the game has no round " + std::to_string(round));
  return round_of_formula(n, round);
}

std::vector<Move> first_moves(const Position& position, const Budget& budget) {
  Game game(position);
  if (!game.over()) game.set_trap();
  return rate_steps(game, Solver::Goal::rounds, budget);
}

}  // namespace evade::chase
