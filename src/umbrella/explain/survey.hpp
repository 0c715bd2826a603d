#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "umbrella/solve/sweep.hpp"

namespace evade::umbrella {

// The columns that he could reach by `row`, were there no guns.
struct Cone {
  Index left, right;

  Cone(const Board& board, Index row)
      : left(board.start - std::min(board.start, row)),
        right(std::min(board.start + row, board.columns - 1)) {}
};

// Narrows a sweep to the one route that falls to `column`.
template <class Row>
void keep_only(Row& alive, Index column) {
  for (std::size_t i = 0; i < alive.words.size(); ++i)
    alive.words[i] &= i == column / 64 ? Word{1} << column % 64 : 0;
}

// A sweep that records where he was alive, so that routes can be counted and read off afterwards.
class Survey {
 public:
  BitGrid landed;       // where he can land alive, lava aside, and the start
  BitGrid survived;     // where he then survives the next shot too; in the last row, where he wins
  Index last_turn = 0;  // the last turn that he can live to begin

  // Returns whether he can win, by a route that begins with `opening`, a column for each row.
  bool run(const Board& board, const Beams& beams, std::span<const Index> opening = {});

  // Both are for the board of the latest run, which must have been won.
  std::uint64_t count_routes(const Board& board);
  [[nodiscard]] std::vector<Index> route(const Board& board) const;

 private:
  Sweeper sweeper_;
  std::vector<std::uint64_t> ways_;
};

}  // namespace evade::umbrella
