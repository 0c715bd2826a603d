#include "umbrella/generate/draft.hpp"

#include <algorithm>
#include <vector>

#include "umbrella/rules.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {
namespace {

Square any_square_above_ground(Random& random, const Board& board) {
  const Index column = random.below(board.columns);
  return {column, random.below(board.rows - 1)};
}

void add_gun(Board& board, Square square) {
  if (tile_at(board, square) == Tile::air) flip(board.guns, square);
}

void lay_ground(Random& random, Size size, Board& board) {
  board.reset(size.columns, size.rows);
  board.complete();
  board.start =
      random.one_in(4) ? random.below<Index>(2) * (size.columns - 1) : random.below(size.columns);
  const auto grass_odds = random.between<Word>(1, 4);
  const bool with_air = random.one_in(4);
  for (std::size_t i = 0; i < (size.columns + 63) / 64; ++i) {
    const Word inside = ~Word{0} >> (64 - std::min<Word>(size.columns - 64 * i, 64));
    const Word half = random.bits();
    const Word other = random.bits();
    const Word grass = grass_odds == 1 ? half & other : grass_odds == 4 ? half | other : half;
    const Word air = with_air ? random.bits() : 0;
    store(board.ground, Board::grass_row, i, grass & inside);
    store(board.ground, Board::lava_row, i, ~grass & ~air & inside);
  }
}

// Where a gun may stand without its beams crossing a route.
class Shelter {
 public:
  explicit Shelter(std::vector<Index> route) : route_(std::move(route)) {
    const auto [least, most] = std::ranges::minmax(route_);
    left_ = least;
    rows_.assign(most - least + 1, {0, static_cast<Index>(route_.size())});
    for (Index row = 0; row < route_.size(); ++row) {
      auto& [first, end] = rows_[route_[row] - left_];
      if (meets(row, Direction::down)) first = row;
      if (meets(row, Direction::up)) end = std::min(end, row);
    }
  }

  [[nodiscard]] bool allows(Square gun) const {
    const Index column = route_[gun.row];
    if (gun.column == column ||
        meets(gun.row, gun.column < column ? Direction::right : Direction::left))
      return false;
    const Index offset = gun.column - left_;
    return offset >= rows_.size() ||
           (gun.row >= rows_[offset].first && gun.row < rows_[offset].second);
  }

 private:
  // He is in a row for the shot that he lands in, and for the next.
  [[nodiscard]] bool meets(Index row, Direction beam) const {
    return (row > 0 && rules_.beam(row) == beam) ||
           (row + 1 < route_.size() && rules_.beam(row + 1) == beam);
  }

  Rules rules_;
  std::vector<Index> route_;
  Index left_ = 0;
  std::vector<std::pair<Index, Index>> rows_;  // for each column that it visits, the safe rows
};

}  // namespace

Size any_judge_size(Random& random) {
  const auto columns = random.between<Index>(1, judge_max_side);
  return {columns, random.between<Index>(2, judge_max_side)};
}

void scatter(Random& random, Size size, Board& board) {
  lay_ground(random, size, board);
  const Index few = std::min(size.columns, size.rows);
  for (Index guns = random.below(few * (random.one_in(4) ? 3 : 1) + 2); guns > 0; --guns) {
    add_gun(board, any_square_above_ground(random, board));
  }
}

void plant(Random& random, Size size, Board& board) {
  lay_ground(random, size, board);
  // A route that visits every column of a tall board would leave no room for guns.
  const Index range = std::max(size.columns / 4, size.rows <= judge_max_side ? size.columns : 0);
  std::vector<Index> route(size.rows, board.start);
  for (Index row = 1; row < size.rows; ++row) {
    const Index column = route[row - 1] + random.below<Index>(3) - 1;
    const bool in_range =
        column < size.columns && column + range >= board.start && column <= board.start + range;
    route[row] = in_range ? column : route[row - 1];
  }
  const Square goal{route.back(), size.rows - 1};
  if (tile_at(board, goal) == Tile::lava) flip(board.ground, {goal.column, Board::lava_row});
  if (tile_at(board, goal) == Tile::air) flip(board.ground, {goal.column, Board::grass_row});

  const Shelter shelter(std::move(route));
  const std::uint64_t area = std::uint64_t{size.columns} * size.rows;
  for (auto tries = random.below(std::min<std::uint64_t>(area / 2, 8ULL * size.rows) + 1);
       tries > 0; --tries) {
    const Square square = any_square_above_ground(random, board);
    if (shelter.allows(square)) add_gun(board, square);
  }
}

void draft(Random& random, Size size, Board& board) {
  if (random.one_in(2)) return scatter(random, size, board);
  plant(random, size, board);
  for (int tweaks = random.below(3); tweaks > 0; --tweaks) Tweak(random, board).apply(board);
}

Tweak::Tweak(Random& random, const Board& board) : square_(any_square_above_ground(random, board)) {
  if (random.one_in(4)) square_.row = board.rows - 1;
}

void Tweak::apply(Board& board) const {
  const Tile tile = tile_at(board, square_);
  if (tile == Tile::grass || tile == Tile::lava) {
    flip(board.ground, {square_.column, Board::grass_row});
    flip(board.ground, {square_.column, Board::lava_row});
  } else if (tile != Tile::lemming && square_.row + 1 < board.rows) {
    flip(board.guns, square_);
  }
}

}  // namespace evade::umbrella
