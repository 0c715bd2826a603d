#pragma once

#include <optional>

#include "diagnose/examination.hpp"

namespace evade::diagnose {

// Looks for an answer that is wrong in a file and right alone. If there is one, the answers so far
// say nothing sure about the rules, so the examination gathers them again, kept apart.
std::optional<Finding> find_carry_over(Examination& examination);

}  // namespace evade::diagnose
