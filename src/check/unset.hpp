#pragma once

#include <optional>

#include "check/sanitized.hpp"

namespace evade::check {

// No sanitizer sees the use of a variable that has no value, nor a missing return in C, and the
// compiler's warnings of them are often wrong. So this tries it: such a value is made 0 in one run
// and not in another, and a finding needs an input on which the output then changes.
//
// That takes one more build, so it is made only for what the doubt calls for.
enum class Doubt {
  none,           // a missing return, or a bool, that was warned of
  wrong_answers,  // also any other variable that was warned of
  builds_differ,  // also one that was not, since the two builds do not answer alike
};

std::optional<Finding> find_unset_value(const Source& source, Runner& sanitized, Doubt doubt,
                                        const Request& request, const Site& site);

// Rewords a sanitizer's finding, if a variable with no value is behind it and can be named.
void name_unset_value(Finding& finding, const Source& source, Runner& sanitized,
                      const Request& request, const Site& site);

}  // namespace evade::check
