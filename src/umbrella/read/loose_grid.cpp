#include "umbrella/read/loose_grid.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "text/complain.hpp"
#include "umbrella/read/complaints.hpp"

namespace evade::umbrella {
namespace {

// A grid's letter in upper case, and anything else as it was written.
int letter_at(Cursor& in) { return is_grid_letter(in.upper()) ? in.upper() : in.peek(); }

// Builds a board whose size shows only as it is read: row 0 gives the columns, and a row is known
// to be the last only when no other follows.
class GridBuilder {
 public:
  Board board;
  Square at{0, 0};

  explicit GridBuilder(std::string file) : file_(std::move(file)) {}

  [[noreturn]] void refuse(Place place, const std::string& cause) const {
    fail(file_, {place, cause});
  }

  void begin_row(Place place) {
    if (ground_) fail(file_, *ground_);
    if (at.row != 0 && at.row == board.rows) refuse(place, too_many_squares());
    row_place_ = place;
  }

  void add(int letter) {
    if (!is_grid_letter(letter)) refuse(place_of(at.column), misplaced(letter, at.row));
    if (at.column == max_side) refuse(place_of(at.column), too_many_squares());
    if (at.row == 0) {
      first_row_ += static_cast<char>(letter);
    } else if (at.column < board.columns) {
      put(letter, at.column);
    }
    ++at.column;
  }

  void end_row() {
    if (at.row == 0) {
      place_first_row();
    } else if (at.column != board.columns) {
      refuse(place_of(std::min(at.column, board.columns)),
             row_name(at.row) + " has " + counted(at.column, "letter") + ", but row 0 has " +
                 grouped(board.columns));
    }
    at = {0, at.row + 1};
  }

  // Rows that someone else put on the board end on this line.
  void skipped_to(std::uint64_t line) { row_place_ = {line, 1}; }

  Board finish() {
    if (at.row < 2)
      refuse(row_place_, "the level has " + counted(at.row, "row") + "; expected at least 2");
    board.rows = at.row;
    board.complete();
    for (Index column = 0; column < board.columns; column += 64) {
      const Word guns = board.guns.word(board.rows - 1, column / 64);
      if (guns != 0)
        refuse(place_of(column + static_cast<Index>(std::countr_zero(guns))),
               misplaced('S', at.row - 1));
    }
    return std::move(board);
  }

 private:
  [[nodiscard]] Place place_of(Index column) const {
    return {row_place_.line, row_place_.column + column};
  }

  void put(int letter, Index column) {
    const bool ground = at.row != 0 && !may_hold(RowKind::first, letter);
    const RowKind kind = ground ? RowKind::last : at.row == 0 ? RowKind::first : RowKind::middle;
    if (!board.place(letter, {column, at.row}, kind))
      refuse(place_of(column), misplaced(letter, at.row));
    if (ground && !ground_) ground_ = {place_of(column), misplaced(letter, at.row)};
  }

  void place_first_row() {
    if (at.column != 0) {
      board.reset(at.column,
                  static_cast<Index>(std::min<std::uint64_t>(max_side, max_squares / at.column)));
    }
    for (Index column = 0; column < at.column; ++column) put(first_row_[column], column);
    if (board.start == Board::nowhere) refuse(row_place_, missing_lemming());
    first_row_ = {};
  }

  std::string file_;
  std::string first_row_;
  Place row_place_{1, 1};
  std::optional<Complaint> ground_;  // what to say if a row follows the grass or lava
};

struct Signs {
  bool start_first = false;  // the first line is START or ENDOFINPUT, however mistyped its numbers
  bool start_line = false;
  bool bar = false;
  bool grid_first = false;
};

// Generous, so that a mistyped grid gets an error about its letters, not about a missing START.
bool could_be_row(const std::string& word, Cursor& in) {
  if (word.empty()) return in.peek() == '0';
  if (word.starts_with("START") || word.starts_with("END")) return false;
  return looks_like_row(word) || (at_line_end(in) && std::ranges::any_of(word, is_grid_letter));
}

Signs read_signs(std::string_view text) {
  Input input = Input::text(text);
  Cursor in(input, Strictness::lenient);
  Signs signs;
  for (bool first = true; in.skip_blank_lines(), in.peek() != Cursor::end_of_text; first = false) {
    const std::string word = read_word(in);
    in.skip_blanks();
    const bool header = word == "START" && in.peek() >= '0' && in.peek() <= '9';
    if (first) {
      signs.start_first = header || (word == "ENDOFINPUT" && in.peek() == '\n');
      signs.grid_first = could_be_row(word, in);
      if (signs.start_first) break;
    }
    signs.start_line |= header;
    for (; !at_line_end(in); in.advance()) signs.bar |= in.peek() == '|';
  }
  return signs;
}

}  // namespace

Layout find_layout(Input& input) {
  constexpr std::size_t enough = 64 << 10;
  constexpr std::size_t first_line = 256;
  std::string_view text;
  // Someone who types START is answered without a wait for the end of the input.
  for (std::size_t before = 0; text.size() < enough; before = text.size()) {
    text = input.look_ahead();
    if (text.size() == before) break;
    if (before < first_line && read_signs(text.substr(0, first_line)).start_first)
      return Layout::data_sets;
  }
  const Signs signs = read_signs(text.substr(0, enough));
  if (signs.start_first || signs.start_line) return Layout::data_sets;
  return signs.bar ? Layout::figure : signs.grid_first ? Layout::bare_grid : Layout::data_sets;
}

Board read_bare_grid(Input& input, Tuning tuning) {
  Cursor in(input, Strictness::lenient);
  GridBuilder grid(input.name());
  RowShortcut shortcut(input, in, grid.board, grid.at, tuning);
  while (in.skip_blank_lines(), in.peek() != Cursor::end_of_text) {
    if (in.upper() == 'E' && grid.at.row != 0) {
      const Place place = in.place;
      const std::string word = read_word(in);
      grid.refuse(place,
                  word.starts_with("END")
                      ? "found " + word +
                            ", but no START line came before the grid; add one, or remove this"
                      : misplaced('E', grid.at.row));
    }
    grid.begin_row(in.place);
    const bool indented = in.place.column != 1;
    if (!indented && shortcut.take_rows()) {
      grid.skipped_to(in.place.line - 1);
      continue;
    }
    for (; !at_line_end(in) && !in.at_blank(); in.advance()) grid.add(letter_at(in));
    const int after = in.peek();
    if (!in.end_line()) grid.add(after);
    grid.end_row();
  }
  return grid.finish();
}

Board read_figure(Input& input) {
  Cursor in(input, Strictness::lenient);
  GridBuilder grid(input.name());
  while (in.peek() != Cursor::end_of_text) {
    while (!at_line_end(in) && in.peek() != '|') in.advance();
    if (in.take('|')) {
      grid.begin_row(in.place);
      for (; in.peek() != '|'; in.advance()) {
        if (at_line_end(in))
          grid.refuse(in.place, row_name(grid.at.row) + " has no closing bar; expected |");
        grid.add(in.at_blank() && in.peek() != '\t' ? 'O' : letter_at(in));
      }
      grid.end_row();
      in.advance();
      while (in.at_blank() || is_grid_letter(in.upper())) in.advance();
      if (in.peek() == '|')
        grid.refuse(in.place,
                    "found a third bar; a row has one at each end, and none between its squares");
      while (!at_line_end(in)) in.advance();
    }
    in.take('\n');
  }
  return grid.finish();
}

Board board_from_rows(const std::vector<std::string>& rows) {
  GridBuilder grid("<level>");
  for (const std::string& row : rows) {
    grid.begin_row({grid.at.row + 1ULL, 1});
    Input input = Input::text(row);
    Cursor in(input, Strictness::lenient);
    for (; in.peek() != Cursor::end_of_text; in.advance()) grid.add(letter_at(in));
    grid.end_row();
  }
  return grid.finish();
}

}  // namespace evade::umbrella
