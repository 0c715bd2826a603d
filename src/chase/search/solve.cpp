#include "evade/chase/solve.hpp"

#include "chase/limits.hpp"
#include "chase/search/solver.hpp"

namespace evade::chase {

std::uint64_t rounds_from_start(std::uint64_t n) {
  check_n(n);
  return formula(n);
}

std::optional<std::int64_t> Value::rounds() const {
  if (outcome == Outcome::unknown) return std::nullopt;
  return outcome == Outcome::caught ? static_cast<std::int64_t>(at_least) : -1;
}

Value solve(const Position& position, const Budget& budget) {
  if (const std::uint64_t n = official_n(position))
    return {Outcome::caught, formula(n), formula(n)};
  return Solver(Game(position), budget).settle(Solver::Goal::rounds);
}

}  // namespace evade::chase
