#pragma once

#include <vector>

#include "chase/game.hpp"
#include "chase/search/solver.hpp"
#include "evade/chase/explain.hpp"

namespace evade::chase {

// The value of a choice between these two, when it is Eastred who chooses.
Value better_for_eastred(const Value& a, const Value& b);

// The value of each step open to whoever moves next, counting the current round. If that is Liola,
// each has Eastred's replies.
std::vector<Move> rate_steps(const Game& game, Solver::Goal goal, const Budget& budget);

// Searches on, for those values of `rate_steps` that have not reached `goal`.
void refine(const Game& game, std::vector<Move>& moves, Solver::Goal goal, const Budget& budget);

// Where `explain` has told blocked from endless and `first_moves` has not, passes on what follows.
void share_outcome(const Position& position, const Explanation& explanation,
                   std::vector<Move>& moves);

}  // namespace evade::chase
