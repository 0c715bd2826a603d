// The one definition of a turn, and of a win. It plays every route at once, on sets of columns.
//
// A `Row` is a set of columns. A `View` is the level as seen from the lemming's row: the columns
// `inside` the grid, and those with a gun `in_row`, `above` it and `below` it.
#pragma once

#include <string_view>

#include "evade/umbrella/beams.hpp"

namespace evade::umbrella {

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
  const std::string_view cycle = beams.letters();
  std::size_t used = 0;  // Counting through the cycle saves the division that `in_turn` costs.
  for (Index turn = 1; turn < rows; ++turn) {
    if (used == cycle.size()) used = 0;
    const auto beam = static_cast<Direction>(cycle[used++]);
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
