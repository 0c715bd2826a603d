#pragma once

#include <cstdint>
#include <vector>

#include "chase/cell_set.hpp"
#include "chase/search/score.hpp"

namespace evade::chase {

enum class Side { lower, upper };

// What the search has proved. A fact names only the cells that its proof needs, so it serves many
// positions: a lower bound holds wherever those cells have traps, and an upper bound wherever they
// have none.
class Facts {
 public:
  struct Fact {
    Score score;
    CellView needs;  // valid until the next `add`
  };

  explicit Facts(Cell cells) : cells_(cells), words_((cells + 63) / 64) {}

  void add(Side side, Cell liola, Cell eastred, Fact fact);

  // Calls `visit` on each fact that holds among `traps` and is at least as strong as `wanted`,
  // until it returns true. Returns how many facts were looked at.
  template <class Visit>
  std::size_t find(Side side, Cell liola, Cell eastred, CellView traps, Score wanted,
                   Visit visit) const {
    std::size_t looked_at = 0;
    for (std::uint32_t id = newest_.empty() ? 0 : newest_[slot(side, liola, eastred)]; id != 0;
         ++looked_at) {
      const Entry& entry = entries_[id - 1];
      const CellView needs(&needs_[(id - 1) * words_], words_);
      const bool holds = side == Side::lower ? entry.score >= wanted && is_subset(needs, traps)
                                             : entry.score <= wanted && are_disjoint(needs, traps);
      if (holds && visit(Fact{entry.score, needs})) break;
      id = entry.older;
    }
    return looked_at;
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] bool full() const;
  void clear();

  // Withdraws the upper bounds of `never_ends` that were added since there were `size` facts.
  void retract_endless_since(std::size_t size);

 private:
  struct Entry {
    std::uint32_t older;  // the entry before it in the same slot
    Score score;
  };

  [[nodiscard]] std::size_t slot(Side side, Cell liola, Cell eastred) const {
    return (liola * cells_ + eastred) * 2 + (side == Side::upper ? 1 : 0);
  }

  Cell cells_;
  std::size_t words_;
  std::vector<std::uint32_t> newest_;  // for each slot: 1 + its latest entry's index, or 0
  std::vector<Entry> entries_;
  CellWords needs_;
  std::vector<std::uint32_t> retractable_;
};

}  // namespace evade::chase
