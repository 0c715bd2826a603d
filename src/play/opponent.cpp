#include "play/opponent.hpp"

#include <algorithm>
#include <tuple>

#include "chase/explain/choices.hpp"

namespace evade::play {

using namespace chase;

Opponent::Choice Opponent::choose(const Game& game) {
  return game.next() == Game::Next::liola ? choose_for_liola(game) : choose_for_eastred(game);
}

void Opponent::forget() {
  player_.reset();
  solver_.reset();
  outcome_ = Outcome::unknown;
}

Opponent::Choice Opponent::choose_for_liola(const Game& game) {
  if (outcome_ != Outcome::blocked) {
    forget();
    solver_ = std::make_unique<Solver>(game, budget_);
    outcome_ = solver_->settle(Solver::Goal::outcome).outcome;
    if (outcome_ != Outcome::unknown)
      player_ = std::make_unique<Player>(solver_->proof(), Budget{});
  }
  try {
    if (player_) {
      player_->set_budget({budget_.time / 2, budget_.on_progress});
      return {player_->best_step(game), outcome_ != Outcome::no_catch};
    }
  } catch (const OutOfTime&) {
    forget();
  }
  const auto is_safe = [&](Cell step) { return !game.after(step).over(); };
  return {std::ranges::max(game.steps(), {}, is_safe), false};
}

Opponent::Choice Opponent::choose_for_eastred(const Game& game) const {
  const std::vector<Move> moves = rate_steps(game, Solver::Goal::outcome, budget_);
  Value best{Outcome::blocked};
  for (const Move& move : moves) best = better_for_eastred(best, move.value);
  const Move chosen = std::ranges::min(moves, {}, [](const Move& move) {
    const Value& value = move.value;
    return std::tuple(value.at_most.value_or(UINT64_MAX), value.outcome != Outcome::unknown,
                      value.outcome == Outcome::blocked, value.outcome == Outcome::no_catch);
  });
  return {chosen.step, moves.size() == 1 ||
                           (best.outcome != Outcome::unknown && best.outcome != Outcome::no_catch)};
}

}  // namespace evade::play
