#include "umbrella/read/loose_grid.hpp"

#include <algorithm>
#include <utility>

#include "umbrella/read/complaints.hpp"
#include "umbrella/read/fast_rows.hpp"
#include "umbrella/read/grid_builder.hpp"

namespace evade::umbrella {
namespace {

// What the start of a text shows of its layout.
struct Signs {
  bool start_first = false;  // the first line is a START line, or ENDOFINPUT
  bool start_line = false;   // some line is a START line
  bool bar = false;
  bool row_first = false;
};

// Generous, so that a mistyped grid gets an error about its letters, not about a missing START.
bool could_be_row(const std::string& word, Cursor& in) {
  if (word.empty()) return in.peek() == '.' || in.peek() == '0';
  if (word.starts_with("START") || word.starts_with("END")) return false;
  return in.at_line_end() ? std::any_of(word.begin(), word.end(), is_grid_letter)
                          : std::all_of(word.begin(), word.end(), is_grid_letter);
}

Signs read_signs(std::string_view text) {
  // A Ctrl-Z is for the reader to judge, after it has read what comes before.
  Input input = Input::text(text.substr(0, text.find('\x1A')));
  Cursor in(input, Strictness::lenient);
  Signs signs;
  in.skip_blank_lines();
  for (bool first = true; !in.at_end() && !signs.start_first; first = false) {
    const std::string word = in.take_word();
    in.skip_blanks();
    const bool start_line = word == "START" && in.peek() >= '0' && in.peek() <= '9';
    if (first) {
      signs.start_first = start_line || (word == "ENDOFINPUT" && in.peek() == '\n');
      signs.row_first = could_be_row(word, in);
    }
    signs.start_line |= start_line;
    for (; !in.at_line_end(); in.advance()) signs.bar |= in.peek() == '|';
    in.skip_blank_lines();
  }
  return signs;
}

// Moves the square at the cursor to the end of `letters`, which are row `row`.
void take_square(Cursor& in, Index row, std::string& letters) {
  if (letters.size() == max_side) in.fail(in.place(), too_many_squares());
  if (!is_grid_letter(in.upper()) && in.peek() != '.')
    in.fail(in.place(), misplaced(in.peek(), row));
  letters += static_cast<char>(in.upper());
  in.advance();
}

// Reads from just after a row's first bar to the end of its line.
void read_figure_row(Cursor& in, GridBuilder& grid) {
  const Place place = in.place();
  std::string letters;
  while (!in.take('|')) {
    if (in.at_line_end())
      in.fail(in.place(), row_name(grid.rows) + " has no closing bar; expected |");
    if (in.at_blank() && in.peek() != '\t' && letters.size() < max_side) {
      letters += 'O';
      in.advance();
    } else {
      take_square(in, grid.rows, letters);
    }
  }
  grid.add_row(letters, place);
  while (in.at_blank() || is_grid_letter(in.upper())) in.advance();
  if (in.peek() == '|')
    in.fail(in.place(), "found a third bar; a row has one at each end, and none between squares");
  while (!in.at_line_end()) in.advance();
}

// Skips to the line's first bar, or its end. Returns whether it passed letters, all of them
// squares.
bool skip_to_bar(Cursor& in) {
  bool squares = false;
  bool other_letters = false;
  for (; !in.at_line_end() && in.peek() != '|'; in.advance()) {
    if (in.upper() >= 'A' && in.upper() <= 'Z')
      (is_grid_letter(in.upper()) ? squares : other_letters) = true;
  }
  return squares && !other_letters;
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
  if (signs.bar) return Layout::figure;
  return signs.row_first ? Layout::bare_grids : Layout::data_sets;
}

bool BareGridReader::next(Board& board) {
  GridBuilder grid(in_.input().name());
  if (const std::optional<Row> row = std::exchange(next_first_row_, {}))
    grid.add_row(row->letters, row->place, row->pitch);
  for (;;) {
    const std::uint64_t line = in_.place().line;
    in_.skip_blank_lines();
    const bool after_blank_line = in_.place().line != line;
    if (in_.at_end() || (after_blank_line && grid.has_ground())) break;
    const bool indented = in_.place().column != 1;
    if (!indented && !grid.has_ground() && take_fast_rows(in_, grid.board, grid.rows, tuning_)) {
      grid.set_place({in_.place().line - 1, 1});
      continue;
    }
    Row row = read_row(grid.has_ground() ? 0 : grid.rows);
    const bool may_begin_another = grid.rows >= 2 && (after_blank_line || grid.has_ground());
    if (may_begin_another && row.letters.find('L') != std::string::npos) {
      next_first_row_ = std::move(row);
      break;
    }
    grid.add_row(row.letters, row.place, row.pitch);
  }
  if (grid.rows == 0) return false;
  board = grid.finish();
  return true;
}

BareGridReader::Row BareGridReader::read_row(Index number) {
  Row row{{}, in_.place()};
  if (const int first = in_.upper(); first == 'E' || first == '0') {
    const Token token = in_.take_token();
    if (in_.spells(token, "END") || in_.spells(token, "ENDOFINPUT")) {
      in_.fail(row.place, "found " + token.text +
                              ", but no START line came before the grid; add one, or remove this");
    }
    const bool numbered = token.text == "0" && in_.at_blank();
    in_.fail(row.place, misplaced(first, number) +
                            (numbered ? ", and rows and columns are not numbered" : ""));
  }
  while (!in_.at_line_end()) {
    take_square(in_, number, row.letters);
    const Place after = in_.place();
    in_.skip_blanks();
    if (in_.at_line_end()) break;
    // Squares may be set apart, but only evenly: an odd gap could be meant for air.
    const std::uint64_t pitch = in_.place().column - after.column + 1;
    if (row.letters.size() == 1) row.pitch = pitch;
    if (pitch != row.pitch) {
      in_.fail(after, "the squares of " + row_name(number) +
                          " are unevenly spaced; a space is no " +
                          "square, and air is the letter O or a dot");
    }
  }
  in_.take('\n');
  return row;
}

Board read_figure(Cursor& in) {
  GridBuilder grid(in.input().name());
  const auto refuse_line = [&](Place place) {
    in.fail(place, "this line is within the figure, but is no row; a row stands between two " +
                       std::string("plain bars, as in |L S|"));
  };
  std::optional<Place> no_row;  // the first line since the latest row that is neither row nor blank
  for (in.skip_blank_lines(); !in.at_end(); in.skip_blank_lines()) {
    const Place place = in.place();
    const bool like_a_row = skip_to_bar(in);
    if (in.take('|')) {
      if (no_row) refuse_line(*no_row);
      read_figure_row(in, grid);
    } else if (grid.rows != 0) {
      if (!no_row) no_row = place;
      // Until the ground has come, such a line is more likely the last row than a caption.
      if (like_a_row && !grid.has_ground()) refuse_line(*no_row);
    }
  }
  return grid.finish();
}

}  // namespace evade::umbrella
