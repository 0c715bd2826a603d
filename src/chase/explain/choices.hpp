#pragma once

#include <vector>

#include "chase/game.hpp"
#include "chase/search/solver.hpp"
#include "evade/chase/explain.hpp"

namespace evade::chase {

// What Eastred makes of a choice between two values.
Value better_for_eastred(const Value& a, const Value& b);

// The value of each step open to whoever moves next, counting the current round. If that is Liola,
// each has Eastred's replies.
std::vector<Move> rate_steps(const Game& game, Solver::Goal goal, const Budget& budget);

}  // namespace evade::chase
