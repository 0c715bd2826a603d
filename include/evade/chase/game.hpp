#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "evade/chase/position.hpp"

namespace evade::chase {

struct Ring;

/// A game in progress. A round is `set_trap`, then `move` for Liola, then `move` for Eastred.
/// A game is a value, of a bit a cell: keep a copy to take a move back.
class Game {
 public:
  /// What happens next or, for the last two, how the game has ended.
  enum class Next { trap, liola, eastred, caught, blocked };

  /// Throws `Error` past `max_cells`, or as `checked` does.
  explicit Game(const Position& position);

  [[nodiscard]] Next next() const { return next_; }
  [[nodiscard]] bool over() const { return next_ == Next::caught || next_ == Next::blocked; }
  [[nodiscard]] Cell liola() const { return liola_; }
  [[nodiscard]] Cell eastred() const { return eastred_; }

  /// False for a cell off the ring.
  [[nodiscard]] bool trapped(Cell cell) const;

  /// The runners and traps as they now are. At the start of a round, `solve` gives its value.
  [[nodiscard]] Position position() const;

  /// The steps open to the player who moves next, the shortest first; none if nobody is to move.
  [[nodiscard]] std::vector<Cell> steps() const;

  /// Where a step would take that player.
  [[nodiscard]] Cell target(Cell step) const;

  /// His shortest step that lands on `cell`. Throws `Error` if he has none.
  [[nodiscard]] Cell step_to(Cell cell) const;

  /// Begins a round. Throws `Error`, and changes nothing, unless a trap comes next.
  void set_trap();

  /// Throws `Error`, and changes nothing, unless `step` is one of `steps()`.
  void move(Cell step);

  /// A copy in which that move has been made.
  [[nodiscard]] Game after(Cell step) const;

  /// For the library's own use: neither is part of its interface.
  [[nodiscard]] const Ring& ring() const { return *ring_; }
  [[nodiscard]] std::span<const std::uint64_t> traps() const { return traps_; }

 private:
  std::shared_ptr<const Ring> ring_;
  Cell liola_;
  Cell eastred_;
  std::vector<std::uint64_t> traps_;
  Next next_;
};

}  // namespace evade::chase
