// The fast path within one large level. A reader offers it the text at the cursor; it takes what is
// clean, which may be nothing, and moves the cursor and the reader's place in the level past that.
#pragma once

#include "text/cursor.hpp"
#include "umbrella/board.hpp"
#include "umbrella/read/tuning.hpp"

namespace evade::umbrella {

// Takes whole middle rows, from the start of `row`. Returns whether it took any.
bool take_fast_rows(Cursor& in, Board& board, Index& row, Tuning tuning);

// Takes letters of one row, 64 at a time. The column of `at` is a multiple of 64.
void take_fast_letters(Cursor& in, Board& board, Square& at, Kernel kernel);

}  // namespace evade::umbrella
