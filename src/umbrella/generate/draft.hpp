// Random boards. Only `plant` promises an answer: for the others, sweep the board.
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

// A board that `route` wins. Of the squares where a gun would miss it, all get one at a `sparsity`
// of 0, half at 1, a quarter at 2, and so on.
void plant(Random& random, Size size, const Beams& beams, const Route& route, int sparsity,
           Board& board);

// The same for any route, with few guns or with many.
void plant(Random& random, Size size, const Beams& beams, Board& board);

// A scattered board, or a planted one with up to two changes. About half can be won.
void any_board(Random& random, Size size, const Beams& beams, Board& board);

// One small change to a board, which undoes itself when applied again.
class Tweak {
 public:
  Tweak(Random& random, const Board& board);
  void apply(Board& board) const;

 private:
  Square square_;
};

// The same under the statement's rules.
inline void draft(Random& random, Size size, Board& board) { any_board(random, size, {}, board); }

}  // namespace evade::umbrella
