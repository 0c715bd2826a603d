#include "umbrella/explain/survey.hpp"

#include <algorithm>

#include "evade/umbrella/explain.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {

bool Survey::run(const Board& board, const Beams& beams, std::span<const Index> opening) {
  for (BitGrid* grid : {&landed, &survived}) {
    grid->reset(board.columns, board.rows);
    grid->reach(grid->words_in(board.rows));
  }
  flip(landed, {board.start, 0});
  return sweeper_.watch(board, beams, [&](auto& alive, Index turn, Phase phase) {
    if (phase == Phase::fell && turn < opening.size()) keep_only(alive, opening[turn]);
    last_turn = turn;
    for (std::size_t i = 0; i < alive.words.size(); ++i) {
      if (phase == Phase::stood) store(survived, turn - 1, i, alive.words[i]);
      if (phase == Phase::reached_grass) store(survived, turn, i, alive.words[i]);
      if (phase == Phase::missed_beams) {
        const Word lava = turn + 1 == board.rows ? board.ground.word(Board::lava_row, i) : 0;
        store(landed, turn, i, alive.words[i] & ~lava);
      }
    }
  });
}

// `ways_` holds the routes to each column of one row, and is updated in place for the next.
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
