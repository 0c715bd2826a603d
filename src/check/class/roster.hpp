#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace evade::check {

constexpr std::size_t most_solutions = 10'000;

struct Roster {
  std::vector<std::string> sources;
  std::size_t skipped = 0;  // the other files in the folders
};

// The files named, and the sources in the folders named and below them, by name. Throws `Error` if
// a name is of nothing, or there is no source, or there are too many.
Roster roster_of(const std::vector<std::string>& names);

}  // namespace evade::check
