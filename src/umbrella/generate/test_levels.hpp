// Judge-legal levels that are worth testing a solution on.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "evade/umbrella/level.hpp"
#include "umbrella/generate/draft.hpp"
#include "umbrella/rules.hpp"

namespace evade::umbrella {

using Levels = std::vector<Level>;

// The tightest of the judges' limits on a solution.
constexpr double judge_seconds = 1;
constexpr int judge_megabytes = 32;

// The statement's three.
Levels sample_levels();

// Every size that the judge allows, once.
Levels levels_of_every_size(Random& random);

// On the largest board: a lone gun at each point of the border, with him in each top corner and the
// only grass in each bottom one; then the emptiest and the fullest boards.
Levels border_levels();

// `count` levels from `make`, of at most `most_squares` each.
Levels random_levels(Random& random, std::size_t count, void (*make)(Random&, Size, Board&),
                     Index most_squares = judge_max_side * judge_max_side);

// Up to `count` levels that the two readings answer differently; half are small, if any can be.
Levels telling_levels(Random& random, const Rules& one, const Rules& other, std::size_t count);

}  // namespace evade::umbrella
