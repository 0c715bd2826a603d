// What the editor's tools do to a level or a position. Each throws `Error`, in a sentence for the
// user, if the result would break the rules.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "evade/chase/position.hpp"
#include "evade/umbrella/level.hpp"

namespace evade::web {

inline std::vector<std::string> rows_of(const umbrella::Level& level) {
  std::vector<std::string> rows(level.rows());
  for (umbrella::Index row = 0; row < level.rows(); ++row) rows[row] = level.row(row);
  return rows;
}

inline umbrella::Level painted(const umbrella::Level& level, umbrella::Square square,
                               umbrella::Tile tile) {
  using umbrella::Tile;
  if (level.at(square) == tile) return level;
  const bool last_row = square.row + 1 == level.rows();
  if (tile == Tile::lemming && square.row != 0) throw Error("The lemming starts in the top row.");
  if (tile == Tile::gun && last_row) throw Error("A gun cannot stand in the last row.");
  if ((tile == Tile::grass || tile == Tile::lava) && !last_row)
    throw Error("Grass and lava lie in the last row only.");
  if (square == level.start()) throw Error("The lemming is there. Move him first.");

  std::vector<std::string> rows = rows_of(level);
  if (tile == Tile::lemming) rows[0][level.start().column] = static_cast<char>(Tile::air);
  rows[square.row][square.column] = static_cast<char>(tile);
  return umbrella::Level::from_rows(rows);
}

inline umbrella::Level without_guns(const umbrella::Level& level) {
  using umbrella::Tile;
  std::vector<std::string> rows = rows_of(level);
  for (std::string& row : rows)
    std::replace(row.begin(), row.end(), static_cast<char>(Tile::gun),
                 static_cast<char>(Tile::air));
  return umbrella::Level::from_rows(rows);
}

// Columns come and go on the right, and rows just above the ground. The lemming stays inside.
inline umbrella::Level resized(const umbrella::Level& level, umbrella::Index columns,
                               umbrella::Index row_count) {
  using umbrella::Tile;
  std::vector<std::string> rows = rows_of(level);
  std::string ground = rows.back();
  ground.resize(columns, static_cast<char>(Tile::lava));
  rows.pop_back();
  rows.resize(row_count - 1);
  for (std::string& row : rows) row.resize(columns, static_cast<char>(Tile::air));
  rows[0][std::min(level.start().column, columns - 1)] = static_cast<char>(Tile::lemming);
  rows.push_back(ground);
  return umbrella::Level::from_rows(rows);
}

// `tool` is L or E to move that runner, T to set a trap, or O to clear one.
inline chase::Position painted(chase::Position position, chase::Cell cell, char tool) {
  if (tool == 'L') position.liola = cell;
  if (tool == 'E') position.eastred = cell;
  if (tool == 'T') position.traps.push_back(cell);
  if (tool == 'O') std::erase(position.traps, cell);
  return checked(std::move(position));
}

// Traps beyond the new end are dropped. An Eastred who was halfway round stays so.
inline chase::Position resized(chase::Position position, chase::Cell cells) {
  const bool halfway = position.eastred == position.cells / 2;
  position.cells = cells;
  position.liola = std::min(position.liola, cells - 1);
  position.eastred = halfway ? cells / 2 : std::min(position.eastred, cells - 1);
  std::erase_if(position.traps, [&](chase::Cell cell) { return cell >= cells; });
  return position;
}

}  // namespace evade::web
