#include "umbrella/read/reader.hpp"

#include "text/phrase.hpp"
#include "umbrella/read/complaints.hpp"
#include "umbrella/read/fast_rows.hpp"

namespace evade::umbrella {

bool Reader::next(Board& board) {
  if (!read_start_word()) return false;
  read_sizes(board);
  read_rows(board);
  read_end(board);
  board.complete();
  ++data_sets;
  return true;
}

// Returns false if the input ends instead.
bool Reader::read_start_word() {
  in_.skip_blank_lines();
  if (in_.at_end() && data_sets != 0 && !in_.exact()) return false;
  const Token token = in_.take_token();
  if (in_.spells(token, "ENDOFINPUT") && (data_sets != 0 || !in_.exact())) {
    end_input();
    return false;
  }
  if (!in_.spells(token, "START")) refuse_start(token);
  if (in_.exact() && data_sets == judge_max_data_sets)
    in_.unexpected(token, "ENDOFINPUT: the judge allows " + counted(data_sets, "data set"));
  return true;
}

void Reader::refuse_start(const Token& token) {
  const std::string first = "a level, beginning with a line like START 5 7";
  if (in_.at_end() && token.text.empty() && data_sets == 0)
    in_.fail(in_.place(), "the input is empty; expected " + first);
  for (const std::string word : {"START", "ENDOFINPUT"}) {
    const std::size_t typed = token.text.size();
    if (in_.at_end() && typed != 0 && typed < word.size() &&
        in_.spells(token, word.substr(0, typed)))
      in_.fail(in_.place(), "the input is cut off in the middle of " + word);
  }
  if (data_sets == 0) in_.unexpected(token, first);
  in_.unexpected(
      token, in_.spells(token, "END") ? "START, or ENDOFINPUT as one word" : "START or ENDOFINPUT");
}

void Reader::read_sizes(Board& board) {
  const Place place = in_.place();
  const Index columns = read_size("the columns", 1);
  const Index rows = read_size("the rows", 2);
  if (std::uint64_t{columns} * rows > max_squares)
    in_.fail({place.line, place.column + 1}, too_many_squares());
  end_line();
  board.reset(columns, rows);
}

Index Reader::read_size(std::string_view name, Index least) {
  const bool spaced = in_.exact() ? in_.take(' ') : in_.at_blank();
  in_.skip_blanks();
  if (in_.at_end()) in_.fail(in_.place(), cut_off("START has given the columns and rows"));
  if (!spaced) in_.unexpected(in_.take_token(), "a space and a number, as in START 5 7");
  return static_cast<Index>(in_.take_number(name, least, longest_side_));
}

void Reader::read_rows(Board& board) {
  // The fast path allows lower case, and costs more than it saves on a small level.
  const bool fast = !in_.exact() && (board.columns >= 64 || board.rows >= 16);
  for (Square at{0, 0}; at.row < board.rows; ++at.row) {
    in_.skip_blank_lines();
    while (fast && take_fast_rows(in_, board, at.row, tuning_)) in_.skip_blank_lines();
    const Place line_start{in_.place().line, 1};
    for (at.column = 0; at.column < board.columns; ++at.column) {
      if (fast && at.column % 64 == 0) take_fast_letters(in_, board, at, tuning_.kernel);
      if (at.column == board.columns) break;
      if (!board.place(in_.upper(), at, kind_of(at.row, board.rows))) refuse_row(in_, board, at);
      in_.advance();
    }
    if (!in_.take_line_end()) refuse_row(in_, board, at);
    if (board.start == Board::nowhere) in_.fail(line_start, missing_lemming());
  }
}

void Reader::read_end(const Board& board) {
  in_.skip_blank_lines();
  const Token token = in_.take_token();
  if (!in_.spells(token, "END")) refuse_end(in_, board, token);
  in_.skip_blanks();
  if (in_.upper() == 'O') refuse_end(in_, board, in_.take_token());  // END OF INPUT
  end_line();
}

void Reader::end_line() {
  if (!in_.take_line_end()) in_.unexpected(in_.take_token(), "the end of the line");
}

void Reader::end_input() {
  if (in_.exact()) {
    end_line();
  } else if (in_.input().interactive()) {
    return;  // Someone who has typed ENDOFINPUT need not press Ctrl-D as well.
  }
  in_.skip_blank_lines();
  if (!in_.at_end()) in_.unexpected(in_.take_token(), "nothing after ENDOFINPUT");
}

}  // namespace evade::umbrella
