// What `Game` and the search share: where a step lands, and what traps forbid.
#pragma once

#include <algorithm>

#include "chase/cell_set.hpp"
#include "evade/chase/game.hpp"

namespace evade::chase {

struct Ring {
  Cell cells = 1;
  Rules rules;

  [[nodiscard]] Cell ahead(Cell cell, Cell step) const {
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a checked position has cells
    return cell + step < cells ? cell + step : (cell + step) % cells;
  }

  [[nodiscard]] bool may_step(CellView traps, Cell eastred, Cell step) const {
    return !contains(traps, ahead(eastred, step));
  }

  [[nodiscard]] bool blocks(CellView traps, Cell eastred) const {
    return std::none_of(rules.eastred_steps.begin(), rules.eastred_steps.end(),
                        [&](Cell step) { return may_step(traps, eastred, step); });
  }
};

}  // namespace evade::chase
