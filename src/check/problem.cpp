// What a problem does with nothing but its listed tests.
#include "check/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "check/marking.hpp"
#include "check/patterns.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

// Keeps the smallest test of each verdict, and what all the wrong answers have in common.
class Collector {
 public:
  explicit Collector(bool hides_secrets) : hides_secrets_(hides_secrets) {}

  void add(MarkedTest& failed) {
    const std::optional<Stop>& stop = failed.outcome.stop;
    const Verdict verdict = stop ? verdict_of(*stop) : Verdict::wrong_answer;
    if (!stop) patterns_.narrow(failed.test, failed.outcome.output, failed.judgement.comparison);

    // The judge's verdict is that of the first test to fail, so the findings stay in that order.
    auto found = std::ranges::find(findings_, verdict, &Finding::verdict);
    if (found == findings_.end()) found = findings_.insert(found, {.verdict = verdict});
    ++found->tests;
    if (found->test && rank_of(*found->test) <= rank_of(failed.test)) return;
    *found = {.verdict = verdict,
              .tests = found->tests,
              .test = std::move(failed.test),
              .got = std::move(failed.outcome.output),
              .stop = stop};
    if (!stop) judgement_ = failed.judgement;
  }

  std::vector<Finding> findings(const Problem& problem) && {
    for (Finding& finding : findings_) {
      if (!finding.stop) {
        tell_difference(finding, finding.got, judgement_);
        patterns_.tell(finding);
      } else if (problem.facts().has_one_answer) {
        // A stop must not hide a wrong answer before it. The last line may have been cut off.
        const std::string_view lines =
            std::string_view(finding.got).substr(0, finding.got.rfind('\n') + 1);
        tell_difference(finding, lines, problem.judge(*finding.test, lines));
      }
    }
    return std::move(findings_);
  }

 private:
  [[nodiscard]] std::pair<bool, std::size_t> rank_of(const Test& test) const {
    return {hides_secrets_ && test.is_secret, test.input.size()};
  }

  static void tell_difference(Finding& finding, std::string_view output,
                              const Judgement& judgement) {
    if (!judgement.comparison) {
      finding.difference = judgement.complaint.empty()
                               ? "The checker rejects your output, and gives no reason."
                               : "The checker says: " + judgement.complaint;
      return;
    }
    const std::string& answer = finding.test->answer;
    const std::optional<Difference> difference =
        first_difference(answer, output, *judgement.comparison);
    if (!difference || (finding.stop && difference->in_output.empty())) return;
    finding.difference = in_words(*difference, answer, output);
    finding.output_line = line_of(output, difference->in_output);
    finding.answer_line = line_of(answer, difference->in_answer);
  }

  bool hides_secrets_;
  std::vector<Finding> findings_;
  Judgement judgement_;  // of the wrong answer that is kept
  Patterns patterns_;
};

}  // namespace

Verdict verdict_of(const Stop& stop) {
  switch (stop.kind) {
    case Stop::Kind::out_of_time:
    case Stop::Kind::asleep: return Verdict::time_limit;
    case Stop::Kind::out_of_memory: return Verdict::memory_limit;
    case Stop::Kind::too_much_output: return Verdict::output_limit;
    default: return Verdict::runtime_error;
  }
}

std::vector<std::size_t> by_size(const Problem& problem) {
  const std::vector<Listing>& listings = problem.listings();
  std::vector<std::size_t> order(listings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return listings[index].bytes; });
  return order;
}

Assessment Problem::examine(Runner& runner, bool hides_secrets, Marksheet& marksheet,
                            const Progress& progress) const {
  Assessment assessment;
  assessment.passed = 0;
  Collector collector(hides_secrets);
  marksheet.resize(listings().size());
  assessment.unfinished = mark_tests(*this, runner, [&](MarkedTest& marked) {
    progress(fmt::format("test {} of {}", grouped(marked.index + 1), grouped(marksheet.size())));
    marksheet[marked.index] = marked.judgement.marks;
    ++assessment.cases;
    if (marked.judgement.is_right())
      ++*assessment.passed;
    else
      collector.add(marked);
    return true;
  });
  assessment.cases += assessment.unfinished;
  assessment.findings = std::move(collector).findings(*this);
  return assessment;
}

WatchResult Problem::watch(const Watched& build, Depth depth) const {
  constexpr Seconds time_to_watch_generated{1.5};
  constexpr Seconds cost_of_a_watched_start{0.01};
  const Seconds most{depth == Depth::quick ? 1 : depth == Depth::usual ? 10 : 60};
  Seconds spent{};
  WatchResult watch_result;
  for (const std::size_t index : by_size(*this)) {
    if (listings()[index].is_generated && spent > time_to_watch_generated) continue;
    watch_result.is_cut_short = spent > most;
    if (watch_result.is_cut_short) break;
    Test next = test(index);
    Limits limits = build.limits;
    // Once the tests have proved slow, no run may go on long after the time for them all.
    if (spent > limits.time / 2) limits.time = std::min(limits.time, most - spent + Seconds(1));
    const Outcome outcome = build.run(next.input, limits);
    spent += outcome.time + outcome.sleep;
    if (listings()[index].is_generated) spent += cost_of_a_watched_start;
    if (!outcome.stop) {
      watch_result.answers_right =
          watch_result.answers_right && judge(next, outcome.output).is_right();
      continue;
    }
    watch_result.is_cut_short = outcome.stop->is_limit();
    if (watch_result.is_cut_short) break;
    // An exit status is most likely the program's own, so it counts only if nothing else is found.
    const bool is_own = outcome.stop->kind == Stop::Kind::exit_status;
    if (!is_own || !watch_result.stopped_on) watch_result.stopped_on = std::move(next);
    if (!is_own) break;
  }
  return watch_result;
}

}  // namespace evade::check
