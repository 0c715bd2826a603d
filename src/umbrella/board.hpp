#pragma once

#include "umbrella/bit_grid.hpp"

namespace evade::umbrella {

// Clears the one bit in which the two cases of an ASCII letter differ.
constexpr signed char upper_case_mask = ~0x20;

enum class RowKind { first, middle, last };

constexpr RowKind kind_of(Index row, Index rows) {
  if (row == 0) return RowKind::first;
  return row + 1 < rows ? RowKind::middle : RowKind::last;
}

constexpr bool may_hold(RowKind kind, int letter) {
  if (kind == RowKind::last) return letter == 'O' || letter == 'G' || letter == 'P';
  return letter == 'O' || letter == 'S' || (letter == 'L' && kind == RowKind::first);
}

constexpr bool is_grid_letter(int letter) {
  return may_hold(RowKind::first, letter) || may_hold(RowKind::last, letter);
}

// The bits of a level. A `Level` is a board that is valid and will not change.
struct Board {
  static constexpr Index nowhere = ~Index{0};
  static constexpr Index grass_row = 0, lava_row = 1;  // the two rows of `ground`

  Index columns = 0, rows = 0;
  Index start = nowhere;  // the lemming's column
  BitGrid guns, ground;

  void reset(Index width, Index height) {
    columns = width;
    rows = height;
    start = nowhere;
    guns.reset(width, height);
    ground.reset(width, 2);
  }

  // Returns false, and changes nothing, if the letter may not stand there.
  bool place(int letter, Square square, RowKind row_kind) {
    if (!may_hold(row_kind, letter) || (letter == 'L' && start != nowhere)) return false;
    const Word bit = Word{1} << square.column % 64;
    if (letter == 'L') start = square.column;
    if (letter == 'S') guns.add(square.row, square.column / 64, bit);
    if (letter == 'G') ground.add(grass_row, square.column / 64, bit);
    if (letter == 'P') ground.add(lava_row, square.column / 64, bit);
    return true;
  }

  // Call it after the last letter: from then on every square can be read.
  void complete() {
    guns.reach(guns.words_in(rows));
    ground.reach(ground.words_in(2));
  }
};

}  // namespace evade::umbrella
