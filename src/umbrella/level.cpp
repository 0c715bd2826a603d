#include "evade/umbrella/level.hpp"

#include <bit>

#include "umbrella/board.hpp"
#include "umbrella/read/loose_grid.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {

Level::Level(Board&& board) : board_(std::make_shared<const Board>(std::move(board))) {}

Level Level::from_rows(const std::vector<std::string>& rows) {
  return Level(board_from_rows(rows));
}

Index Level::columns() const { return board_->columns; }
Index Level::rows() const { return board_->rows; }
Square Level::start() const { return {board_->start, 0}; }

Tile Level::at(Square square) const {
  if (square.column >= columns() || square.row >= rows()) {
    throw Error("the square " + to_string(square) + " is outside the level");
  }
  return tile_at(*board_, square);
}

void Level::write(const Output& output) const {
  constexpr std::size_t chunk = 64 << 10;
  std::string text = "START " + std::to_string(columns()) + ' ' + std::to_string(rows()) + '\n';
  for (Index row = 0; row < rows(); ++row) {
    const std::size_t first = text.size();
    text.append(columns(), static_cast<char>(Tile::air));
    const auto draw = [&](const BitGrid& grid, Index grid_row, Tile tile) {
      for (Index i = 0; i < (columns() + 63) / 64; ++i) {
        for_each_bit(grid.word(grid_row, i), i,
                     [&](Index column) { text[first + column] = static_cast<char>(tile); });
      }
    };
    draw(board_->guns, row, Tile::gun);
    if (row == 0) text[first + board_->start] = static_cast<char>(Tile::lemming);
    if (row + 1 == rows()) {
      draw(board_->ground, Board::grass_row, Tile::grass);
      draw(board_->ground, Board::lava_row, Tile::lava);
    }
    text += '\n';
    if (text.size() >= chunk) {
      output(text);
      text.clear();
    }
  }
  output(text + "END\n");
}

std::string Level::text() const {
  std::string text;
  write([&](std::string_view part) { text += part; });
  return text;
}

}  // namespace evade::umbrella
