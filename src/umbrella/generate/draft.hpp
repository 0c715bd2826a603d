// Random boards. Unless one is said to be won, whoever needs its answer sweeps it.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "evade/umbrella/beams.hpp"
#include "umbrella/board.hpp"

namespace evade::umbrella {

struct Size {
  Index columns, rows;
};

// A column for each row.
using Route = std::vector<Index>;

// Any size up to `most_side` each way, each as likely as another.
Size any_size(Random& random, Index most_side);

// Some routes zigzag, and some keep their heading for long.
Route any_route(Random& random, Size size);

// A few guns and the ground, at random. Most such boards are lost.
void scatter(Random& random, Size size, Board& board);

// A board that `route` wins, with a gun wherever one misses it and no grass but where it ends.
void hem_in(Size size, const Beams& beams, const Route& route, Board& board);

// A board that some route wins, with few guns or with many.
void plant(Random& random, Size size, const Beams& beams, Board& board);

// A scattered board, or a planted one with up to two changes. About half can be won.
void any_board(Random& random, Size size, const Beams& beams, Board& board);

// One small change to a board, which undoes itself when applied again.
class Tweak {
 public:
  explicit Tweak(Square square) : square_(square) {}
  Tweak(Random& random, const Board& board);
  void apply(Board& board) const;

 private:
  Square square_;
};

}  // namespace evade::umbrella
