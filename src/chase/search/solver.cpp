#include "chase/search/solver.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace evade::chase {
namespace {

constexpr std::size_t most_cells_in_a_plan = 6;
constexpr std::uint64_t first_effort = 200'000;

Value value_of(Bounds bounds) {
  if (bounds.lower > never_ends) return {Outcome::blocked};
  if (bounds.lower == never_ends)
    return {bounds.upper == never_ends ? Outcome::endless : Outcome::no_catch};
  Value value{bounds.lower == bounds.upper ? Outcome::caught : Outcome::unknown,
              static_cast<std::uint64_t>(rounds_to_catch(bounds.lower))};
  if (bounds.upper < any_catch) value.at_most = rounds_to_catch(bounds.upper);
  return value;
}

}  // namespace

Value Solver::settle(Goal goal) {
  if (root_.over()) return value_of({caught_now, caught_now});
  bounds_.lower = std::max(bounds_.lower, a_round_earlier(caught_now));
  try {
    if (!known_) {
      known_.emplace(root_, meter_);
      list_plans();
    }
    // Some positions yield to plans and some to search, so they take turns with growing effort.
    refresh();
    for (std::uint64_t effort = first_effort; !reached(goal); effort *= 2) {
      try_searches(goal, effort);
      try_plans(goal, effort);
    }
  } catch (const OutOfTime&) {
    if (known_) refresh();
  }
  return value_of(bounds_);
}

bool Solver::reached(Goal goal) const {
  return bounds_.lower >= bounds_.upper ||
         bounds_.lower > (goal == Goal::rounds ? any_catch : never_ends);
}

void Solver::refresh() {
  const Bounds known = known_->bounds(root_);
  bounds_ = {std::max(bounds_.lower, known.lower), std::min(bounds_.upper, known.upper)};
}

// A wall is a run of traps too wide for Eastred to step over. For each place where one could stand,
// the plan is the cells that it still lacks. Cells that Liola can never land on are left out.
void Solver::list_plans() {
  const Ring& ring = root_.ring();
  Cell spacing = ring.cells;  // Liola only ever lands on multiples of this from his start
  for (const Cell step : ring.rules.liola_steps) spacing = std::gcd(spacing, step);
  const Cell width = std::min(ring.rules.eastred_steps.back(), ring.cells);
  std::set<Plan> listed;
  for (Cell first = 0; first < ring.cells; ++first) {
    Plan plan;
    for (Cell distance = first; distance < first + width && plan.size() <= most_cells_in_a_plan;
         ++distance) {
      const Cell cell = ring.ahead(root_.liola(), distance);
      if (distance % spacing == 0 && !root_.trapped(cell) && cell != root_.liola())
        plan.push_back(cell);
    }
    if (!plan.empty() && plan.size() <= most_cells_in_a_plan && listed.insert(plan).second)
      untried_plans_.push_back(plan);
  }
  std::stable_sort(untried_plans_.begin(), untried_plans_.end(),
                   [](const Plan& a, const Plan& b) { return a.size() < b.size(); });
  std::reverse(untried_plans_.begin(), untried_plans_.end());
}

void Solver::try_plans(Goal goal, std::uint64_t effort) {
  while (!reached(goal) && !untried_plans_.empty() && spent_on_plans_ < 4 * effort) {
    const std::uint64_t before = meter_.work();
    const Plan& plan = untried_plans_.back();
    if (known_->lower.raise_to(planned_table(root_, known_->home, plan, meter_)))
      known_->plans.push_back(plan);
    untried_plans_.pop_back();
    spent_on_plans_ += meter_.work() - before;
    refresh();
  }
}

// The lower bound is often the true result, so a search for that comes first. A second search then
// halves the gap between the bounds.
void Solver::try_searches(Goal goal, std::uint64_t effort) {
  const auto ask = [&](Score threshold) {
    const bool answered = search(root_, threshold, effort, *known_, meter_);
    refresh();
    return answered;
  };
  for (bool progress = true; progress && !reached(goal);) {
    progress = ask(bounds_.lower);
    if (reached(goal) || bounds_.lower == never_ends) continue;
    progress |=
        ask(bounds_.upper >= any_catch ? any_catch : std::midpoint(bounds_.lower, bounds_.upper));
  }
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
