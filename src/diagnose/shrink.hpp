#pragma once

#include <functional>
#include <optional>

#include "diagnose/candidate.hpp"

namespace evade::diagnose {

// Runs a file, and returns the attempt only if the fault still shows.
using Trial = std::function<std::optional<Attempt>(Cases)>;

// Drops cases from a failing file and lightens those that are left, a run for each change.
Attempt shrink_file(Attempt failing, const Trial& trial, const Problem& problem, Budget budget);

// Up to `count` cases that are a step or more lighter than those given, the lightest first.
Cases lighter_than(const Cases& cases, std::size_t count, const Problem& problem);

// The places in `seen` of up to `count` different cases that pass the test, the lightest first.
std::vector<std::size_t> lightest(std::span<const Observation> seen, const Test& test,
                                  std::size_t count, const Problem& problem);

}  // namespace evade::diagnose
