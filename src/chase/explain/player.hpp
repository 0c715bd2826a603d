#pragma once

#include "chase/search/knowledge.hpp"

namespace evade::chase {

// Plays one game by a solver's proof, from the position that was proved.
class Player {
 public:
  Player(const Knowledge& proof, const Budget& budget)
      : known_(proof), lower_(proof.lower), meter_(budget) {}

  // Throws `OutOfTime` if part of the proof must be made again and there is no time for it.
  Cell best_step(const Game& game);

  void set_budget(const Budget& budget) { meter_ = Meter(budget); }

 private:
  [[nodiscard]] Bounds bounds(const Game& game) const;
  [[nodiscard]] Bounds after(const Game& game, Cell step) const;
  Cell best_for_liola(const Game& game);
  [[nodiscard]] Cell best_for_eastred(const Game& game) const;

  const Knowledge& known_;
  Table lower_;  // raised as the traps of this game pile up
  Meter meter_;
};

}  // namespace evade::chase
