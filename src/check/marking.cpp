#include "check/marking.hpp"

#include <algorithm>
#include <utility>

namespace evade::check {
namespace {

constexpr Seconds time_for_generated{3};
// A run costs about this much beyond the program's own time.
constexpr Seconds cost_of_a_start{0.005};
constexpr std::size_t most_hurried_in_vain = 4;
constexpr std::size_t most_floods = 4;  // of output: each takes about as long as a time limit

bool is_out_of_time(const Outcome& outcome) { return outcome.stop && outcome.stop->is_too_slow(); }

Outcome run_in_full(const Problem& problem, Runner& runner, const Test& test) {
  Outcome outcome = runner.run(test.input);
  Limits& limits = runner.setup.limits;
  const std::optional<Seconds> whole =
      is_out_of_time(outcome) ? problem.whole_time_limit() : std::nullopt;
  if (!whole || *whole <= limits.time) return outcome;
  limits.sleep *= *whole / limits.time;
  limits.time = *whole;
  return runner.run(test.input);
}

}  // namespace

Limits hurried(Limits limits, std::optional<Seconds> slowest_to_end) {
  const Seconds enough = slowest_to_end ? Seconds(0.05) + 2 * *slowest_to_end : Seconds(0.25);
  limits.time = std::min(limits.time, enough);
  limits.sleep = std::min(limits.sleep, enough);
  return limits;
}

std::size_t mark_tests(const Problem& problem, Runner& runner,
                       const std::function<bool(MarkedTest&)>& take) {
  const std::vector<Listing>& listings = problem.listings();
  std::optional<Seconds> slowest_to_end;
  Seconds spent_on_generated{};
  bool is_known_slow = false;
  std::size_t unfinished = 0;
  std::size_t floods = 0;
  for (std::size_t index = 0; index < listings.size(); ++index) {
    const bool is_generated = listings[index].is_generated;
    if (is_generated && (is_known_slow || spent_on_generated > time_for_generated)) continue;
    if (unfinished >= most_hurried_in_vain || floods >= most_floods) {
      ++unfinished;
      continue;
    }
    MarkedTest marked{index, problem.test(index), {}};
    Outcome& outcome = marked.outcome;
    outcome = is_known_slow ? runner.run_within(marked.test.input,
                                                hurried(runner.setup.limits, slowest_to_end))
                            : run_in_full(problem, runner, marked.test);
    const Seconds taken = outcome.time + outcome.sleep;
    if (is_generated) spent_on_generated += taken + cost_of_a_start;
    if (outcome.stop && outcome.stop->kind == Stop::Kind::too_much_output) ++floods;
    if (!is_out_of_time(outcome)) {
      slowest_to_end = std::max(slowest_to_end.value_or(taken), taken);
    } else if (std::exchange(is_known_slow, true)) {
      ++unfinished;
      continue;
    }
    marked.judgement = outcome.stop ? Judgement{Marks(marked.test.cases, false)}
                                    : problem.judge(marked.test, outcome.output);
    if (!take(marked)) break;
  }
  return unfinished;
}

}  // namespace evade::check
