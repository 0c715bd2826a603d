#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "evade/umbrella/generate.hpp"
#include "umbrella/explain/survey.hpp"
#include "umbrella/generate/draft.hpp"
#include "umbrella/generate/grade.hpp"
#include "umbrella/mistakes/mistake.hpp"

namespace evade::umbrella {

// Single tries at a board that fills an order.
//
// They are limited by effort, not by the clock, so that a seed always gives the same levels. A unit
// of effort is roughly a nanosecond.
class Builder {
 public:
  // Both must outlive it. Throws `Error` for an unknown mistake.
  Builder(const Order& order, Random& random);

  void allow(std::uint64_t effort) { limit_ = spent_ + effort; }
  [[nodiscard]] bool is_tired() const { return spent_ >= limit_; }

  // Returns whether `board` now fills the order. `for_a_win` is only a wish.
  bool try_one(bool for_a_win);

  // Of the board that the latest try built.
  [[nodiscard]] bool won() const { return won_; }
  [[nodiscard]] bool lost_at_once() const { return !won_ && survey_.last_turn == 1; }

  Board board;

 private:
  bool take_a_showing_level();
  Size pick_size();
  bool hem_in_a_route(Size size);
  std::uint64_t routes_when_hemmed_in(const Route& route, Size size);
  void loosen();
  bool climb();
  void tidy();
  std::uint64_t count_routes();
  std::uint64_t distance();

  const Order& order_;
  Random& random_;
  std::optional<Mistake> mistake_;
  std::vector<Level> showing_;  // levels that the mistake gets wrong, not yet tried
  Survey survey_;
  std::optional<std::uint64_t> routes_;  // what this try aims for
  bool won_ = false;
  std::uint64_t spent_ = 0, limit_ = 0;
};

}  // namespace evade::umbrella
