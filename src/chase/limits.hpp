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

inline Game searchable(const Position& position) { return Game(position); }

}  // namespace evade::chase
