#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace evade::diagnose {

using Rows = std::vector<std::string>;

// The grid of a clean data set.
Rows rows_of(const std::string& data_set);

// Fewer squares weigh less; then fewer guns, plainer ground, and pieces nearer the top left.
std::uint64_t weight_of(const Rows& rows);

// The valid levels that are one change lighter, lightest first. The guns fire in a cycle of so
// many turns.
std::vector<Rows> lighter_grids(const Rows& rows, std::size_t cycle);

}  // namespace evade::diagnose
