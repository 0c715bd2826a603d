#pragma once

#include <string>
#include <string_view>

#include "evade/umbrella/types.hpp"

namespace evade::umbrella {

/// The guns' cycle of fire. By default it is the statement's: up, right, down, left.
class Beams {
 public:
  Beams();

  /// A letter for each turn, from `URDL` in either case, with `-` for a turn without fire.
  /// Throws `Error` if there are none, or for any other character.
  explicit Beams(std::string_view letters);

  /// Where the guns fire in a turn, counted from 1. Constant time.
  [[nodiscard]] Direction in_turn(Index turn) const;

  [[nodiscard]] const std::string& letters() const { return letters_; }

  bool operator==(const Beams&) const = default;

 private:
  std::string letters_;
};

}  // namespace evade::umbrella
