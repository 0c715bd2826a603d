#pragma once

#include <concepts>
#include <vector>

#include "evade/umbrella/beams.hpp"
#include "umbrella/board.hpp"
#include "umbrella/read/kernel.hpp"
#include "umbrella/rules.hpp"
#include "umbrella/solve/bit_row.hpp"

namespace evade::umbrella {

// Guns with none below them: passing them frees their columns from upward beams. Keeping only
// these, and not a row of bits for each row, is what holds memory to a bit a square.
struct LowestGuns {
  Index row, word;
  Word columns;
};

// Takes every route at once down a board, a row a turn. It is the `View` of `play_turn`.
template <class Row>
class Sweep {
 public:
  Row alive, in_row, above, below;
  unsigned inside = 0;  // the last column's bit
  Index row = 0;

  // Calls `watch(*this, turn, stage)` as it goes.
  template <class Watch>
  bool wins(const Board& board, const Rules& rules, std::vector<LowestGuns>& scratch, Watch watch) {
    start(board, scratch);
    const Index last = board.rows - 1;
    for (Index turn = 1; turn <= last; ++turn) {
      play_turn(rules, turn, turn == last, *this, alive,
                [&](Stage stage) { watch(*this, turn, stage); });
      if (!alive.any()) return false;
    }
    goal_.reset(board.columns);
    goal_.update([&](std::size_t i, Word) { return board.goal(rules, i); });
    keep_winners(rules, last, *this, goal_, alive);
    return alive.any();
  }

  void descend() {
    above.add(in_row);
    enter(row + 1);
  }

 private:
  void start(const Board& board, std::vector<LowestGuns>& lowest) {
    guns_ = &board.guns;
    inside = (board.columns - 1) % 64;
    alive.reset(board.columns);
    in_row.reset(board.columns);
    above.reset(board.columns);
    below.reset(board.columns);
    alive.flip(board.start / 64, Word{1} << board.start % 64);

    lowest.clear();
    lowest.push_back({board.rows, 0, 0});
    // A tall, narrow board is passed over a word of rows at a time.
    const BitGrid& guns = board.guns;
    const auto rows_a_word = static_cast<Index>(guns.stride < 64 ? 64 / guns.stride : 1);
    const Word each_row = ~Word{0} / guns.mask;
    for (Index from = board.rows; from-- > 0;) {
      if (rows_a_word > 1 &&
          (guns.words[from * guns.stride / 64] & ~(below.words[0] * each_row)) == 0) {
        from &= ~(rows_a_word - 1);
        continue;
      }
      in_row.load(board.guns, from);
      in_row.remove(below);
      if (!in_row.any()) continue;
      below.update([&](std::size_t i, Word word) {
        if (in_row.words[i] != 0) lowest.push_back({from, static_cast<Index>(i), in_row.words[i]});
        return word | in_row.words[i];
      });
    }
    next_lowest_ = &lowest.back();
    enter(0);
  }

  void enter(Index next) {
    row = next;
    in_row.load(*guns_, row);
    for (; next_lowest_->row == row; --next_lowest_)
      below.flip(next_lowest_->word, next_lowest_->columns);
  }

  Row goal_;
  const BitGrid* guns_ = nullptr;
  const LowestGuns* next_lowest_ = nullptr;
};

// Picks the kind of row that suits a board, and keeps its memory between boards.
class Sweeper {
 public:
  template <class Watch>
  bool wins(const Board& board, const Rules& rules, Watch watch) {
    return board.columns <= 64 ? Sweep<FixedRow<1>>().wins(board, rules, lowest_, watch)
                               : wide_.wins(board, rules, lowest_, watch);
  }

  // The same with nothing to watch, and tuned for it.
  bool wins(const Board& board, const Rules& rules, Kernel kernel = best_kernel());

  template <std::same_as<Beams> Cycle>
  bool wins(const Board& board, const Cycle& beams) {
    return wins(board, Rules{beams.letters()});
  }

 private:
  Sweep<WideRow> wide_;
  std::vector<LowestGuns> lowest_;
};

}  // namespace evade::umbrella
