#pragma once

#include "check/check.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"

namespace evade::cli {

// Whether `check` was given several sources or a folder, or asked for a table.
bool is_class(const Options& options);

// Checks each source as `request` says.
Status check_class(const Options& options, const check::Request& request, Console& console);

}  // namespace evade::cli
