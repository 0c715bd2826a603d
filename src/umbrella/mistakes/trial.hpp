// What a theory must survive before it is told. Among thousands of theories, some fit by chance.
#pragma once

#include "umbrella/mistakes/evidence.hpp"
#include "umbrella/mistakes/probes.hpp"

namespace evade::umbrella {

// `count` levels to refute `theory`: those that tell it from the other suspects and from itself
// with a condition more or less, those that need each of its mistakes, and those that would show
// one of the `further` mistakes beside it.
std::vector<Grid> trial_of(const Theory& theory, std::span<const Theory> suspects,
                           std::span<const Mistake> further, std::size_t count, Evidence& evidence,
                           Probes& probes);

// Whether each mistake of a theory that fits has earned its place in it.
bool is_supported(const Theory& theory, Evidence& evidence, Probes& probes);

}  // namespace evade::umbrella
