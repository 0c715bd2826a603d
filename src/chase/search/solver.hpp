#pragma once

#include <optional>
#include <vector>

#include "chase/search/knowledge.hpp"
#include "evade/chase/solve.hpp"

namespace evade::chase {

// Proves the value of one position.
class Solver {
 public:
  enum class Goal { rounds, outcome };

  // `root` is at the start of a round, on a ring of at most `max_cells`.
  Solver(Game root, const Budget& budget) : root_(std::move(root)), meter_(budget) {}

  // Works until the goal is reached or the budget runs out.
  Value settle(Goal goal);

  // There is one once `settle` has found the rounds of a game that is not over.
  [[nodiscard]] const Knowledge& proof() const { return *known_; }

  void set_budget(const Budget& budget) { meter_ = Meter(budget); }

 private:
  [[nodiscard]] bool reached(Goal goal) const;
  void refresh();
  void list_plans();
  void try_plans(Goal goal, std::uint64_t effort);
  void try_searches(Goal goal, std::uint64_t effort);

  Game root_;
  Meter meter_;
  std::optional<Knowledge> known_;
  Bounds bounds_;
  std::vector<Plan> untried_plans_;  // the most promising last
  std::uint64_t spent_on_plans_ = 0;
};

}  // namespace evade::chase
