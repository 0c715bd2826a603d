#include "check/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/shrink.hpp"
#include "check/theory.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

using Test = std::function<bool(const Observation&)>;

constexpr Seconds time_a_stage{2};

class Diagnosis {
 public:
  Diagnosis(Problem& problem, const Request& request, Candidate& candidate,
            Examination& examination, Report& report)
      : problem_(problem),
        request_(request),
        candidate_(candidate),
        examination_(examination),
        report_(report) {}

  void run() {
    std::optional<Finding> carry_over = find_carry_over();
    if (!carry_over && request_.allowed == 0 && lightest(is_wrong_, 1).empty()) return;
    request_.on_progress("naming the cause");
    const std::optional<MistakeSet> exact = settle_theory();
    const MistakeSet theory = exact ? *exact : near_theory(problem_, examination_.seen());

    // What no known mistake explains matters most, so it comes first.
    const std::size_t findings = report_.findings.size();
    if (!exact) report_unexplained(theory);
    for (std::size_t mistake = 0; mistake < problem_.facts.mistakes.size(); ++mistake) {
      if ((theory & only(mistake)) == 0) continue;
      if (exact) report_.mistakes.emplace_back(problem_.facts.mistakes[mistake].name);
      if ((request_.allowed & only(mistake)) == 0)
        report_mistake(mistake, theory, exact.has_value());
    }
    if (report_.findings.size() == findings) report_answer(is_wrong_, "");
    if (exact && carry_over) {
      carry_over->mistake = report_.mistakes.emplace_back(state_carries_over.name);
      carry_over->message += fmt::format("\nYour answers match a solver that {} ({}).",
                                         state_carries_over.habit, state_carries_over.name);
    }
    if (carry_over) report_.findings.push_back(std::move(*carry_over));
    if (!exact)
      std::ranges::for_each(report_.findings, [](Finding& finding) { finding.mistake.clear(); });
  }

 private:
  bool acceptable(const Observation& seen) {
    for (MistakeSet set = request_.allowed;; set = (set - 1) & request_.allowed) {
      if (problem_.fits(set, seen)) return true;
      if (set == 0) return false;
    }
  }

  // The indexes of up to `count` observations that pass the test, lightest first.
  std::vector<std::size_t> lightest(const Test& test, std::size_t count) const {
    const std::vector<Observation>& seen = examination_.seen();
    std::vector<std::pair<std::uint64_t, std::size_t>> found;
    for (std::size_t i = 0; i < seen.size(); ++i) {
      if (test(seen[i])) found.emplace_back(problem_.weight(seen[i].input), i);
    }
    std::ranges::sort(found);
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < found.size() && indexes.size() < count; ++i) {
      if (i == 0 || seen[found[i].second].input != seen[found[i - 1].second].input)
        indexes.push_back(found[i].second);
    }
    return indexes;
  }

  bool right_alone(const Case& input) {
    const Attempt alone = candidate_.ask({input});
    return !alone.seen.empty() && acceptable(alone.seen[0]);
  }

  // Looks for an answer that is wrong in a file and right alone. If there is one, the answers so
  // far say nothing sure about the rules, so they are gathered again a case to a file.
  std::optional<Finding> find_carry_over() {
    constexpr std::size_t most_retried = 30;
    const std::vector<std::size_t> wrong = lightest(is_wrong_, most_retried);
    if (wrong.empty() || !exact_theories(problem_, examination_.seen()).empty())
      return std::nullopt;
    const Trial trial = [&](Cases cases) -> std::optional<Attempt> {
      Attempt attempt = candidate_.attempt(std::move(cases));
      const auto first_wrong = std::find_if(attempt.seen.rbegin(), attempt.seen.rend(), is_wrong_);
      return attempt.cases.size() > 1 && first_wrong != attempt.seen.rend() &&
                     right_alone(first_wrong->input)
                 ? std::optional(std::move(attempt))
                 : std::nullopt;
    };
    // A file that fails twice running rules out a program that answers at random.
    const auto fails_steadily = [&](const Cases& file) {
      std::optional<Attempt> attempt = trial(file);
      return attempt && candidate_.attempt(file).run.output == attempt->run.output ? attempt
                                                                                   : std::nullopt;
    };
    std::optional<Attempt> failing;
    const Deadline deadline(time_a_stage / 4);
    for (auto index = wrong.begin(); !failing && index != wrong.end() && !deadline.passed();
         ++index) {
      if (right_alone(examination_.seen()[*index].input))
        failing = fails_steadily(examination_.file_up_to(*index));
    }
    if (!failing) return std::nullopt;

    const Attempt smallest = shrink_file(*failing, trial, problem_, Deadline(time_a_stage));
    const auto culprit = std::find_if(smallest.seen.rbegin(), smallest.seen.rend(), is_wrong_);
    Finding finding = candidate_.finding(
        Fault::wrong_answer, smallest,
        fmt::format("For {} number {}: {}\nGiven that one alone, you answer it rightly: look for "
                    "something that is not reset, or input that is read out of step.",
                    problem_.facts.one, smallest.seen.rend() - culprit, verdict_on(*culprit)));

    Cases again;
    for (const std::size_t index : wrong) again.push_back(examination_.seen()[index].input);
    // What carries over can mask another bug, so a share of the built cases goes again too.
    constexpr std::size_t built_cases = 500;
    for (std::size_t i = 0; i < std::min(built_cases, examination_.seen().size()); i += 3)
      again.push_back(examination_.seen()[i].input);
    examination_.isolate_cases();
    examination_.run(again, Deadline(time_a_stage));
    return finding;
  }

  // A theory may fit only because nothing tried tells it from a rival, so such cases are sought and
  // tried until it stops changing.
  std::optional<MistakeSet> settle_theory() {
    const Deadline deadline(time_a_stage);
    std::optional<MistakeSet> tested;
    for (;;) {
      std::vector<MistakeSet> rivals = exact_theories(problem_, examination_.seen());
      if (rivals.empty()) return std::nullopt;
      const MistakeSet theory = rivals[0];
      if (theory == tested || deadline.passed()) return theory;
      tested = theory;
      for (std::size_t mistake = 0; mistake < problem_.facts.mistakes.size(); ++mistake)
        rivals.push_back(theory ^ only(mistake));
      Cases telling;
      for (const MistakeSet rival : std::span(rivals).subspan(1)) {
        Cases more = problem_.telling_cases(theory, rival);
        if (examination_.isolated()) more.resize(std::min<std::size_t>(more.size(), 4));
        std::ranges::move(more, std::back_inserter(telling));
      }
      examination_.run(telling, deadline);
    }
  }

  // If it can, it shows a case that fails on a judge too: one that no forgiven mistake explains.
  void report_unexplained(MistakeSet theory) {
    const std::string claim = theory == 0 ? "No known mistake explains all your answers."
                                          : "No known mistake explains this answer.";
    for (const MistakeSet wider : {theory | forgiven_mistakes(problem_), theory}) {
      const Test unexplained = [&](const Observation& one) {
        return is_wrong_(one) && !problem_.fits(theory, one) && !problem_.fits(wider, one);
      };
      if (report_answer(unexplained, claim) != nullptr) return;
    }
  }

  void report_mistake(std::size_t mistake, MistakeSet theory, bool exact) {
    const std::vector<Observation>& seen = examination_.seen();
    const auto matches = static_cast<std::uint64_t>(std::ranges::count_if(
        seen, [&](const Observation& one) { return problem_.fits(theory, one); }));
    const Mistake& row = problem_.facts.mistakes[mistake];
    const MistakeSet others = theory & ~only(mistake);
    const std::string claim =
        fmt::format("On {} {} {} tried{}, your answers match a solver that {} ({}){}.",
                    exact ? "all" : grouped(matches) + " of the", grouped(seen.size()),
                    problem_.facts.many, examination_.isolated() ? " alone" : "", row.habit,
                    row.name, others == 0 ? "" : " and also " + habits(others));
    // Its own case is one that would be answered rightly, or at least otherwise, without it.
    const Test needs_it = [&](const Observation& one) {
      return is_wrong_(one) && problem_.fits(theory, one) && !problem_.fits(others, one);
    };
    const Test shows_it = [&](const Observation& one) {
      return is_wrong_(one) && problem_.fits(only(mistake), one);
    };
    const Test needs_only_it = [&](const Observation& one) {
      return needs_it(one) && shows_it(one);
    };
    Finding* finding = report_answer(needs_only_it, claim);
    if (finding == nullptr) finding = report_answer(needs_it, claim);
    if (finding == nullptr && exact) finding = report_answer(shows_it, claim);
    if (finding == nullptr) return;
    finding->mistake = row.name;
    finding->caveat = problem_.caveat(mistake);
  }

  // Reports the smallest case that passes the test, if there is any.
  Finding* report_answer(const Test& test, const std::string& claim) {
    constexpr std::size_t starting_points = 3;
    const std::vector<std::size_t> starts = lightest(test, starting_points);
    if (starts.empty()) return nullptr;
    const Deadline deadline(time_a_stage);
    std::optional<Attempt> smallest;
    for (const std::size_t start : starts) {
      if (smallest && deadline.passed()) break;
      Attempt alone = candidate_.ask({examination_.seen()[start].input});
      if (alone.seen.empty() || !test(alone.seen[0])) continue;
      alone = shrink_answer(std::move(alone), test, candidate_, problem_, deadline);
      if (!smallest || problem_.weight(alone.cases[0]) < problem_.weight(smallest->cases[0]))
        smallest = std::move(alone);
    }
    if (smallest)
      return &report_.findings.emplace_back(candidate_.finding(
          Fault::wrong_answer, *smallest, verdict_on(smallest->seen[0]) + '\n' + claim));

    Attempt as_seen{examination_.file_up_to(starts[0]), {}, {}, {}, {}};
    for (std::size_t i = starts[0] + 1 - as_seen.cases.size(); i <= starts[0]; ++i)
      as_seen.run.output += examination_.seen()[i].answer + '\n';
    return &report_.findings.emplace_back(candidate_.finding(
        Fault::wrong_answer, as_seen,
        fmt::format("For the last {}: {}\nThat did not happen again, so your answers may change "
                    "from run to run: look for a variable that is never set.",
                    problem_.facts.one, verdict_on(examination_.seen()[starts[0]]))));
  }

  std::string verdict_on(const Observation& seen) {
    const std::string right = problem_.answer(seen.input);
    if (problem_.looks_like_answer(seen.answer))
      return fmt::format("You print {:.40}; the answer is {}: {}.", seen.answer, right,
                         problem_.reason(seen.input));
    return fmt::format(R"(You print "{:.40}", which is not {}; the answer is {}.)", seen.answer,
                       problem_.facts.answers, right);
  }

  [[nodiscard]] std::string habits(MistakeSet set) const {
    std::vector<std::string_view> habits;
    for (std::size_t mistake = 0; mistake < problem_.facts.mistakes.size(); ++mistake) {
      if ((set & only(mistake)) != 0) habits.push_back(problem_.facts.mistakes[mistake].habit);
    }
    return fmt::format("{}", fmt::join(habits, " and "));
  }

  Problem& problem_;
  const Request& request_;
  Candidate& candidate_;
  Examination& examination_;
  Report& report_;
  Test is_wrong_ = [this](const Observation& seen) { return !acceptable(seen); };
};

}  // namespace

void diagnose(Problem& problem, const Request& request, Candidate& candidate,
              Examination& examination, Report& report) {
  Diagnosis(problem, request, candidate, examination, report).run();
}

}  // namespace evade::check
