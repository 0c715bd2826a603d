#include "umbrella/read/grid_builder.hpp"

#include <algorithm>

#include "text/phrase.hpp"
#include "umbrella/read/complaints.hpp"
#include "umbrella/read/fast_rows.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {
namespace {

int letter_of(char typed) { return typed == '.' ? 'O' : typed & upper_case_mask; }

bool is_ground(char typed) { return letter_of(typed) == 'G' || letter_of(typed) == 'P'; }

int first_character(std::string_view text) {
  Input input = Input::text(text);
  return Cursor(input, Strictness::exact).peek();
}

}  // namespace

void GridBuilder::add_row(std::string_view letters, Place place, std::uint64_t pitch) {
  if (has_ground()) refuse(ground_column_, misplaced(ground_letter_, rows - 1));
  set_place(place, pitch);
  if (letters.size() > max_side || (rows != 0 && rows == board.rows)) refuse(0, too_many_squares());
  const auto length = static_cast<Index>(letters.size());
  if (rows == 0 && length != 0)
    board.reset(length, static_cast<Index>(std::min<Word>(max_side, max_squares / length)));

  // The fast path is offered the row as a middle row, and then what is left of it as the last.
  const Index count = std::min(length, board.columns);
  const RowKind kind = rows == 0 ? RowKind::first : RowKind::middle;
  Index column = scan_letters(best_kernel(), letters, count, {0, rows}, kind, board);
  Index ground = column;
  while (ground < count && !is_ground(letters[ground])) ++ground;
  if (rows != 0 && ground < count) {
    ground_letter_ = letter_of(letters[ground]);
    ground_column_ = ground;
    column += scan_letters(best_kernel(), letters.substr(column), count - column, {column, rows},
                           RowKind::last, board);
  }
  for (; column < length; ++column) put(letters, column);

  if (board.start == Board::nowhere) refuse(0, missing_lemming());
  if (length != board.columns) {
    refuse(count, row_name(rows) + " has " + counted(length, "letter") + ", but row 0 has " +
                      grouped(board.columns) +
                      (spaced_ ? "; a space is no square, and air is the letter O or a dot" : ""));
  }
  ++rows;
}

void GridBuilder::set_place(Place place, std::uint64_t pitch) {
  place_ = place;
  pitch_ = pitch;
  spaced_ |= pitch != 1;
}

Board GridBuilder::finish() {
  if (rows < 2) refuse(0, "the level has " + counted(rows, "row") + "; expected at least 2");
  board.rows = rows;
  board.complete();
  for (Index i = 0; i < (board.columns + 63) / 64; ++i) {
    for_each_bit(board.guns.word(rows - 1, i), i,
                 [&](Index column) { refuse(column, misplaced('S', rows - 1)); });
  }
  return std::move(board);
}

void GridBuilder::put(std::string_view letters, Index column) {
  const int letter = letter_of(letters[column]);
  if (!is_grid_letter(letter))
    refuse(column, misplaced(first_character(letters.substr(column)), rows));
  const RowKind kind = rows == 0                    ? RowKind::first
                       : is_ground(letters[column]) ? RowKind::last
                                                    : RowKind::middle;
  if (column < board.columns && !board.place(letter, {column, rows}, kind))
    refuse(column, misplaced(letter, rows));
}

void GridBuilder::refuse(std::size_t column, const std::string& cause) const {
  throw Error(file_, place_.line, place_.column + column * pitch_, cause);
}

}  // namespace evade::umbrella
