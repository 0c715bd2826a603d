// Results on one scale. Eastred wants the least, and Liola the greatest:
//
//   caught now < caught in 1 < in 2 < ... < endless < ... < blocked in 2 < in 1 < blocked now
//     -32767       -32766                      0                           32766      32767
#pragma once

#include <cstdint>

namespace evade::chase {

using Score = std::int16_t;

constexpr Score caught_now = -32767;
constexpr Score any_catch = -1;
constexpr Score never_ends = 0;
constexpr Score blocked_now = 32767;

constexpr int rounds_to_catch(Score score) { return score - caught_now; }

// The same result, seen from a round earlier: one more round to wait. It stops at -1 and +1, which
// mean a catch, or a block, after any number of rounds.
constexpr Score a_round_earlier(Score score) {
  return static_cast<Score>(score + (score < -1 ? 1 : 0) - (score > 1 ? 1 : 0));
}

constexpr Score a_round_later(Score score) {
  return static_cast<Score>(score - (score < -1 ? 1 : 0) + (score > 1 ? 1 : 0));
}

struct Bounds {
  Score lower = caught_now;
  Score upper = blocked_now;
};

}  // namespace evade::chase
