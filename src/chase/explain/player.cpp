#include "chase/explain/player.hpp"

#include <algorithm>
#include <tuple>

namespace evade::chase {

Bounds Player::bounds(const Game& game) const {
  Bounds known = known_.bounds(game);
  known.lower = std::max(known.lower, lower_.at(game.liola(), game.eastred()));
  return known;
}

Cell Player::best_step(const Game& game) {
  return game.next() == Game::Next::liola ? best_for_liola(game) : best_for_eastred(game);
}

// What is known of the next round's start after this step, if Eastred still has to reply his best.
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
  // A table forgets the later stages of its plan, and a search the loop that it found. Where the
  // proof runs out, they are worked out again with the traps as they now are.
  for (std::size_t replanned = 0;; ++replanned) {
    // Between equals he keeps to his traps, so that an endless game soon repeats.
    const Cell step = std::ranges::max(game.steps(), {}, [&](Cell option) {
      return std::pair(after(game, option).lower, game.trapped(game.target(option)));
    });
    if (a_round_earlier(after(game, step).lower) >= promised) return step;
    if (replanned > known_.plans.size()) throw OutOfTime{};  // The facts were cleared for room.
    Plan plan = replanned == 0 ? Plan{} : known_.plans[known_.plans.size() - replanned];
    const bool changed = std::erase_if(plan, [&](Cell cell) { return game.trapped(cell); }) != 0;
    if (changed || replanned == 0) lower_.raise_to(planned_table(game, known_.home, plan, meter_));
  }
}

Cell Player::best_for_eastred(const Game& game) const {
  return std::ranges::min(game.steps(), {}, [&](Cell step) {
    const Bounds known = after(game, step);
    // Between equals he keeps close behind Liola, so that an endless game soon repeats.
    const Cell behind = game.ring().ahead(game.liola(), game.ring().cells - game.target(step));
    return std::tuple(std::min<Score>(known.upper, never_ends + 1), known.lower, behind);
  });
}

}  // namespace evade::chase
