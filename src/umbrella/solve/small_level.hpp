/// A small level takes 16 bits a row, so many can be swept at once, each in one lane of a vector:
///
///              level 0   level 1   level 2          one bit a column;
///   guns[0]    ...00000  ...00100  ...00000  ...    a level with fewer rows leaves the rest empty,
///   guns[1]    ...01000  ...00000  ...00001  ...    and has a goal only in its own last row
///   guns[2]    ...00000  ...00010  ...00000  ...
///
/// Nothing below branches on the data. `Bits` is such a vector or, in the submission, one number.
#pragma once

#include "umbrella/rules.hpp"

namespace evade {
namespace umbrella {

/// The most columns, and rows, of a small level.
constexpr Index small_side = 16;

template <class Bits>
struct SmallRow {
  Bits bits;

  void keep(const SmallRow& other) { bits &= other.bits; }
  void remove(const SmallRow& other) { bits &= ~other.bits; }
  void remove_right_of(const SmallRow& guns) { bits &= ~(guns.bits ^ -guns.bits); }

  void remove_left_of(const SmallRow& guns) {
    Bits lit = guns.bits >> 1 | guns.bits >> 2;
    lit |= lit >> 2;
    lit |= lit >> 4;
    bits &= ~(lit | lit >> 8);
  }

  void fall(const Bits& inside, bool wraps) {
    Bits spread = bits | bits << 1 | bits >> 1;
    const Bits edges = (inside ^ inside >> 1) | 1;
    if (wraps) spread |= (bits & edges) != 0 ? edges : bits;
    bits = spread & inside;
  }
};

// Takes every route at once down a level, a row a turn.
template <class Bits>
struct SmallLevel {
  Bits inside, start;
  Bits guns[small_side], goal[small_side];

  /// Adds the winning columns to `won`.
  void sweep(const Rules& rules, Index rows, Bits& won) const {
    Bits below[small_side];
    below[rows - 1] = Bits();
    for (Index row = rows - 1; row > 0; --row) below[row - 1] = below[row] | guns[row];
    View view{{guns[0]}, {}, {below[0]}, inside, guns, below};
    SmallRow<Bits> alive{start};
    for (Index turn = 1; turn < rows; ++turn) {
      play_turn(rules, turn, turn + 1 == rows, view, alive, [](Stage) {});
      SmallRow<Bits> landed = alive;
      keep_winners(rules, turn, view, {goal[turn]}, landed);
      won |= landed.bits;
    }
  }

 private:
  struct View {
    SmallRow<Bits> in_row, above, below;
    Bits inside;
    const Bits *guns_by_row, *below_by_row;

    void descend() {
      above.bits |= in_row.bits;
      in_row.bits = *++guns_by_row;
      below.bits = *++below_by_row;
    }
  };
};

}  // namespace umbrella
}  // namespace evade
