#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "umbrella/solve/sweep.hpp"

namespace evade::umbrella {

// Of the columns that he may fall to, a route takes one.
template <class Row>
void keep_only(Row& alive, Index column) {
  for (std::size_t i = 0; i < alive.words.size(); ++i)
    alive.words[i] &= i == column / 64 ? Word{1} << column % 64 : 0;
}

// A sweep that keeps its trace, from which routes are counted and read. It can be used again.
class Survey {
 public:
  BitGrid landed;       // where he can land alive, lava aside, and the start
  BitGrid survived;     // where he then survives the next shot too; in the last row, where he wins
  Index last_turn = 0;  // the last that anyone lives to begin

  // Returns whether he can win, by a route that begins with `opening`, a column for each row.
  bool run(const Board& board, const Rules& rules, std::span<const Index> opening = {});

  template <std::same_as<Beams> Cycle>
  bool run(const Board& board, const Cycle& beams, std::span<const Index> opening = {}) {
    return run(board, Rules{beams.letters()}, opening);
  }

  // Both are for the board of the latest run, which must have been won.
  std::uint64_t count_routes(const Board& board);
  [[nodiscard]] std::vector<Index> route(const Board& board) const;

 private:
  Sweeper sweeper_;
  std::vector<std::uint64_t> ways_;
};

}  // namespace evade::umbrella
