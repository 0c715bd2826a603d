// Levels with no START line: bare grids of letters, or a figure drawn between bars.
#pragma once

#include <optional>
#include <string>

#include "text/cursor.hpp"
#include "umbrella/board.hpp"
#include "umbrella/read/tuning.hpp"

namespace evade::umbrella {

enum class Layout { data_sets, bare_grids, figure };

// Tells the layout from the first 64 KB, and uses none of them up.
Layout find_layout(Input& input);

// Reads bare grids. A blank line does not always end one, since a grid may be double-spaced. It
// takes two of these signs: a row with ground, then a blank line, then a row with an L.
class BareGridReader {
 public:
  BareGridReader(Cursor& in, Tuning tuning) : in_(in), tuning_(tuning) {}

  // Reads the next grid into `board`, or returns false after the last.
  bool next(Board& board);

 private:
  struct Row {
    std::string letters;
    Place place;
    std::uint64_t pitch = 1;  // from one letter to the next: 2 in "L . S"
  };

  Row read_row(Index number);

  Cursor& in_;
  Tuning tuning_;
  std::optional<Row> next_first_row_;  // it was read to find the end of the grid before it
};

Board read_figure(Cursor& in);

}  // namespace evade::umbrella
