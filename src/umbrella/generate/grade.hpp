// What makes a level hard for a person. docs/puzzles.md states the measure for users.
#pragma once

#include <cstdint>
#include <string_view>

#include "evade/umbrella/generate.hpp"
#include "umbrella/explain/survey.hpp"

namespace evade::umbrella {

constexpr Index most_puzzle_side = 100;

struct Challenge {
  Index changes;    // the fewest times that a winning route's move differs from the one before
  Index dead_ends;  // squares where he can land and outlive the next shot, but no longer win
};

// `survey` must have just won `board`. Time is linear in the squares.
Challenge challenge_of(const Board& board, const Survey& survey);

struct Grade {
  std::string_view name;
  Index side;  // unless the order gives a size
  std::uint64_t most_routes;
  Index least_changes, most_changes;
  Index least_dead_ends;

  [[nodiscard]] bool admits(Challenge challenge) const {
    return challenge.changes >= least_changes && challenge.changes <= most_changes &&
           challenge.dead_ends >= least_dead_ends;
  }
};

const Grade& grade_of(Difficulty difficulty);

}  // namespace evade::umbrella
