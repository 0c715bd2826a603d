#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "evade/chase/solve.hpp"

namespace evade::chase {

/// Each player's cell after his move; nothing if the game ended before it.
struct Round {
  std::optional<Cell> liola;
  std::optional<Cell> eastred;

  bool operator==(const Round&) const = default;
};

/// The official start's line is given whole up to this n; `official_round` gives any part of it.
constexpr std::uint64_t max_n_with_line = 100'000;

struct Explanation {
  Value value;

  /// Best play, to the catch, the block, or the first position that comes round again. Under
  /// `no_catch`, only Liola's moves are proved best. Nothing if it is unknown or too long.
  std::optional<std::vector<Round>> line;

  /// If the line ends in a repeat: how many rounds had been played when that position first came.
  std::optional<std::size_t> repeats_from;
};

/// As `solve`, but goes on to tell blocked from endless, and gives the best line.
[[nodiscard]] Explanation explain(const Position& position, const Budget& budget = {});

/// Round `round`, from 1 to 2n - 3, of the best line from the official start. Constant time.
/// Throws `Error` if there is no such round.
[[nodiscard]] Round official_round(std::uint64_t n, std::uint64_t round);

struct Reply {
  Cell step = 0;
  Value value;
};

struct Move {
  Cell step = 0;
  Value value;
  std::vector<Reply> replies;  ///< Eastred's legal steps; none if Liola has landed on him
};

/// The value of each of Liola's first steps, and of each reply; rounds count this one. Empty if
/// the game ends before he moves. Costs a `solve` for each reply, all within the one budget, and
/// throws as `solve` does, the official start past `max_cells` included. If Liola can escape, a
/// tenth of the budget may go to telling blocked from endless.
[[nodiscard]] std::vector<Move> first_moves(const Position& position, const Budget& budget = {});

}  // namespace evade::chase
