#pragma once

#include <cstdint>

#include "chase/search/knowledge.hpp"
#include "chase/search/meter.hpp"

namespace evade::chase {

// Asks "is the result at most `threshold`?" of a game at the start of a round, for a threshold of
// `never_ends` or below. The answer, and whatever was proved on the way, is added to `known.facts`.
// Returns false if it gave up first, after about `effort` of work or for want of memory.
bool search(const Game& game, Score threshold, std::uint64_t effort, Knowledge& known,
            Meter& meter);

}  // namespace evade::chase
