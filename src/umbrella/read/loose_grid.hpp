// Levels with no START line: a bare grid of letters, or a figure drawn between bars.
#pragma once

#include <string>
#include <vector>

#include "evade/input.hpp"
#include "text/cursor.hpp"
#include "umbrella/board.hpp"
#include "umbrella/read/row_shortcut.hpp"

namespace evade::umbrella {

enum class Layout { data_sets, bare_grid, figure };

// Tells the layout from the first 64 KB, and uses none of them up.
Layout find_layout(Input& input);

Board read_bare_grid(Input& input, Tuning tuning);
Board read_figure(Input& input);

// Row r is reported as line r + 1 of a file called `<level>`.
Board board_from_rows(const std::vector<std::string>& rows);

}  // namespace evade::umbrella
