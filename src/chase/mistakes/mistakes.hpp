#pragma once

#include <array>
#include <cstdint>

#include "base/mistake.hpp"
#include "evade/chase/formula.hpp"

namespace evade::chase {

enum MistakeRow : std::size_t { misses_n_1, one_round_short, one_round_over, gives_up };

inline constexpr auto mistakes = std::to_array<Mistake>({
    {"misses-n-1", "uses the formula for n = 1 too, where the players start on one cell"},
    {"one-round-short", "does not count the last round"},
    {"one-round-over", "counts one round too many"},
    {"gives-up", "thinks that Eastred cannot force a catch from some n on"},
});

// Whether a solution with these mistakes could print `answer` for n. Where one that gives up
// begins to do so shows only across many answers.
inline bool could_answer(MistakeSet set, std::uint64_t n, std::int64_t answer) {
  const auto has = [&](MistakeRow row) { return (set & only(row)) != 0; };
  if (has(gives_up) && answer == -1) return true;
  const int off = (has(one_round_over) ? 1 : 0) - (has(one_round_short) ? 1 : 0);
  if (n == 1 && has(misses_n_1)) return answer == -1 + off;
  // With no round played, there may be none to miscount.
  return answer == static_cast<std::int64_t>(formula(n)) + off || (n == 1 && answer == 0);
}

}  // namespace evade::chase
