#pragma once

#include <optional>

#include "check/sanitized.hpp"

namespace evade::check {

// No sanitizer sees the use of a variable that has no value, nor a missing return in C, and the
// compiler's warnings of them are often wrong. So this tries it: such a value is made 0 in one run
// and not in another, and a finding needs an input on which the output then changes.
//
// `is_wrong` is whether either build gave a wrong answer, and `builds_differ` whether they gave
// different ones. Without some such reason, nothing is built.
std::optional<Finding> find_unset_value(const Source& source, Runner& sanitized, bool is_wrong,
                                        bool builds_differ, const Request& request,
                                        const Site& site);

}  // namespace evade::check
