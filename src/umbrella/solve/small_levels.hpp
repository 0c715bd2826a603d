// A row of a small level takes 16 bits, so 16 levels of one height can be played at once, each in
// one lane of a vector:
//
//              level 0   level 1   level 2
//   guns[0]    ...00000  ...00100  ...00000  ...
//   guns[1]    ...01000  ...00000  ...00001  ...      a bit a column
//   guns[2]    ...00000  ...00010  ...00000  ...
#pragma once

#include <cstdint>

#include "umbrella/rules.hpp"

namespace evade::umbrella {

constexpr Index most_small_rows = 16;
constexpr Index lane_count = 16;

using Lanes [[gnu::vector_size(2 * lane_count)]] = std::uint16_t;

// A set of columns in each lane. It is a `Row` for `play`.
struct LaneRow {
  Lanes bits;

  // Testing the lanes would cost more than playing on.
  static bool is_empty() { return false; }

  void keep(const LaneRow& other) { bits &= other.bits; }
  void remove(const LaneRow& other) { bits &= ~other.bits; }
  void fall(const LaneRow& inside) { bits = (bits | bits << 1 | bits >> 1) & inside.bits; }

  // A number and its negative differ in just the bits above its lowest set one.
  void remove_right_of(const LaneRow& guns) { bits &= ~(guns.bits ^ -guns.bits); }

  void remove_left_of(const LaneRow& guns) {
    Lanes lit = guns.bits >> 1 | guns.bits >> 2;
    lit |= lit >> 2;
    lit |= lit >> 4;
    bits &= ~(lit | lit >> 8);
  }
};

struct SmallLevels {
  LaneRow inside, lemming, grass;
  LaneRow guns[most_small_rows];  // bits that are not `inside` do not count

  // Leaves in `lemming` the columns where he wins.
  void sweep(const Beams& beams, Index rows) {
    LaneRow below[most_small_rows];
    below[rows - 1] = guns[rows - 1] = LaneRow{};
    for (Index row = rows - 1; row > 0; --row) {
      guns[row - 1].keep(inside);
      below[row - 1].bits = below[row].bits | guns[row].bits;
    }
    View view{inside, guns[0], {}, below[0], guns, below};
    LaneRow alive = lemming;
    play(beams, rows, view, grass, alive, [](Index, Phase) {});
    lemming = alive;
  }

 private:
  struct View {
    LaneRow inside, in_row, above, below;
    const LaneRow* guns_by_row;
    const LaneRow* below_by_row;

    void descend() {
      above.bits |= in_row.bits;
      in_row = *++guns_by_row;
      below = *++below_by_row;
    }
  };
};

}  // namespace evade::umbrella
