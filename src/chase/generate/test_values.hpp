// Judge-legal values of n that are worth testing a solution on.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "evade/chase/generate.hpp"

namespace evade::chase {

using Values = std::vector<std::uint64_t>;

// The judge's limits on a solution.
constexpr double judge_seconds = 1;
constexpr int judge_megabytes = 256;

// The statement's two.
inline Values sample_values() { return {1, 2}; }

inline Values values_between(std::uint64_t first, std::uint64_t last) {
  Values values(last - first + 1);
  std::iota(values.begin(), values.end(), first);
  return values;
}

inline Values spread_values(std::uint64_t count, std::uint64_t seed) {
  Values values;
  generate(count, seed, [&](std::uint64_t n) { values.push_back(n); });
  return values;
}

}  // namespace evade::chase
