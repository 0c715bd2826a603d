#pragma once

#include <optional>

#include "check/check.hpp"
#include "check/runner.hpp"

namespace evade::check {

// A finding if the program reads its input from a file that it was not given, or writes its answers
// to one. It is tried: the file must make the difference.
std::optional<Finding> find_file_habit(Runner& runner, const diagnose::Problem& problem);

}  // namespace evade::check
