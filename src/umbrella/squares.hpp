// Reads and changes single squares and words of a board.
#pragma once

#include <bit>
#include <string>

#include "evade/umbrella/level.hpp"
#include "umbrella/board.hpp"

namespace evade::umbrella {

inline std::string to_string(Square square) {
  return '(' + std::to_string(square.column) + ',' + std::to_string(square.row) + ')';
}

inline bool has(const BitGrid& grid, Square square) {
  return (grid.word(square.row, square.column / 64) >> square.column % 64 & 1) != 0;
}

inline void flip(BitGrid& grid, Square square) {
  const Word bit = square.row * grid.stride + square.column;
  grid.words[static_cast<std::size_t>(bit / 64)] ^= Word{1} << bit % 64;
}

// Stores word `i` of a row that has memory, and is still empty there.
inline void store(BitGrid& grid, Index row, std::size_t i, Word bits) {
  Word& word = grid.words[grid.first_word(row) + i];
  word = grid.stride < 64 ? word | bits << row * grid.stride % 64 : bits;
}

// Visits the columns that are set in word `i` of a row.
template <class Visit>
void for_each_bit(Word bits, std::size_t i, Visit visit) {
  for (; bits != 0; bits &= bits - 1)
    visit(static_cast<Index>(64 * i) + static_cast<Index>(std::countr_zero(bits)));
}

inline Tile tile_at(const Board& board, Square square) {
  if (square.row + 1 == board.rows) {
    if (has(board.ground, {square.column, Board::grass_row})) return Tile::grass;
    return has(board.ground, {square.column, Board::lava_row}) ? Tile::lava : Tile::air;
  }
  if (square == Square{board.start, 0}) return Tile::lemming;
  return has(board.guns, square) ? Tile::gun : Tile::air;
}

}  // namespace evade::umbrella
