#include "umbrella/generate/draft.hpp"

#include <algorithm>
#include <bit>

#include "umbrella/squares.hpp"

namespace evade::umbrella {
namespace {

std::size_t words_a_row(const Board& board) { return (board.columns + 63) / 64; }

// Word `i` of the columns before `end`.
Word columns_before(Index end, std::size_t i) {
  if (end <= 64 * i) return 0;
  return end - 64 * i >= 64 ? ~Word{0} : (Word{1} << (end - 64 * i)) - 1;
}

Index any_start(Random& random, Size size) {
  return random.one_in(4) ? random.below<Index>(2) * (size.columns - 1)
                          : random.below(size.columns);
}

// He moves at most one column for each row, so on a wide board most squares are out of his reach.
// This one is about as far from the start as he can get, or nearer.
Square any_near_square(Random& random, const Board& board) {
  const Index reach = std::max(board.rows, judge_max_side);
  const Index column = random.between(board.start - std::min(board.start, reach),
                                      std::min(board.start + reach, board.columns - 1));
  return {column, random.below(board.rows - 1)};
}

void clear(Size size, Index start, Board& board) {
  board.reset(size.columns, size.rows);
  board.complete();
  board.start = start;
}

void lay_ground(Random& random, Board& board) {
  const auto grass_odds = random.between<Word>(1, 4);
  const bool with_air = random.one_in(4);
  for (std::size_t i = 0; i < words_a_row(board); ++i) {
    const Word inside = columns_before(board.columns, i);
    const Word half = random.bits();
    const Word other = random.bits();
    const Word grass = grass_odds == 1 ? half & other : grass_odds == 4 ? half | other : half;
    const Word air = with_air ? random.bits() : 0;
    store(board.ground, Board::grass_row, i, grass & inside);
    store(board.ground, Board::lava_row, i, ~grass & ~air & inside);
  }
}

// Where guns may stand without hitting a route, a row at a time from the top.
class Shelter {
 public:
  Shelter(const Route& route, const Beams& beams, std::size_t words)
      : route_(route),
        beams_(beams),
        closed_(words),
        closed_for_good_(words),
        reopens_(route.size()) {
    for (auto row = static_cast<Index>(route.size()); row-- > 0;) {
      if (!shots_in(row).has(Direction::down)) continue;
      reopens_[row] = (word_of(row) & bit_of(row)) == 0;
      word_of(row) |= bit_of(row);
    }
  }

  void enter(Index row) {
    const Shots shots = shots_in(row);
    row_ = row;
    left_is_closed_ = shots.has(Direction::right);
    right_is_closed_ = shots.has(Direction::left);
    if (reopens_[row]) word_of(row) &= ~bit_of(row);
    if (shots.has(Direction::up)) closed_for_good_[route_[row] / 64] |= bit_of(row);
  }

  // Word `i` of the row's safe columns.
  [[nodiscard]] Word open(std::size_t i) const {
    const Word left = left_is_closed_ ? 0 : columns_before(route_[row_], i);
    const Word right = right_is_closed_ ? 0 : ~columns_before(route_[row_] + 1, i);
    return (left | right) & ~closed_[i] & ~closed_for_good_[i];
  }

 private:
  // He is in a row for the shot that he lands in, and for the next.
  struct Shots {
    Direction landing, standing;

    [[nodiscard]] bool has(Direction beam) const { return landing == beam || standing == beam; }
  };

  [[nodiscard]] Shots shots_in(Index row) const {
    return {row > 0 ? beams_.in_turn(row) : Direction::none,
            row + 1 < route_.size() ? beams_.in_turn(row + 1) : Direction::none};
  }

  Word& word_of(Index row) { return closed_[route_[row] / 64]; }
  [[nodiscard]] Word bit_of(Index row) const { return Word{1} << route_[row] % 64; }

  const Route& route_;
  const Beams& beams_;
  std::vector<Word> closed_;           // columns where he has yet to meet a downward shot
  std::vector<Word> closed_for_good_;  // columns where he has met an upward one
  std::vector<bool> reopens_;          // rows where he meets a column's last downward shot
  Index row_ = 0;
  bool left_is_closed_ = false, right_is_closed_ = false;
};

// `choose` is given the squares where a gun would miss the route, 64 at a time, and keeps some.
template <class Choose>
void add_guns_round(const Route& route, const Beams& beams, Board& board, Choose choose) {
  Shelter shelter(route, beams, words_a_row(board));
  for (Index row = 0; row + 1 < board.rows; ++row) {
    shelter.enter(row);
    for (std::size_t i = 0; i < words_a_row(board); ++i)
      store(board.guns, row, i, choose(shelter.open(i) & columns_before(board.columns, i)));
  }
}

}  // namespace

Size any_size(Random& random, Index most_side) {
  const auto columns = random.between<Index>(1, most_side);
  return {columns, random.between<Index>(2, most_side)};
}

Route any_route(Random& random, Size size) {
  Route route(size.rows, any_start(random, size));
  // A route that visits every column of a tall board would leave no room for guns.
  const Index range =
      size.rows <= std::max(size.columns, judge_max_side) ? size.columns : size.columns / 4;
  const Index stride = 1 + random.below(1 + size.rows / 8);
  Index move = 0;
  for (Index row = 1; row < size.rows; ++row) {
    if (row == 1 || stride == 1 || random.one_in(stride)) move = random.below<Index>(3) - 1;
    const Index column = route[row - 1] + move;
    const bool in_range =
        column < size.columns && column + range >= route[0] && column <= route[0] + range;
    route[row] = in_range ? column : route[row - 1];
  }
  return route;
}

void scatter(Random& random, Size size, Board& board) {
  clear(size, any_start(random, size), board);
  lay_ground(random, board);
  const Index few = std::min(size.columns, size.rows);
  for (Index guns = random.below(few * (random.one_in(4) ? 3 : 1) + 2); guns > 0; --guns) {
    const Square square = any_near_square(random, board);
    if (tile_at(board, square) == Tile::air) flip(board.guns, square);
  }
}

void hem_in(Size size, const Beams& beams, const Route& route, Board& board) {
  clear(size, route[0], board);
  for (std::size_t i = 0; i < words_a_row(board); ++i)
    store(board.ground, Board::lava_row, i, columns_before(size.columns, i));
  Tweak({route.back(), size.rows - 1}).apply(board);
  add_guns_round(route, beams, board, [](Word safe) { return safe; });
}

void plant(Random& random, Size size, const Beams& beams, Board& board) {
  const Route route = any_route(random, size);
  clear(size, route[0], board);
  lay_ground(random, board);
  const Square goal{route.back(), size.rows - 1};
  if (tile_at(board, goal) == Tile::lava) flip(board.ground, {goal.column, Board::lava_row});
  if (tile_at(board, goal) == Tile::air) flip(board.ground, {goal.column, Board::grass_row});

  // Guns stand on all the safe squares, or half, or a quarter, down to about one a row.
  const int halvings =
      random.below(std::clamp(static_cast<int>(std::bit_width(size.columns)), 2, 7));
  add_guns_round(route, beams, board, [&](Word guns) {
    for (int i = 0; i < halvings && guns != 0; ++i) guns &= random.bits();
    return guns;
  });
}

void any_board(Random& random, Size size, const Beams& beams, Board& board) {
  // The taller a scattered board is, the more surely it is lost.
  const int scattered_in_five = size.rows > judge_max_side ? 2 : 3;
  if (random.below(5) < scattered_in_five) return scatter(random, size, board);
  plant(random, size, beams, board);
  for (int tweaks = random.below(3); tweaks > 0; --tweaks) Tweak(random, board).apply(board);
}

Tweak::Tweak(Random& random, const Board& board) : square_(any_near_square(random, board)) {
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
