// What the model is doing at one instant: conditions read it, and effects change it.
#pragma once

#include <string_view>

#include "umbrella/mistakes/grid.hpp"

namespace evade::umbrella {

// A set of directions of fire, in clockwise order.
using Aims = unsigned;
namespace aims {
constexpr Aims up = 1, right = 2, down = 4, left = 8;
constexpr Aims vertical = up | down, sideways = left | right, all = vertical | sideways;
constexpr Aims up_right = 16, down_right = 32, down_left = 64, up_left = 128;  // only by mistake

constexpr Aims opposite(Aims set) { return (set << 2 | set >> 2) & all; }
constexpr Aims transposed(Aims set) {
  return (set & up) << 3 | (set & left) >> 3 | (set & right) << 1 | (set & down) >> 1;
}
constexpr Aims of(char letter) {
  switch (letter) {
    case 'U': return up;
    case 'R': return right;
    case 'D': return down;
    case 'L': return left;
    default: return 0;
  }
}
}  // namespace aims

// What came of a move or a square, as one bit each.
using Fates = unsigned;
namespace fates {
// Of a move. The last two are those that he makes.
constexpr Fates outside = 1, gun = 2, beam = 4, tried_before = 8, over_lava = 16, clear = 32;
// Of a square.
constexpr Fates shot = 64, ends_on_lava = 128, ends_on_air = 256;
constexpr Fates moves_tested = 512, out_of_moves = 1024;
}  // namespace fates

// Ways to write the search, as one bit each. A right solver gives the same answers in them all.
// With none, it goes depth first, and marks each square above the last row as he comes to it.
using Styles = unsigned;
namespace styles {
constexpr Styles breadth_first = 1, tests_moves_first = 2, stops_on_sight = 4, keeps_off_lava = 8;
constexpr Styles marks_nothing = 16, marks_last_row = 32, spares_start = 64;
constexpr Styles marks_survivors = 128, marks_on_leaving = 256,
                 one_test = 512;  // for guns and beams alike
constexpr Styles keeps_survivors = 1024, tests_what_it_keeps = 2048;
}  // namespace styles

enum class Stage { standing, landing, on_the_ground };
enum class Sought { guns, beams, ground };
enum class Reaction { none, skip_next_move, skip_other_moves, skip_rest_of_row, give_up, win };

// What a search would have left in its global variables, over all its branches so far.
struct Tally {
  int squares = 0;       // that he has stood on
  int survivals = 0;     // those where he was not shot
  int falls = 0;         // that he has made, those into the last row too
  int tests = 0;         // for beams
  int latest_turn = 0;   // of the square that he stood on last
  Aims shot_during = 0;  // the beams of the turns in which he was shot where he stood
};

struct Moment {
  const Grid* grid = nullptr;
  std::string_view cycle;
  Tally tally;
  Tally on_arrival;  // at the square that he stands on or leaves

  int turn = 1;
  Stage stage = Stage::standing;
  Point square;  // that he stands or lands on
  int move = 0;  // columns to the right, or 0 unless he is landing
  Sought sought = Sought::beams;
  Aims beam = 0;  // the one in question
  Point gun;      // the one in question
  Fates fate = 0;
  int parameter = 0;  // of the mistake that is taking effect

  // Each of these starts at the right value before the hook that may change it.
  int clock = 0;  // how often the guns have turned
  Aims fired = 0;
  Point looked_at;
  Aims looked_for = 0;
  int reach = 0;  // in columns, rows or turns
  char letter = 'O';
  Reaction reaction = Reaction::none;
  bool verdict = false;

  [[nodiscard]] int columns() const { return grid->columns(); }
  [[nodiscard]] int rows() const { return grid->rows(); }

  [[nodiscard]] Aims aim_at(int time) const {
    const int length = static_cast<int>(cycle.size());
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a cycle has at least one letter
    const int place = time >= 0 && time < length ? time : (time % length + length) % length;
    return aims::of(cycle[static_cast<std::size_t>(place)]);
  }
};

}  // namespace evade::umbrella
