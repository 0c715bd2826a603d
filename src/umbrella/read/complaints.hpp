// The causes that are given for a bad level, whatever its layout.
#pragma once

#include <string>

#include "text/cursor.hpp"
#include "umbrella/board.hpp"

namespace evade::umbrella {

inline std::string row_name(Index row) { return "row " + std::to_string(row); }

std::string missing_lemming();
std::string too_many_squares();
std::string cut_off(const std::string& expected);

// Why `letter` may not stand in `row`.
std::string misplaced(int letter, Index row);

// These throw `Error` for a data set that does not match its START line. They may read on a little,
// to tell a wrong letter from a wrong number of rows.

// The cursor is at square `at`, on something that does not belong there.
[[noreturn]] void refuse_row(Cursor& in, const Board& board, Square at);

// `token` stands where END should.
[[noreturn]] void refuse_end(Cursor& in, const Board& board, const Token& token);

}  // namespace evade::umbrella
