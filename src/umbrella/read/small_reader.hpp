/// The submission's tuned path, in plain C++11: like the library's, it takes only clean data sets
/// and leaves anything else to the reader.
#pragma once

#include <cstring>

#include "umbrella/read/reader.hpp"
#include "umbrella/solve/small_level.hpp"

namespace evade {
namespace umbrella {

// Takes a data set if it is written just as the judge writes them. Returns its rows, or 0.
inline Index take_clean(Cursor& in, const Rules& rules, SmallLevel<Word>& level) {
  const Bytes text = in.rest();
  const char* next = text.begin;
  if (text.end - next < 128 || std::memcmp(next, "START ", 6) != 0) return 0;
  const auto columns = Index(next[6] - '0'), rows = Index(next[8] - '0');
  if (columns - 1 > 8 || rows - 2 > 7 || next[7] != ' ' || next[9] != '\n') return 0;
  level.inside = (1U << columns) - 1;
  next += 10;
  for (Index row = 0; row < rows; ++row, next += columns + 1) {
    const auto find = [&](char letter) {
      Word bits = 0;
      for (Index i = columns; i > 0; --i) bits = 2 * bits + Word(next[i - 1] == letter);
      return may_hold(kind_of(row, rows), letter) ? bits : 0;
    };
    const bool last = row + 1 == rows;
    const Word solid = find(last ? 'G' : 'S'), other = last ? find('P') : row == 0 ? find('L') : 0;
    if ((find('O') | solid | other) != level.inside || next[columns] != '\n') return 0;
    if (row == 0) level.start = other;
    level.guns[row] = last ? 0 : solid;
    level.goal[row] = last ? rules.goal(solid, other) : 0;
  }
  if (level.start == 0 || (level.start & (level.start - 1)) != 0 ||
      std::memcmp(next, "END\n", 4) != 0)
    return 0;
  in.jump(next + 4, {in.place.line + rows + 2, 1});
  return rows;
}

// The same for any data set; 0 after the last.
inline Index read_small(Reader& reader, const Rules& rules, SmallLevel<Word>& level) {
  if (const Index rows = take_clean(reader.in, rules, level)) return rows;
  reader.longest_side = small_side;
  if (!reader.next()) return 0;
  const Board& board = reader.board;
  level = {(1U << board.columns) - 1, 1U << board.start, {}, {}};
  for (Index row = 0; row < board.rows; ++row) level.guns[row] = board.guns.word(row, 0);
  level.goal[board.rows - 1] = board.goal(rules, 0);
  return board.rows;
}

}  // namespace umbrella
}  // namespace evade
