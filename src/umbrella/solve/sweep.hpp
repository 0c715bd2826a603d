// A sweep plays one board of any size, by the rules in rules.hpp.
#pragma once

#include <vector>

#include "umbrella/board.hpp"
#include "umbrella/read/tuning.hpp"
#include "umbrella/rules.hpp"
#include "umbrella/solve/bit_row.hpp"

namespace evade::umbrella {

// Guns with no other below them. Once he has passed one, nothing fires up its column. A list of
// these takes far less memory than the guns below each row would.
struct LowestGuns {
  Index row, word;
  Word columns;
};

// The `View` of a board, for `play`.
template <class Row>
class BoardView {
 public:
  Row in_row, above, below;
  Word inside = 0;  // the columns of the last word; the other words are full

  // Puts it at row 0. It uses `lowest` for as long as it looks at this board.
  void start(const Board& board, std::vector<LowestGuns>& lowest) {
    guns_ = &board.guns;
    inside = last_word_of(board.columns);
    in_row.reset(board.columns);
    above.reset(board.columns);
    below.reset(board.columns);
    find_lowest_guns(board, lowest);
    next_lowest_ = &lowest.back();
    enter(0);
  }

  void descend() {
    above.add(in_row);
    enter(row_ + 1);
  }

 private:
  // Goes from the last row up, and so leaves every column that has a gun in `below`.
  void find_lowest_guns(const Board& board, std::vector<LowestGuns>& lowest) {
    lowest.assign(1, {board.rows, 0, 0});  // an end marker: no row has this number
    const BitGrid& guns = board.guns;
    const auto rows_a_word = static_cast<Index>(guns.stride < 64 ? 64 / guns.stride : 1);
    const Word in_each_row = ~Word{0} / guns.mask;  // multiplying by it repeats a row along a word
    for (Index row = board.rows; row-- > 0;) {
      if (rows_a_word > 1 &&
          (guns.words[guns.first_word(row)] & ~(below.words[0] * in_each_row)) == 0) {
        row &= ~(rows_a_word - 1);  // No row of this word has a gun in a new column.
        continue;
      }
      in_row.load(guns, row);
      in_row.remove(below);
      if (in_row.is_empty()) continue;
      below.update([&](std::size_t i, Word word) {
        if (in_row.words[i] != 0) lowest.push_back({row, static_cast<Index>(i), in_row.words[i]});
        return word | in_row.words[i];
      });
    }
  }

  void enter(Index row) {
    row_ = row;
    in_row.load(*guns_, row);
    for (; next_lowest_->row == row; --next_lowest_)
      below.flip(next_lowest_->word, next_lowest_->columns);
  }

  Index row_ = 0;
  const BitGrid* guns_ = nullptr;
  const LowestGuns* next_lowest_ = nullptr;
};

// Says whether boards can be won. It keeps its memory from one to the next.
class Sweeper {
 public:
  bool wins(const Board& board, const Beams& beams, Kernel kernel = best_kernel());

  // Also calls `watch(alive, turn, phase)` as it goes, which may remove columns from `alive`.
  template <class Watch>
  bool watch(const Board& board, const Beams& beams, Watch watch) {
    if (board.columns <= 64) return sweep(Rows<FixedRow<1>>{}, board, beams, watch);
    return sweep(wide_, board, beams, watch);
  }

 private:
  template <class Row>
  struct Rows {
    BoardView<Row> view;
    Row alive, grass;
  };

  template <class AnyRows, class Watch>
  bool sweep(AnyRows&& rows, const Board& board, const Beams& beams, Watch watch) {
    rows.view.start(board, lowest_);
    rows.alive.reset(board.columns);
    rows.alive.flip(board.start / 64, Word{1} << board.start % 64);
    rows.grass.reset(board.columns);
    rows.grass.load(board.ground, Board::grass_row);
    play(beams, board.rows, rows.view, rows.grass, rows.alive,
         [&](Index turn, Phase phase) { watch(rows.alive, turn, phase); });
    return !rows.alive.is_empty();
  }

  Rows<WideRow> wide_;
  std::vector<LowestGuns> lowest_;
};

}  // namespace evade::umbrella
