#include "umbrella/read/complaints.hpp"

#include <algorithm>

#include "text/phrase.hpp"

namespace evade::umbrella {
namespace {

std::string wrong_row_count(const Board& board, const std::string& bound, std::uint64_t rows) {
  return "the level has " + bound + ' ' + counted(rows, "row") + ", but START says " +
         counted(board.rows, "row");
}

std::string wrong_row_length(const Board& board, Index row, std::uint64_t length) {
  const bool swapped = row == 0 && length == board.rows;
  return row_name(row) + " has " + counted(length, "letter") + ", but START says " +
         counted(board.columns, "column") +
         (swapped ? "; are x and y swapped? START gives the columns, then the rows" : "");
}

std::string first_word_of_next_line(Cursor& in) {
  while (is_grid_letter(in.upper())) in.advance();
  if (!in.take_line_end()) return "";
  in.skip_blank_lines();
  return in.take_word();
}

[[noreturn]] void refuse_letter(Cursor& in, const Board& board, Square at) {
  const Place place = in.place();
  const int as_typed = in.peek();
  const std::string word = in.take_word();
  // The S of START is taken for a gun, so that word shows only in column 1.
  if (at.column == 0 ? word == "END" || word == "ENDOFINPUT" || word == "START"
                     : at.column == 1 && word == "TART")
    in.fail({place.line, place.column - at.column}, wrong_row_count(board, "only", at.row));

  const char letter = word.front();
  if (!is_grid_letter(letter)) in.fail(place, misplaced(as_typed, at.row));
  if (at.column == board.columns) {
    std::uint64_t length = at.column + word.size();
    for (; is_grid_letter(in.upper()) && length <= max_side; in.advance()) ++length;
    in.fail(place, wrong_row_length(board, at.row, length));
  }

  // A gun in the last row, or ground above it, may mean that START has miscounted the rows.
  const std::string next = letter == 'L' ? "" : first_word_of_next_line(in);
  if (letter == 'S' && !next.empty() && std::all_of(next.begin(), next.end(), is_grid_letter))
    in.fail(place, wrong_row_count(board, "more than", board.rows));
  if (letter != 'S' && next == "END") in.fail(place, wrong_row_count(board, "only", at.row + 1));
  in.fail(place, misplaced(letter, at.row));
}

}  // namespace

std::string missing_lemming() { return "row 0 has no L; the lemming must start in the top row"; }

std::string too_many_squares() {
  return "the level is too large; the limits are " + grouped(max_side) + " squares a side and " +
         grouped(max_squares) + " in all";
}

std::string cut_off(const std::string& expected) {
  return "the data set is cut off: the input ends before " + expected;
}

std::string misplaced(int letter, Index row) {
  const std::string where = " in " + row_name(row);
  switch (letter) {
    case '0': return "found the digit 0; air is the letter O";
    case 'L':
      return row == 0 ? "found a second L; a level has one lemming"
                      : "found L" + where + "; the one lemming belongs in the top row, row 0";
    case 'S': return "found S (a gun) in the last row, which may hold only G, P and O";
    case 'G': return "found G (grass)" + where + "; grass belongs in the last row only";
    case 'P': return "found P (lava)" + where + "; lava belongs in the last row only";
    case ' ': return "found a space" + where + "; a space is no square, and air is the letter O";
    default:
      return "found " + name_character(letter) + where + "; expected L, S, G, P or O (for air)";
  }
}

void refuse_row(Cursor& in, const Board& board, Square at) {
  const Place place = in.place();
  const int found = in.upper();
  const std::string row = row_name(at.row);
  if (found >= 'A' && found <= 'Z') refuse_letter(in, board, at);
  if (found >= 'a' && found <= 'z') in.unexpected(in.take_token(), "upper case");
  if (at.column == board.columns) {
    in.unexpected(in.take_token(),
                  "the end of " + row + " (START says " + counted(at.column, "column") + ")");
  }
  if (at.column == 0 && found == '\n') in.unexpected(in.take_token(), row);
  in.skip_blanks();
  if (in.at_end()) in.fail(place, cut_off(at.column == 0 ? row : "the end of " + row));
  if (in.at_line_end()) in.fail(place, wrong_row_length(board, at.row, at.column));
  in.fail(place, misplaced(found, at.row));
}

void refuse_end(Cursor& in, const Board& board, const Token& token) {
  const std::string_view end = "END";
  if (in.at_end() && in.spells(token, end.substr(0, token.text.size())))
    in.fail(in.place(), cut_off("END"));
  if (in.spells(token, "START"))
    in.fail(token.place, "found START, but the level before it has no END");
  if (in.spells(token, "ENDOFINPUT") || in.spells(token, "OF") || in.spells(token, "OFINPUT"))
    in.fail(token.place, "the last level has no END; ENDOFINPUT comes after that, as one word");
  if (!token.text.empty() && is_grid_letter(token.text.front() & upper_case_mask))
    in.fail(token.place, wrong_row_count(board, "more than", board.rows) + "; expected END");
  in.unexpected(token, "END");
}

}  // namespace evade::umbrella
