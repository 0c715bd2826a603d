#pragma once

#include <cstdint>

namespace evade::chase {

/// The largest n that is read; the judge's largest n, and its most values of n in a file.
constexpr std::uint64_t max_n = 1'000'000'000'000'000'000;
constexpr std::uint64_t judge_max_n = 100'000;
constexpr std::uint64_t judge_max_count = 1000;

/// The rounds from the official start, for n from 1 to `max_n`. `rounds_from_start` is the same,
/// but checks n. Constant time.
constexpr std::uint64_t formula(std::uint64_t n) { return n == 1 ? 0 : 2 * n - 3; }

}  // namespace evade::chase
