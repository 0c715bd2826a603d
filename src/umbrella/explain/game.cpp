#include "evade/umbrella/game.hpp"

#include <utility>

namespace evade::umbrella {

Game::Game(Level level, Beams beams)
    : level_(std::move(level)), beams_(std::move(beams)), route_{level_.start().column} {}

Square Game::lemming() const {
  return death() ? death()->square : Square{route_.back(), verdict_.turn};
}

bool Game::can_fall(Fall fall) const {
  // Left of column 0, an unsigned column wraps round to far past the last.
  return !over() && route_.back() + static_cast<Index>(fall) < level_.columns();
}

Game Game::after(Fall fall) const {
  if (!can_fall(fall)) throw Error(over() ? "the game is over" : "that way is outside the grid");
  Game game = *this;
  game.route_.push_back(route_.back() + static_cast<Index>(fall));
  game.verdict_ = judge_route(level_, game.route_, beams_);
  return game;
}

}  // namespace evade::umbrella
