#pragma once

#include <optional>
#include <vector>

#include "chase/search/knowledge.hpp"
#include "evade/chase/solve.hpp"

namespace evade::chase {

// Proves the value of one position.
class Solver {
 public:
  // `rounds` is the judge's answer. `outcome` also tells blocked from endless.
  enum class Goal { rounds, outcome };

  // `root` is at the start of a round.
  Solver(Game root, const Budget& budget) : root_(std::move(root)), meter_(budget) {}

  // Works until the goal is reached or the budget runs out.
  Value settle(Goal goal);

  // Call it only after `settle` has found the rounds, and not for a game that is over.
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
