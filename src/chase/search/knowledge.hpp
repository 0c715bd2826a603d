#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "chase/game.hpp"
#include "chase/search/facts.hpp"
#include "chase/search/tables.hpp"

namespace evade::chase {

// Cells on which Liola means to set traps.
using Plan = std::vector<Cell>;

// All that is proved about one position, and those that can follow from it.
struct Knowledge {
  Cell home;  // where Liola starts
  Table lower;
  std::vector<Plan> plans;  // those that have raised `lower`
  LapBound lap;
  Facts facts;

  Knowledge(const Game& root, Meter& meter)
      : home(root.liola()),
        lower(planned_table(root, home, {}, meter)),
        lap(root, meter),
        facts(root.ring().cells) {}

  // For a game at the start of a round.
  [[nodiscard]] Bounds bounds(const Game& game) const {
    const Cell liola = game.liola();
    const Cell eastred = game.eastred();
    Bounds known{lower.at(liola, eastred), liola == eastred ? caught_now : blocked_now};
    if (is_subset(game.traps(), lap.assumed_traps(liola))) known.upper = lap.at(liola, eastred);
    facts.find(Side::lower, liola, eastred, game.traps(), known.lower, [&](Facts::Fact fact) {
      known.lower = std::max(known.lower, fact.score);
      return false;
    });
    facts.find(Side::upper, liola, eastred, game.traps(), known.upper, [&](Facts::Fact fact) {
      known.upper = std::min(known.upper, fact.score);
      return false;
    });
    return known;
  }
};

// Asks "is the result at most `threshold`?" of a game at the start of a round, for a threshold of
// `never_ends` or below. The answer, and whatever was proved on the way, is added to `known.facts`.
// Returns false if it gave up first, after about `effort` of work or for want of memory.
bool search(const Game& game, Score threshold, std::uint64_t effort, Knowledge& known,
            Meter& meter);

}  // namespace evade::chase
