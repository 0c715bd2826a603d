#pragma once

#include <cstdint>

namespace evade::umbrella {

/// A column, row or turn. Columns and rows count from 0 at the top left, turns from 1.
using Index = std::uint32_t;

struct Square {
  Index column, row;

  bool operator==(const Square&) const = default;
};

/// Where the guns fire in a turn.
enum class Direction : char { up = 'U', right = 'R', down = 'D', left = 'L', none = '-' };

/// The largest level: this many squares a side, and `max_squares` in all.
constexpr Index max_side = 100'000'000;
constexpr std::uint64_t max_squares = 1ULL << 32;

/// The judge's limits: squares a side, and data sets in a file.
constexpr Index judge_max_side = 9;
constexpr Index judge_max_data_sets = 100;

/// The judge's word for a level that can be won, or cannot.
inline const char* answer_word(bool winnable) { return winnable ? "FERRET" : "GARRET"; }

}  // namespace evade::umbrella
