#pragma once

#include "check/check.hpp"
#include "cli/options.hpp"

namespace evade::cli {

// All that the flags ask for, but with no source yet. Throws `Error`.
check::Request request_of(const Options& options);

}  // namespace evade::cli
