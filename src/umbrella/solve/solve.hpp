#pragma once

#include "evade/umbrella/solve.hpp"
#include "umbrella/read/tuning.hpp"

namespace evade::umbrella {

// As the public one, but with a choice of kernel.
void solve_all(Input& input, const Output& output, const Beams& beams, Tuning tuning);

}  // namespace evade::umbrella
