// Both boards as lines of text, for `explain` and `play` alike.
#pragma once

#include <string>
#include <vector>

#include "render/scene.hpp"
#include "render/styled_text.hpp"

namespace evade::render {

struct TextGrid {
  Window columns, rows;       // what is shown
  std::string part{};         // the same in words; empty if it is the whole level
  std::vector<Line> lines{};  // the columns' numbers, then the rows

  [[nodiscard]] bool shows(umbrella::Square square) const {
    return columns.contains(square.column) && rows.contains(square.row);
  }
};

// As much of the level round `focus` as fits `room`, whose rows do not count the line of numbers.
TextGrid as_lines(const LevelScene& scene, Size room, umbrella::Square focus);

// A square if that fits `room`. Otherwise the ring is cut into strips, and of too many strips only
// those with a player or a choice are kept.
std::vector<Line> as_lines(const RingScene& scene, Size room);

}  // namespace evade::render
