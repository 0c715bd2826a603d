#pragma once

#include "text/cursor.hpp"
#include "umbrella/board.hpp"

namespace evade {
namespace umbrella {

// Reads the judge format.
/// At the first departure it throws what it expected there.
struct Reader {
  enum class Fault {
    start,
    last_set,
    space,
    columns,
    rows,
    area,
    line_end,
    row,
    lemming,
    end,
    end_of_text
  };

  Cursor in;
  Board board;
  Square at = {0, 0};
  std::uint64_t data_sets = 0;
  Index longest_side = in.exact() ? judge_max_side : max_side;

  Reader(Source& source, Strictness strictness) : in(source, strictness) {}

  /// Reads the next data set into `board`, or returns false after the last. `shortcut()` may read
  /// some letters itself, move `in` and `at` past them, and return true.
  template <class Shortcut>
  bool next(Shortcut shortcut) {
    if (!read_header()) return false;
    for (at = {0, 0}; at.row < board.rows;) {
      if (at.column == 0) in.skip_blank_lines();
      if (at.column % 64 == 0 && shortcut()) continue;
      if (at.column < board.columns) {
        require(board.place(in.upper(), at, kind_of(at.row, board.rows)), Fault::row);
        in.advance();
        ++at.column;
      } else {
        require(in.end_line(), Fault::row);
        require(board.start != Board::nowhere, Fault::lemming);
        at = {0, at.row + 1};
      }
    }
    in.skip_blank_lines();
    require(in.word("END"), Fault::end);
    require(in.end_line() || in.trusting(), Fault::line_end);
    board.complete();
    ++data_sets;
    return true;
  }

  bool next() {
    return next([] { return false; });
  }

 private:
  static void require(bool holds, Fault fault) {
    if (!holds) throw fault;
  }

  bool read_header() {
    in.skip_blank_lines();
    if (in.peek() == Cursor::end_of_text && data_sets != 0 && !in.exact()) return false;
    if (!in.word("START")) {
      require(!in.in_token() && (data_sets != 0 || !in.exact()) && in.word("ENDOFINPUT"),
              Fault::start);
      return false;
    }
    require(data_sets < judge_max_data_sets || !in.exact(), Fault::last_set);
    Word columns = 0, rows = 0;
    require(in.separator(), Fault::space);
    require(in.number(1, longest_side, columns), Fault::columns);
    require(in.separator(), Fault::space);
    require(in.number(2, longest_side, rows), Fault::rows);
    board.reset(static_cast<Index>(columns), static_cast<Index>(rows));
    require(columns * rows <= max_squares, Fault::area);
    require(in.end_line(), Fault::line_end);
    return true;
  }
};

}  // namespace umbrella
}  // namespace evade
