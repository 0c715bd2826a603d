// Bounds from simpler games, in which the traps do not depend on the play. Such a game has one
// state for each pair of cells, and is solved for all of them at once. docs/chase-search.md says
// why each bound is sound.
#pragma once

#include <span>
#include <vector>

#include "chase/game.hpp"
#include "chase/search/meter.hpp"
#include "chase/search/score.hpp"

namespace evade::chase {

// A score for each start of a round: a row for each of Liola's cells, a column for each of
// Eastred's.
class Table {
 public:
  Table() = default;
  explicit Table(Cell cells) : cells_(cells), scores_(cells * cells) {}

  [[nodiscard]] Score at(Cell liola, Cell eastred) const {
    return scores_[liola * cells_ + eastred];
  }
  std::span<Score> row(Cell liola) {
    return {&scores_[liola * cells_], static_cast<std::size_t>(cells_)};
  }

  // Keeps the greater of each pair of scores, and returns whether any grew.
  bool raise_to(const Table& other);

 private:
  Cell cells_ = 0;
  std::vector<Score> scores_;
};

// A lower bound for every position that can follow `game`. It supposes that Liola's new traps
// vanish, except on the cells of `plan`. `home` is a cell that he has been on: if he gets back to
// it, he can run the same loop for ever. It solves one simple game for each subset of the plan.
Table planned_table(const Game& game, Cell home, std::span<const Cell> plan, Meter& meter);

// An upper bound for positions in Liola's first lap. It supposes that every cell that he could have
// visited has a trap, and that he wins if he completes the lap.
class LapBound {
 public:
  LapBound(const Game& game, Meter& meter);

  // The bound holds only if there are no traps but these.
  [[nodiscard]] CellView assumed_traps(Cell liola) const { return traps_[liola]; }
  [[nodiscard]] Score at(Cell liola, Cell eastred) const { return table_.at(liola, eastred); }

 private:
  std::vector<CellWords> traps_;
  Table table_;
};

}  // namespace evade::chase
