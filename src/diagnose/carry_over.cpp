#include <map>
#include <utility>

#include "diagnose/examination.hpp"
#include "diagnose/findings.hpp"
#include "diagnose/shrink.hpp"

namespace evade::diagnose {
namespace {

class CarryOverSearch {
 public:
  explicit CarryOverSearch(Examination& exam) : exam_(exam), game_(exam.game) {}

  std::optional<CarryOver> find() {
    const std::optional<Transcript> failing = find_failing_file();
    if (!failing) return std::nullopt;
    // What is never reset shows among cases of one size too. An index that leaves the level finds
    // something only where a larger level has been.
    const std::optional<Transcript> of_one_size = failing_file_of_one_size();
    const auto retry = [&](Cases cases) { return try_file(std::move(cases)); };
    const Transcript smallest = shrink_file(to_pair(of_one_size.value_or(*failing)), retry, exam_);
    const std::size_t culprit = last_wrong(smallest);
    const auto repeats = [&](std::size_t count) {
      Cases fewer = smallest.cases;
      fewer.resize(count);
      return same_answers(exam_.program.ask(fewer).seen, smallest.seen);
    };
    if (!repeats(smallest.cases.size())) return std::nullopt;  // It answers at random.

    // If the cause comes before, it is right in first place, and what follows makes no difference.
    Cases moved = smallest.cases;
    std::swap(moved[0], moved[culprit]);
    const Observations first = exam_.program.ask(moved).seen;
    const bool is_from_earlier =
        !first.empty() && !first[0].is_wrong && repeats(culprit) && repeats(culprit + 1);
    CarryOver found{wrong_answer_finding(smallest, culprit, game_), is_from_earlier, !of_one_size};
    found.finding.reasoning =
        "Given that one alone, your program answers it rightly. " + advice_on(smallest, found);

    // What carries over can mask another bug, so the wrong answers are asked for again too.
    Cases again;
    for (const auto& [input, right] : right_alone_) {
      if (!right) again.push_back(input);
    }
    for (const std::size_t wrong : lightest_wrong(few()))
      again.push_back(exam_.seen()[wrong].input);
    exam_.keep_cases_apart(std::move(again));
    return found;
  }

 private:
  [[nodiscard]] std::string advice_on(const Transcript& failing, const CarryOver& found) const {
    if (!found.is_from_earlier) {
      std::vector<std::string> right;
      for (const Case& input : failing.cases) right.push_back(game_.answer(input));
      return std::is_permutation(right.begin(), right.end(), failing.answers.begin(),
                                 failing.answers.end())
                 ? "Here it prints the right answers, but in another order."
                 : "So the rest of the input changes the answer.";
    }
    return std::string("So what came before it changes the answer. ") +
           (found.is_from_sizes
                ? "That was not seen among levels of one size, so look first for an index that "
                  "goes outside the level, where an earlier one still lies."
                : "Look for something that is not reset, or input that is read out of step.");
  }

  [[nodiscard]] std::size_t few() const { return exam_.settings.effort.runs_a_stage / 24 + 1; }

  [[nodiscard]] std::vector<std::size_t> lightest_wrong(std::size_t count) const {
    return lightest(exam_.seen(), &Observation::is_wrong, count, game_);
  }

  bool right_alone(const Case& input) {
    const auto [known, is_new] = right_alone_.try_emplace(input);
    if (is_new) {
      const Observations alone = exam_.program.ask({input}).seen;
      known->second = !alone.empty() && !alone[0].is_wrong;
    }
    return known->second;
  }

  std::optional<Transcript> try_file(Cases cases) {
    if (cases.size() == 1) return std::nullopt;
    Transcript run = exam_.program.ask(std::move(cases));
    if (!run.has_wrong_answer() || !right_alone(run.cases[last_wrong(run)])) return std::nullopt;
    return run;
  }

  // The wrong answers are asked for again, among other cases. Those that change are the first
  // suspects.
  std::optional<Transcript> find_failing_file() {
    const Observations& seen = exam_.seen();
    std::vector<std::size_t> suspects = lightest_wrong(game_.facts.most_cases);
    Cases again;
    for (const std::size_t suspect : suspects) again.push_back(seen[suspect].input);
    const Observations second = exam_.program.ask(again).seen;
    std::vector<std::size_t> changed;
    for (std::size_t i = 0; i < std::min(second.size(), suspects.size()); ++i) {
      if (second[i].answer != seen[suspects[i]].answer) changed.push_back(suspects[i]);
    }
    suspects.resize(std::min(suspects.size(), few()));
    changed.insert(changed.end(), suspects.begin(), suspects.end());

    const Budget budget = exam_.program.budget();
    for (const std::size_t suspect : changed) {
      if (exam_.program.has_spent(budget) || !right_alone(seen[suspect].input)) continue;
      std::size_t last = suspect;
      while (last + 1 < seen.size() && seen[last + 1].place != 0) ++last;
      for (const std::size_t end : {suspect, last}) {
        if (std::optional<Transcript> run = try_file(file_up_to(seen, end))) return run;
      }
    }
    return std::nullopt;
  }

  std::optional<Transcript> failing_file_of_one_size() {
    const Cases& simplest = game_.facts.simplest;
    for (Cases pair : {simplest, Cases{simplest[1], simplest[0]}}) {
      if (std::optional<Transcript> run = try_file(std::move(pair))) return run;
    }
    // The sizes are tried in the order of their lightest wrong answer.
    std::map<std::string_view, Cases> by_size;
    for (const Cases& file : game_.further_files(20'000)) {
      for (const Case& input : file) by_size[game_.size_of(input)].push_back(input);
    }
    const Budget budget = exam_.program.budget();
    for (const std::size_t wrong : lightest_wrong(500)) {
      const Case& culprit = exam_.seen()[wrong].input;
      auto size = by_size.extract(game_.size_of(culprit));
      if (!size || exam_.program.has_spent(budget)) continue;
      Cases& file = size.mapped();
      file.resize(std::min(file.size(), game_.facts.most_cases - 1));
      file.push_back(culprit);
      if (std::optional<Transcript> run = try_file(std::move(file))) return run;
    }
    return std::nullopt;
  }

  // Most often the case just before the wrong one is enough.
  Transcript to_pair(const Transcript& failing) {
    const std::size_t culprit = last_wrong(failing);
    if (culprit == 0) return failing;
    return try_file({failing.cases[culprit - 1], failing.cases[culprit]}).value_or(failing);
  }

  Examination& exam_;
  const Game& game_;
  std::map<Case, bool> right_alone_;
};

}  // namespace

std::optional<CarryOver> find_carry_over(Examination& exam) {
  return exam.first_wrong_run() && !exam.cases_are_apart() ? CarryOverSearch(exam).find()
                                                           : std::nullopt;
}

}  // namespace evade::diagnose
