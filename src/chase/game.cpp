#include "chase/game.hpp"

#include <string>

#include "text/phrase.hpp"

namespace evade::chase {

Game::Game(const Position& position)
    : liola_(position.liola),
      eastred_(position.eastred),
      next_(liola_ == eastred_ ? Next::caught : Next::trap) {
  if (position.cells > max_cells) {
    throw Error("a ring of " + counted(position.cells, "cell") +
                " is too large to search; the limit is " + grouped(max_cells) +
                " (n = " + grouped(max_cells / 4 + 1) +
                "), and past it only the official start and its line are known");
  }
  ring_ = std::make_shared<const Ring>(Ring{position.cells, checked(position).rules});
  traps_ = no_cells(position.cells);
  for (const Cell trap : position.traps) add(traps_, trap);
}

bool Game::trapped(Cell cell) const { return cell < ring_->cells && contains(traps_, cell); }

Position Game::position() const {
  Position position{ring_->cells, liola_, eastred_, {}, ring_->rules};
  for (Cell cell = 0; cell < ring_->cells; ++cell) {
    if (trapped(cell)) position.traps.push_back(cell);
  }
  return position;
}

std::vector<Cell> Game::steps() const {
  if (next_ == Next::liola) return ring_->rules.liola_steps;
  if (next_ != Next::eastred) return {};
  std::vector<Cell> steps = ring_->rules.eastred_steps;
  std::erase_if(steps, [&](Cell step) { return !ring_->may_step(traps_, eastred_, step); });
  return steps;
}

Cell Game::target(Cell step) const {
  return ring_->ahead(next_ == Next::liola ? liola_ : eastred_, step);
}

Cell Game::step_to(Cell cell) const {
  for (const Cell step : steps()) {
    if (target(step) == cell) return step;
  }
  throw Error("no legal step lands on cell " + std::to_string(cell));
}

void Game::set_trap() {
  if (next_ != Next::trap) throw Error("a trap is set only at the start of a round");
  add(traps_, liola_);
  next_ = ring_->blocks(traps_, eastred_) ? Next::blocked : Next::liola;
}

void Game::move(Cell step) {
  const std::vector<Cell> legal = steps();
  if (!std::binary_search(legal.begin(), legal.end(), step))
    throw Error("a step of " + std::to_string(step) + " is not legal now");
  if (next_ == Next::liola) {
    liola_ = target(step);
    next_ = Next::eastred;
  } else {
    eastred_ = target(step);
    next_ = Next::trap;
  }
  if (liola_ == eastred_) next_ = Next::caught;
}

Game Game::after(Cell step) const {
  Game game = *this;
  game.move(step);
  return game;
}

}  // namespace evade::chase
