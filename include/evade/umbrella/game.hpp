#pragma once

#include <optional>
#include <vector>

#include "evade/umbrella/explain.hpp"

namespace evade::umbrella {

/// The lemming's choice in a turn. Its value is the change in his column.
enum class Fall { left = -1, straight = 0, right = 1 };

/// A game in progress. A move returns a new game, so keep the old one to take it back.
class Game {
 public:
  explicit Game(Level level, Beams beams = {});

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Beams& beams() const { return beams_; }

  /// The start, then the column that he chose in each turn, even if he was shot before he fell.
  [[nodiscard]] const std::vector<Index>& route() const { return route_; }

  /// Where he is, or where he died.
  [[nodiscard]] Square lemming() const;

  /// The turn to come or, once the game is over, the last that was played.
  [[nodiscard]] Index turn() const { return verdict_.turn + (over() ? 0 : 1); }

  [[nodiscard]] bool over() const { return won() || death().has_value(); }
  [[nodiscard]] bool won() const { return verdict_.result == RouteVerdict::Result::wins; }
  [[nodiscard]] const std::optional<Death>& death() const { return verdict_.death; }

  /// Whether the game goes on, and that way is inside the grid. The move may still be fatal.
  [[nodiscard]] bool can_fall(Fall fall) const;

  /// Plays one turn: the guns fire, and he falls. Costs as much as `winnable`.
  /// Throws `Error` unless he `can_fall` that way.
  [[nodiscard]] Game after(Fall fall) const;

 private:
  Level level_;
  Beams beams_;
  std::vector<Index> route_;
  RouteVerdict verdict_;
};

}  // namespace evade::umbrella
