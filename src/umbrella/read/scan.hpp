// Checks clean rows of letters and turns them into a board's bits, 64 columns at a time.
#pragma once

#include <string_view>

#include "text/fast_path.hpp"
#include "umbrella/board.hpp"
#include "umbrella/read/tuning.hpp"

namespace evade::umbrella {

// Takes up to `count` letters of one row, from square `at`, whose column is a multiple of 64.
// Returns how many it took: it stops before the first 64 that are not all allowed there.
Index scan_letters(Kernel kernel, std::string_view text, Index count, Square at, RowKind kind,
                   Board& board);

// Takes the middle rows from `first` up to `last`, each with its line end, and returns the first
// that it did not take. `board` has room for them, and `text` holds them and `overread` bytes more.
// Threads may call it at once for rows that share no word of bits.
Index scan_middle_rows(Kernel kernel, const char* text, LineEnd line_end, Index first, Index last,
                       Board& board);

}  // namespace evade::umbrella
