// Puts the reader's faults into words, reading a little further where that finds the real cause.
// Plain C++11, for the package's validator.
#pragma once

#include <string>

#include "text/phrase.hpp"
#include "umbrella/read/reader.hpp"

namespace evade {
namespace umbrella {

// Checks that nothing follows the last data set.
inline void finish(Reader& reader) {
  Cursor& in = reader.in;
  if (in.exact() && !in.end_line()) throw Reader::Fault::line_end;
  in.skip_blank_lines();
  if (in.peek() != Cursor::end_of_text) throw Reader::Fault::end_of_text;
}

inline void read_all(Reader& reader) {
  while (reader.next()) {
  }
  finish(reader);
}

inline bool is_grid_letter(int letter) {
  return may_hold(RowKind::first, letter) || may_hold(RowKind::last, letter);
}

inline bool looks_like_row(const std::string& word) {
  return !word.empty() && std::all_of(word.begin(), word.end(), is_grid_letter);
}

inline std::string row_name(Index row) { return "row " + std::to_string(row); }

inline std::string missing_lemming() {
  return "row 0 has no L; the lemming must start in the top row";
}

inline std::string too_many_squares() {
  return "the level is too large; the limits are " + grouped(max_side) + " squares a side and " +
         grouped(max_squares) + " in all";
}

// Why `letter` may not stand in `row`.
inline std::string misplaced(int letter, Index row) {
  const std::string where = " in " + row_name(row);
  switch (letter) {
    case '0': return "found the digit 0; air is the letter O";
    case 'L':
      return row == 0 ? "found a second L; a level has one lemming"
                      : "found L" + where + "; the one lemming belongs in the top row, row 0";
    case 'S': return "found S (a gun) in the last row, which may hold only G, P and O";
    case 'G': return "found G (grass)" + where + "; grass belongs in the last row only";
    case 'P': return "found P (lava)" + where + "; lava belongs in the last row only";
    case ' ': return "found a space" + where + "; a row has no spaces, and air is the letter O";
    default:
      return "found " + name_character(letter) + where + "; expected L, S, G, P or O (for air)";
  }
}

inline std::string first_word_of_next_line(Cursor& in) {
  while (is_grid_letter(in.upper())) in.advance();
  if (!in.end_line()) return "";
  in.skip_blank_lines();
  return read_word(in);
}

inline std::string wrong_row_count(const Board& board, const std::string& found) {
  return "the level has " + found + ", but START says " + counted(board.rows, "row");
}

inline std::string wrong_row_length(const Reader& reader, std::uint64_t length) {
  const Board& board = reader.board;
  const bool swapped = reader.at.row == 0 && length == board.rows;
  return row_name(reader.at.row) + " has " + counted(length, "letter") + ", but START says " +
         counted(board.columns, "column") +
         (swapped ? "; are x and y swapped? START gives the columns, then the rows" : "");
}

inline std::string cut_off(const std::string& expected) {
  return "the data set is cut off: the input ends before " + expected;
}

// The cursor is on a letter that does not belong there.
inline Complaint complain_of_letter(Reader& reader) {
  Cursor& in = reader.in;
  const Place place = in.place;
  const Square at = reader.at;
  const int found = in.upper();
  const int as_written = in.peek();
  const std::string word = read_word(in);
  // The S of a START may have passed for a gun.
  if (at.column == 0 ? word == "END" || word == "ENDOFINPUT" || word == "START"
                     : at.column == 1 && word == "TART") {
    return {{place.line, place.column - at.column},
            wrong_row_count(reader.board, "only " + counted(at.row, "row"))};
  }
  if (!is_grid_letter(found)) return {place, misplaced(as_written, at.row)};
  if (at.column == reader.board.columns) {
    std::uint64_t length = at.column + word.size();
    for (; is_grid_letter(in.upper()) && length <= max_side; in.advance()) ++length;
    return {place, wrong_row_length(reader, length)};
  }
  const std::string next = found == 'L' ? "" : first_word_of_next_line(in);
  if (found == 'S' && looks_like_row(next)) {
    return {place, wrong_row_count(reader.board, "more than " + counted(reader.board.rows, "row"))};
  }
  if (found != 'S' && next == "END") {
    return {place, wrong_row_count(reader.board, "only " + counted(at.row + 1ULL, "row"))};
  }
  return {place, misplaced(found, at.row)};
}

inline Complaint complain_of_row(Reader& reader) {
  Cursor& in = reader.in;
  const Place place = in.place;
  const Square at = reader.at;
  const int found = in.upper();
  if (found >= 'A' && found <= 'Z') return complain_of_letter(reader);
  in.token_place = place;
  if (found >= 'a' && found <= 'z') return unexpected(in, "upper case");
  if (at.column == reader.board.columns)
    return unexpected(in, "the end of " + row_name(at.row) + " (START says " +
                              counted(at.column, "column") + ")");
  if (at.column == 0 && found == '\n') return unexpected(in, row_name(at.row));
  in.skip_blanks();
  if (in.peek() == Cursor::end_of_text) {
    return {place, cut_off((at.column == 0 ? "" : "the end of ") + row_name(at.row))};
  }
  if (in.peek() == '\n') return {place, wrong_row_length(reader, at.column)};
  return {place, misplaced(found, at.row)};
}

inline Complaint complain_of_start(Reader& reader) {
  Cursor& in = reader.in;
  if (in.in_token() && in.peek() == Cursor::end_of_text)
    return {in.place, std::string("the input is cut off in the middle of ") + in.token_word};
  if (reader.data_sets != 0)
    return unexpected(in, in.in_token() && *in.token_word == 'E'
                              ? "START, or ENDOFINPUT as one word"
                              : "START or ENDOFINPUT");
  if (in.peek() == Cursor::end_of_text) {
    return {in.place, "the input is empty; expected a level, beginning with a line like START 5 7"};
  }
  return unexpected(in, "a level, beginning with a line like START 5 7");
}

inline Complaint complain_of_end(Reader& reader) {
  Cursor& in = reader.in;
  if (in.peek() == Cursor::end_of_text) return {in.place, cut_off("END")};
  if (in.in_token() || !is_grid_letter(in.upper())) return unexpected(in, "END");
  if (read_word(in) == "START")
    return {in.token_place, "found START, but the level before it has no END"};
  return {in.token_place,
          wrong_row_count(reader.board, "more than " + counted(reader.board.rows, "row")) +
              "; expected END"};
}

inline Complaint complain_of_line_end(Cursor& in) {
  const Place place = in.place;
  if (in.token_word == nullptr || std::string(in.token_word) != "END" || in.upper() != 'O')
    return unexpected(in, "the end of the line");
  const std::string word = read_word(in);
  return {place, word == "OF" || word == "OFINPUT"
                     ? "the last level has no END; ENDOFINPUT comes after that, as one word"
                     : "found \"" + word + "\" after END; expected the end of the line"};
}

inline Complaint complain(Reader& reader, Reader::Fault fault) {
  using Fault = Reader::Fault;
  Cursor& in = reader.in;
  const bool wants_size = fault == Fault::space || fault == Fault::columns || fault == Fault::rows;
  if (wants_size && !in.in_token() && in.peek() == Cursor::end_of_text)
    return {in.place, cut_off("START has given the columns and rows")};
  switch (fault) {
    case Fault::start: return complain_of_start(reader);
    case Fault::last_set:
      return unexpected(in,
                        "ENDOFINPUT: the judge allows " + counted(judge_max_data_sets, "data set"));
    case Fault::space: return unexpected(in, "a space and a number, as in START 5 7");
    case Fault::columns: return unexpected_number(in, "the columns", 1, reader.longest_side);
    case Fault::rows: return unexpected_number(in, "the rows", 2, reader.longest_side);
    case Fault::area: return {in.token_place, too_many_squares()};
    case Fault::line_end: return complain_of_line_end(in);
    case Fault::row: return complain_of_row(reader);
    case Fault::lemming: return {{in.token_place.line, 1}, missing_lemming()};
    case Fault::end: return complain_of_end(reader);
    case Fault::end_of_text: break;
  }
  return unexpected(in, "nothing after ENDOFINPUT");
}

}  // namespace umbrella
}  // namespace evade
