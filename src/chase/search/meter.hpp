#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "evade/chase/solve.hpp"

namespace evade::chase {

struct OutOfTime {};

// Counts work, in rough nanoseconds. Effort is shared out by this count and not by the clock, so a
// search takes the same course every time; the clock only ends it.
class Meter {
 public:
  explicit Meter(Budget budget) : budget_(std::move(budget)) {}

  [[nodiscard]] std::uint64_t work() const { return work_; }

  [[nodiscard]] std::chrono::duration<double> time_left() const {
    return budget_.time - (Clock::now() - start_);
  }

  // Throws `OutOfTime` once the budget has run out.
  void spend(std::uint64_t work) {
    work_ += work;
    if (work_ < next_look_) return;
    next_look_ = work_ + between_looks;
    if (time_left().count() <= 0) throw OutOfTime{};
    if (budget_.on_progress) budget_.on_progress();
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t between_looks = 200'000;

  Budget budget_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t work_ = 0;
  std::uint64_t next_look_ = between_looks;
};

}  // namespace evade::chase
