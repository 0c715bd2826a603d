// Random boards. None of this promises an answer: whoever needs one sweeps the board.
#pragma once

#include "base/random.hpp"
#include "umbrella/board.hpp"

namespace evade::umbrella {

struct Size {
  Index columns, rows;
};

// Any size that the judge allows, each as likely as another.
Size any_judge_size(Random& random);

// Guns and ground at random. Most such boards are lost early.
void scatter(Random& random, Size size, Board& board);

// Guns all round one route that they miss, which makes a board with few ways through.
void plant(Random& random, Size size, Board& board);

// A scattered board, or a planted one with up to two changes.
void draft(Random& random, Size size, Board& board);

// One small change to a board, which undoes itself when applied again.
class Tweak {
 public:
  Tweak(Random& random, const Board& board);
  void apply(Board& board) const;

 private:
  Square square_;
};

}  // namespace evade::umbrella
