// The one definition of a turn, and of a win. It plays every route at once, on sets of columns.
//
// A `Row` is a set of columns. A `View` is the level as seen from the lemming's row: the columns
// `inside` the grid, and those with a gun `in_row`, `above` it and `below` it.
#pragma once

#include <string_view>

#include "evade/umbrella/beams.hpp"

namespace evade::umbrella {

// Gives the beam of turn 1, then of turn 2, and so on, without the division that `in_turn` costs.
class BeamCycle {
 public:
  explicit BeamCycle(const Beams& beams) : letters_(beams.letters()) {}

  Direction next() {
    if (used_ == letters_.size()) used_ = 0;
    return static_cast<Direction>(letters_[used_++]);
  }

 private:
  std::string_view letters_;
  std::size_t used_ = 0;
};

// Removes from `alive` the columns of the view's row that are in a beam.
template <class Row, class View>
void fire(Direction beam, const View& guns, Row& alive) {
  switch (beam) {
    case Direction::up: return alive.remove(guns.below);
    case Direction::down: return alive.remove(guns.above);
    case Direction::right: return alive.remove_right_of(guns.in_row);
    case Direction::left: return alive.remove_left_of(guns.in_row);
    case Direction::none: return;
  }
}

// What he has just lived through. The last comes only once, after the last turn.
enum class Phase { stood, fell, missed_guns, missed_beams, reached_grass };

// Plays from the top row down, and leaves in `alive` the columns where he wins. After each phase it
// calls `watch(turn, phase)`. It stops early once `alive.is_empty()`.
template <class Row, class View, class Watch>
void play(const Beams& beams, Index rows, View& view, const Row& grass, Row& alive, Watch watch) {
  BeamCycle cycle(beams);
  for (Index turn = 1; turn < rows; ++turn) {
    const Direction beam = cycle.next();
    fire(beam, view, alive);
    watch(turn, Phase::stood);
    alive.fall(view.inside);
    view.descend();
    watch(turn, Phase::fell);
    alive.remove(view.in_row);
    watch(turn, Phase::missed_guns);
    fire(beam, view, alive);
    watch(turn, Phase::missed_beams);
    if (alive.is_empty()) return;
  }
  alive.keep(grass);
  watch(rows - 1, Phase::reached_grass);
}

}  // namespace evade::umbrella
