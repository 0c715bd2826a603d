#include <algorithm>
#include <charconv>
#include <set>

#include "chase/explain/narrate.hpp"
#include "chase/generate/test_values.hpp"
#include "chase/mistakes/mistakes.hpp"
#include "check/problem.hpp"

namespace evade::check {
namespace {

using namespace chase;

std::uint64_t n_of(const Case& input) { return std::stoull(input); }

Cases as_cases(const Values& values) {
  Cases cases(values.size());
  std::ranges::transform(values, cases.begin(),
                         [](std::uint64_t n) { return std::to_string(n) + '\n'; });
  return cases;
}

class ChaseProblem final : public Problem {
 public:
  explicit ChaseProblem(std::uint64_t seed)
      : Problem({.one = "value of n",
                 .many = "values of n",
                 .answers = "a whole number",
                 .usual_file = "input.txt",
                 .most_cases = judge_max_count,
                 .judge_seconds = judge_seconds,
                 .judge_megabytes = judge_megabytes,
                 .mistakes = {mistakes.begin(), mistakes.end()},
                 .simplest = as_cases({1, 4})}),
        seed_(seed) {}

  std::vector<Cases> essential_files() override {
    return {as_cases(sample_values()),
            as_cases(values_between(1, 10)),
            as_cases(values_between(1, judge_max_count)),
            as_cases({judge_max_n}),
            as_cases(spread_values(judge_max_count, seed_)),
            as_cases(Values(judge_max_count, judge_max_n))};
  }

  // There are few enough values of n to try them all.
  Cases next_file() override {
    tried_up_to_ += judge_max_count;
    return tried_up_to_ > judge_max_n
               ? Cases{}
               : as_cases(values_between(tried_up_to_ - judge_max_count + 1, tried_up_to_));
  }

  Cases telling_cases(MistakeSet /*one*/, MistakeSet /*other*/) override {
    return as_cases(values_between(1, 3));
  }

  [[nodiscard]] std::string file_text(const Cases& cases) const override {
    std::string text = std::to_string(cases.size()) + '\n';
    for (const Case& input : cases) text += input;
    return text;
  }

  [[nodiscard]] bool looks_like_answer(std::string_view word) const override {
    if (word.starts_with('-')) word.remove_prefix(1);
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
  }

  std::string answer(const Case& input) override { return std::to_string(formula(n_of(input))); }

  [[nodiscard]] std::string reason(const Case& input) const override {
    if (n_of(input) == 1) return "the players start on one cell, so no round is played";
    const std::string strategy = describe_strategy(n_of(input));
    return strategy.substr(0, strategy.size() - 1);
  }

  bool fits(MistakeSet set, const Observation& seen) override {
    std::int64_t said = 0;
    std::from_chars(seen.answer.data(), seen.answer.data() + seen.answer.size(), said);
    return std::to_string(said) == seen.answer && could_answer(set, n_of(seen.input), said);
  }

  // One that gives up does so for every n from some point on.
  [[nodiscard]] bool fits_together(MistakeSet set,
                                   std::span<const Observation> seen) const override {
    if ((set & only(one_round_short)) != 0 && (set & only(one_round_over)) != 0) return false;
    if ((set & only(gives_up)) == 0) return true;
    std::uint64_t last_answered = 0;
    std::uint64_t first_given_up = UINT64_MAX;
    for (const Observation& one : seen) {
      const std::uint64_t n = n_of(one.input);
      if (one.answer != "-1")
        last_answered = std::max(last_answered, n);
      else if (!could_answer(set & ~only(gives_up), n, -1))
        first_given_up = std::min(first_given_up, n);
    }
    return last_answered < first_given_up;
  }

  [[nodiscard]] std::string caveat(std::size_t /*mistake*/) const override { return ""; }
  [[nodiscard]] std::uint64_t weight(const Case& input) const override { return n_of(input); }

  // The first few values, then ever smaller steps back, which close in on where a fault begins.
  [[nodiscard]] Cases lighter(const Case& input) const override {
    const std::uint64_t n = n_of(input);
    std::set<std::uint64_t> values;
    for (std::uint64_t small = 1; small < std::min<std::uint64_t>(n, 4); ++small)
      values.insert(small);
    for (std::uint64_t step = n / 2; step > 0; step /= 2) values.insert(n - step);
    return as_cases({values.begin(), values.end()});
  }

 private:
  std::uint64_t seed_;
  std::uint64_t tried_up_to_ = judge_max_count;
};

}  // namespace

std::unique_ptr<Problem> chase_problem(std::uint64_t seed) {
  return std::make_unique<ChaseProblem>(seed);
}

}  // namespace evade::check
