#include "umbrella/explain/survey.hpp"

#include <algorithm>

#include "evade/umbrella/explain.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {
namespace {

// The columns that he could reach by `row`, were there no guns.
struct Cone {
  Index left, right;

  Cone(const Board& board, Index row)
      : left(board.start - std::min(board.start, row)),
        right(std::min(board.start + row, board.columns - 1)) {}
};

}  // namespace

bool Survey::run(const Board& board, const Rules& rules, std::span<const Index> opening) {
  for (BitGrid* grid : {&landed, &survived}) {
    grid->reset(board.columns, board.rows);
    grid->reach(grid->words_in(board.rows));
  }
  flip(landed, {board.start, 0});
  return sweeper_.wins(board, rules, [&](auto& sweep, Index turn, Stage stage) {
    if (stage == Stage::fell && turn < opening.size()) keep_only(sweep.alive, opening[turn]);
    if (stage != Stage::stood && stage != Stage::missed_beams) return;
    last_turn = turn;
    for (std::size_t i = 0; i < sweep.alive.words.size(); ++i) {
      const Word alive = sweep.alive.words[i];
      if (stage == Stage::stood) {
        store(survived, turn - 1, i, alive);
      } else if (turn + 1 < board.rows) {
        store(landed, turn, i, alive);
      } else {
        store(landed, turn, i, alive & ~board.ground.word(Board::lava_row, i));
        store(survived, turn, i, alive & board.ground.word(Board::grass_row, i));
      }
    }
  });
}

std::uint64_t Survey::count_routes(const Board& board) {
  const Cone widest(board, board.rows - 1);
  ways_.assign(widest.right - widest.left + 2, 0);
  ways_[board.start - widest.left] = 1;
  for (Index row = 1; row < board.rows; ++row) {
    const Cone cone(board, row);
    std::uint64_t* ways = &ways_[cone.left - widest.left];
    std::uint64_t from_left = 0;
    for (Index column = cone.left; column <= cone.right;) {
      const Index word_end = std::min(cone.right, column | 63);
      for (Word alive = survived.word(row, column / 64) >> column % 64; column <= word_end;
           ++column, ++ways, alive >>= 1) {
        const std::uint64_t sum = from_left + ways[0] + ways[1];
        from_left = ways[0];
        ways[0] = std::min(sum, route_cap) * (alive & 1);
      }
    }
  }
  std::uint64_t routes = 0;
  for (const std::uint64_t ways : ways_) routes = std::min(routes + ways, route_cap);
  return routes;
}

std::vector<Index> Survey::route(const Board& board) const {
  // Ending near the start and going straight where he can makes a route that is easy to follow.
  const auto nearest = [&](Index column, Index row) {
    for (Index distance = 0;; ++distance) {
      for (const Index candidate : {column - distance, column + distance}) {
        if (candidate < board.columns && has(survived, {candidate, row})) return candidate;
      }
    }
  };
  std::vector<Index> columns(board.rows);
  Index column = board.start;
  for (Index row = board.rows; row-- > 0;) columns[row] = column = nearest(column, row);
  return columns;
}

}  // namespace evade::umbrella
