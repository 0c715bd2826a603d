#include "chase/explain/player.hpp"

#include <algorithm>
#include <tuple>

namespace evade::chase {
namespace {

// The first of the steps with the least `cost`.
template <class Cost>
Cell cheapest_step(const Game& game, Cost cost) {
  const std::vector<Cell> steps = game.steps();
  return *std::min_element(steps.begin(), steps.end(),
                           [&](Cell a, Cell b) { return cost(a) < cost(b); });
}

}  // namespace

Bounds Player::bounds(const Game& game) const {
  Bounds known = known_.bounds(game);
  known.lower = std::max(known.lower, lower_.at(game.liola(), game.eastred()));
  return known;
}

Cell Player::best_step(const Game& game) {
  return game.next() == Game::Next::liola ? best_for_liola(game) : best_for_eastred(game);
}

// The bounds at the start of the next round, after this step and, if it is Liola's, the best reply.
Bounds Player::after(const Game& game, Cell step) const {
  const Game next = game.after(step);
  if (next.next() != Game::Next::eastred) return bounds(next);
  Bounds best{blocked_now, blocked_now};
  for (const Cell reply : next.steps()) {
    const Bounds known = bounds(next.after(reply));
    best = {std::min(best.lower, known.lower), std::min(best.upper, known.upper)};
  }
  return best;
}

Cell Player::best_for_liola(const Game& game) {
  const Score promised = bounds(game).lower;
  // The proof says that he can get `promised`, but does not keep every move of the way there. If no
  // step shows that score, the tables are worked out again, plan by plan, with the present traps.
  for (std::size_t replanned = 0;; ++replanned) {
    // Between equal steps he keeps to his traps, so that an endless game soon repeats.
    const Cell step = cheapest_step(game, [&](Cell option) {
      return std::pair(-after(game, option).lower, !game.trapped(game.target(option)));
    });
    if (a_round_earlier(after(game, step).lower) >= promised) return step;
    if (replanned > known_.plans.size()) throw OutOfTime{};  // Facts were dropped to save memory.
    Plan plan = replanned == 0 ? Plan{} : known_.plans[known_.plans.size() - replanned];
    const bool changed = std::erase_if(plan, [&](Cell cell) { return game.trapped(cell); }) != 0;
    if (changed || replanned == 0) lower_.raise_to(planned_table(game, known_.home, plan, meter_));
  }
}

Cell Player::best_for_eastred(const Game& game) const {
  return cheapest_step(game, [&](Cell step) {
    const Bounds known = after(game, step);
    // Between equal steps he keeps close behind Liola, so that an endless game soon repeats.
    const Cell behind = game.ring().ahead(game.liola(), game.ring().cells - game.target(step));
    return std::tuple(std::min<Score>(known.upper, never_ends + 1), known.lower, behind);
  });
}

}  // namespace evade::chase
