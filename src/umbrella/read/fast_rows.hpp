// The fast path within one level: it checks clean rows and turns them into bits, 64 at a time.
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

// A reader calls these two to do the same at its cursor. They move the cursor, and `row` or `at`,
// past what they take, which may be nothing.
bool take_fast_rows(Cursor& in, Board& board, Index& row, Tuning tuning);
void take_fast_letters(Cursor& in, Board& board, Square& at, Kernel kernel);

}  // namespace evade::umbrella
