#pragma once

#include "evade/umbrella/beams.hpp"

namespace evade::umbrella {

/// The problem as a coach may set it. The default is the statement's own.
struct Variant {
  /// The range of `max_side`.
  static constexpr Index least_max_side = 3;
  static constexpr Index most_max_side = 100;

  Beams beams{};
  Index max_side = judge_max_side;  ///< the most columns, and rows, that the judge allows

  bool operator==(const Variant&) const = default;
};

}  // namespace evade::umbrella
