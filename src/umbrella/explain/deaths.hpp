#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "evade/umbrella/explain.hpp"
#include "umbrella/rules.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {

// Watches a sweep, and records a death for each column that a phase takes away.
class DeathWatch {
 public:
  std::vector<Death> deaths;

  DeathWatch(const Board& board, const Beams& beams)
      : board_(board), beams_(beams), before_((board.columns + 63) / 64) {
    before_[board.start / 64] = Word{1} << board.start % 64;
  }

  // Starts again from these columns, without recording those that have gone.
  template <class Row>
  void remember(const Row& alive) {
    std::copy(alive.words.begin(), alive.words.end(), before_.begin());
  }

  template <class Row>
  void compare(const Row& alive, Index turn, Phase phase) {
    for (std::size_t i = 0; i < before_.size(); ++i) {
      for_each_bit(before_[i] & ~alive.words[i], i,
                   [&](Index column) { deaths.push_back(death_at(column, turn, phase)); });
    }
    remember(alive);
  }

 private:
  [[nodiscard]] Death death_at(Index column, Index turn, Phase phase) const;

  const Board& board_;
  const Beams& beams_;
  std::vector<Word> before_;
};

// Deaths are listed by their turn, and then in reading order.
inline bool comes_before(const Death& a, const Death& b) {
  return std::tie(a.turn, a.square.row, a.square.column) <
         std::tie(b.turn, b.square.row, b.square.column);
}

// Each way in which a try can end in this turn.
std::vector<Death> deaths_in_turn(const Board& board, const Beams& beams, Index turn);

// For a lost level: the deaths that end the last tries that could still have got to grass, had
// there been no guns. None if no grass is within his reach at all.
std::vector<Death> deaths_barring_grass(const Level& level, const Beams& beams,
                                        const SquareSet& reached);

}  // namespace evade::umbrella
