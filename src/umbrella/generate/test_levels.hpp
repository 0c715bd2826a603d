// Levels that are worth testing a solution on. All are legal on the variant's judge.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "evade/umbrella/level.hpp"
#include "evade/umbrella/variant.hpp"

namespace evade::umbrella {

using Levels = std::vector<Level>;

// The tightest of the judges' limits on a solution.
constexpr double judge_seconds = 1;
constexpr int judge_megabytes = 32;

// What an exported problem allows, and so a variant's judge: Java does not start in 32 MB.
constexpr int hosted_megabytes = 256;

// Those of the statement's three that fit, and a small one more if they lack an answer.
Levels sample_levels(const Variant& variant);

// One file's worth: every size once or, where those are too many, every width and every height.
Levels levels_of_every_size(Random& random, const Variant& variant);

// On the largest board: a lone gun at points all round the border, with him in each top corner and
// the only grass in each bottom one; then the emptiest and the fullest boards. About 120 levels.
Levels border_levels(const Variant& variant);

// Levels of the largest size with many guns, shuffled. They come in pairs: one is lost, and the
// other is won because it lacks the last gun. Two pairs hold as many guns as a fall down
// either edge allows, whatever the seed: 40 and 41 under the statement's rules.
Levels crowded_levels(Random& random, const Variant& variant, std::size_t pairs = 20);

// Levels of any size up to `most_squares`, with few guns and with many. About half can be won.
Levels random_levels(Random& random, const Variant& variant, std::size_t count,
                     Index most_squares = ~Index{0});

}  // namespace evade::umbrella
