// The statements' figures, as PNG files.
#pragma once

#include <span>
#include <string>

#include "evade/umbrella/beams.hpp"
#include "evade/umbrella/level.hpp"

namespace evade::package {

// A panel for each turn in which he follows `route`, a column for each row.
std::string umbrella_figure(const umbrella::Level& level, const umbrella::Beams& beams,
                            std::span<const umbrella::Index> route);

// The start for n = 4, and the board after Liola has stepped 2 and Eastred 4.
std::string chase_figure();

}  // namespace evade::package
