#pragma once

#include <string>

#include "chase/game.hpp"
#include "evade/chase/formula.hpp"
#include "text/phrase.hpp"

namespace evade::chase {

inline void check_n(std::uint64_t n) {
  if (n == 0 || n > max_n)
    throw Error("n: found " + std::to_string(n) + "; expected 1 to " + grouped(max_n));
}

// A position as a game. Throws `Error` if it is impossible, or its ring is too large to search.
inline Game searchable(const Position& position) {
  if (position.cells > max_cells) {
    throw Error("a ring of " + counted(position.cells, "cell") +
                " is too large to search; the limit is " + grouped(max_cells) +
                " (n = " + grouped(max_cells / 4 + 1) +
                "), and past it only the official start and its line are known");
  }
  return Game(checked(position));
}

}  // namespace evade::chase
