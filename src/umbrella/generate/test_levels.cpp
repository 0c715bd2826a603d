#include "umbrella/generate/test_levels.hpp"

#include <string>
#include <utility>

#include "umbrella/solve/sweep.hpp"

namespace evade::umbrella {
namespace {

using Rows = std::vector<std::string>;

constexpr Index side = judge_max_side;
constexpr Index last = side - 1;

Size size_within(Random& random, Index most_squares) {
  for (;;) {
    const Size size = any_judge_size(random);
    if (size.columns * size.rows <= most_squares) return size;
  }
}

Rows largest_board(char filler, Index start, Index grass) {
  Rows rows(side, std::string(side, filler));
  rows[last].assign(side, 'P');
  rows[last][grass] = 'G';
  rows[0][start] = 'L';
  return rows;
}

}  // namespace

Levels sample_levels() {
  return {
      Level::from_rows({"OOLOO", "OOOOO", "OOOSO", "OOOOO", "OOOOO", "OOOOO", "GPPGG"}),
      Level::from_rows({"OLO", "OSO", "GGG"}),
      Level::from_rows({"LOOOS", "OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO", "PPPPG"})};
}

Levels levels_of_every_size(Random& random) {
  Levels levels;
  for (Index columns = 1; columns <= side; ++columns) {
    for (Index rows = 2; rows <= side; ++rows) {
      Board board;
      draft(random, {columns, rows}, board);
      levels.emplace_back(std::move(board));
    }
  }
  return levels;
}

Levels border_levels() {
  Levels levels;
  for (const Index start : {Index{0}, last}) {
    for (const Index grass : {Index{0}, last}) {
      for (Index row = 0; row < last; ++row) {
        for (Index column = 0; column < side; ++column) {
          Rows rows = largest_board('O', start, grass);
          const bool on_border = row == 0 || row + 1 == last || column == 0 || column == last;
          if (on_border && std::exchange(rows[row][column], 'S') == 'O')
            levels.push_back(Level::from_rows(rows));
        }
      }
      for (const char filler : {'O', 'S'})
        levels.push_back(Level::from_rows(largest_board(filler, start, grass)));
    }
  }
  // Open air over lava makes a search that remembers nothing try every route.
  for (const char ground : {'P', 'G', 'O'}) {
    Rows rows = largest_board('O', side / 2, 0);
    rows[last].assign(side, ground);
    levels.push_back(Level::from_rows(rows));
  }
  return levels;
}

Levels random_levels(Random& random, std::size_t count, void (*make)(Random&, Size, Board&),
                     Index most_squares) {
  Levels levels;
  while (levels.size() < count) {
    Board board;
    make(random, size_within(random, most_squares), board);
    levels.emplace_back(std::move(board));
  }
  return levels;
}

Levels telling_levels(Random& random, const Rules& one, const Rules& other, std::size_t count) {
  constexpr int tries = 8000;
  constexpr Index small = 16;
  Levels levels;
  Sweeper sweeper;
  Board board;
  for (const auto& [most_squares, wanted] :
       {std::pair(small, count / 2), std::pair(side * side, count)}) {
    for (int i = 0; i < tries && levels.size() < wanted; ++i) {
      draft(random, size_within(random, most_squares), board);
      if (sweeper.wins(board, one) != sweeper.wins(board, other))
        levels.emplace_back(std::exchange(board, {}));
    }
  }
  return levels;
}

}  // namespace evade::umbrella
