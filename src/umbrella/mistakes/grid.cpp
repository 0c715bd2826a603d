#include "umbrella/mistakes/grid.hpp"

#include <algorithm>

namespace evade::umbrella {

Grid::Grid(int columns, int rows, int start) : columns_(columns), rows_(rows), start_(start) {
  for (int y = 0; y < rows; ++y) letters_.append(static_cast<std::size_t>(columns), 'O') += '\n';
  letters_[place_of({start, 0})] = 'L';
  find_guns();
}

void Grid::read(std::string_view text) {
  text.remove_prefix(text.find('\n') + 1);
  text.remove_suffix(text.size() - text.rfind('E'));
  letters_ = text;
  columns_ = static_cast<int>(text.find('\n'));
  rows_ = static_cast<int>(text.size() / place_of({0, 1}));
  start_ = static_cast<int>(text.find('L'));
  find_guns();
}

std::string Grid::text() const {
  return "START " + std::to_string(columns_) + ' ' + std::to_string(rows_) + '\n' + letters_ +
         "END\n";
}

std::vector<std::string> Grid::lines() const {
  std::vector<std::string> lines(static_cast<std::size_t>(rows_));
  int y = 0;
  for (std::string& line : lines)
    line = letters_.substr(place_of({0, y++}), static_cast<std::size_t>(columns_));
  return lines;
}

void Grid::set(Point square, char letter) {
  const bool was_gun = at(square) == 'S';
  letters_[place_of(square)] = letter;
  const bool is_gun = note_gun(square);
  if (is_gun == was_gun) return;
  for (auto below = guns_above_.begin() + square.y + 1; below != guns_above_.end(); ++below)
    *below += is_gun ? 1 : -1;
  if (was_gun) {
    column_spans_[static_cast<std::size_t>(square.x)] = no_guns;
    row_spans_[static_cast<std::size_t>(square.y)] = no_guns;
    for (int x = 0; x < columns_; ++x) note_gun({x, square.y});
    for (int y = 0; y < rows_; ++y) note_gun({square.x, y});
  }
}

int Grid::distance_to_grass(int x) const {
  int distance = 0;
  while (distance < columns_ && at({x - distance, rows_ - 1}) != 'G' &&
         at({x + distance, rows_ - 1}) != 'G')
    ++distance;
  return distance;
}

int Grid::guns_before(Point square) const {
  int count = guns_above_[static_cast<std::size_t>(square.y)];
  for (int x = guns_in_row(square.y).first; x < square.x; ++x)
    count += letters_[place_of({x, square.y})] == 'S' ? 1 : 0;
  return count;
}

void Grid::find_guns() {
  column_spans_.assign(static_cast<std::size_t>(columns_), no_guns);
  row_spans_.assign(static_cast<std::size_t>(rows_), no_guns);
  guns_above_.assign(1, 0);
  for (int y = 0, count = 0; y + 1 < rows_; ++y) {
    for (int x = 0; x < columns_; ++x) count += note_gun({x, y}) ? 1 : 0;
    guns_above_.push_back(count);
  }
}

// Returns whether there is one.
bool Grid::note_gun(Point square) {
  if (letters_[place_of(square)] != 'S') return false;
  Span& column = column_spans_[static_cast<std::size_t>(square.x)];
  column = {std::min(column.first, square.y), std::max(column.last, square.y)};
  Span& row = row_spans_[static_cast<std::size_t>(square.y)];
  row = {std::min(row.first, square.x), std::max(row.last, square.x)};
  return true;
}

}  // namespace evade::umbrella
