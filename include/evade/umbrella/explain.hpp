#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "evade/umbrella/beams.hpp"
#include "evade/umbrella/level.hpp"

namespace evade::umbrella {

struct BitGrid;

/// Some squares of a level, at a bit a square.
class SquareSet {
 public:
  SquareSet() = default;
  SquareSet(BitGrid&& grid, const Level& level);

  /// Constant time; false for a square outside the level.
  [[nodiscard]] bool contains(Square square) const;

 private:
  std::shared_ptr<const BitGrid> grid_;
  Square size_{0, 0};
};

enum class Cause { shot_standing, landed_in_beam, landed_on_gun, lava, air };

/// `shot-standing`, `landed-in-beam`, `landed-on-gun`, `lava` or `air`, as in the JSON.
[[nodiscard]] std::string_view name_of(Cause cause);

/// How a try ends.
struct Death {
  Index turn;
  Square square;
  Cause cause;
  std::optional<Square> gun;  ///< the nearest gun to blame, if any is
};

/// Routes are counted exactly below this.
constexpr std::uint64_t route_cap = 1'000'000'000'000'000;

struct Explanation {
  std::vector<Index> route;  ///< a winning route, as a column for each row; empty for a loss
  std::uint64_t routes = 0;  ///< how many routes win, or `route_cap`

  /// For a loss: the first turn that no route survives, or the last if only air is reached.
  std::optional<Index> lost_on_turn;
  std::vector<Death> deaths;  ///< each way in which that turn ends

  SquareSet reached;  ///< every square that he can reach alive

  [[nodiscard]] bool winnable() const { return routes != 0; }
};

/// The answer with its evidence. Time is linear in the squares; memory is two bits a square.
[[nodiscard]] Explanation explain(const Level& level, const Beams& beams = {});

/// What becomes of one route.
struct RouteVerdict {
  enum class Result {
    wins,
    dies,
    wrong_start,  ///< its first column is not the lemming's
    leaves_grid,
    jumps,         ///< it moves more than one column
    stops_short,   ///< it is safe so far, but ends above the last row
    goes_too_far,  ///< it wins, but has columns left over
  };

  Result result = Result::stops_short;
  Index turn = 0;  ///< the turn that decides it; 0 for the start
  std::optional<Death> death;
};

/// Follows `columns`, one for each row from the start, to its first illegal or fatal step.
/// Costs as much as `winnable`.
[[nodiscard]] RouteVerdict judge_route(const Level& level, std::span<const Index> columns,
                                       const Beams& beams = {});

/// The squares in a beam when the guns fire that way. Costs as much as `winnable`.
[[nodiscard]] SquareSet beam_squares(const Level& level, Direction direction);

}  // namespace evade::umbrella
