#include "check/mending.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "check/marking.hpp"
#include "check/memory_errors.hpp"
#include "evade/error.hpp"

namespace evade::check {
namespace {

using repair::Verification;
using enum Verification::Result;

// The search holds its tests in memory, and runs them thousands of times.
constexpr std::size_t most_tests = 200;
constexpr std::uint64_t most_bytes_a_test = megabyte;
constexpr std::uint64_t most_bytes = 8 * megabyte;
// Wrong outputs are clues. They were not kept, so each costs a run.
constexpr std::size_t most_outputs = 6;

// `wrong_output` is what the source prints, if it fails the test.
repair::Test for_search(const Problem& problem, Test test,
                        const std::optional<std::string>& wrong_output) {
  repair::Test result{.input = test.input, .answer = test.answer, .judge = {}};
  result.fails = wrong_output.has_value();
  result.output = wrong_output.value_or("");
  result.judge = [&problem, test = std::move(test)](std::string_view output) {
    try {
      return problem.judge(test, output).marks;
    } catch (const Error&) {
      // An edit may print anything, and a checker need not expect that.
      return Marks(test.cases, false);
    }
  };
  return result;
}

std::vector<repair::Test> tests_for_search(const Problem& problem, Runner& runner,
                                           const Marksheet& marksheet,
                                           const std::vector<Finding>& findings) {
  std::vector<repair::Test> tests;
  std::set<std::string_view> shown;
  for (const Finding& finding : findings) {
    if (shown.insert(finding.test->input).second)
      tests.push_back(for_search(problem, *finding.test, finding.got));
  }
  std::uint64_t bytes = 0;
  std::size_t outputs = 0;
  for (const std::size_t index : by_size(problem)) {
    const std::uint64_t size = problem.listings()[index].bytes;
    bytes += size;
    if (tests.size() >= most_tests || size > most_bytes_a_test || bytes > most_bytes) break;
    Test test = problem.test(index);
    if (shown.contains(test.input)) continue;
    std::optional<std::string> wrong_output;
    if (!marksheet.empty() && !repair::all_right(marksheet[index])) {
      const Limits brief = hurried(runner.setup.limits, Seconds());
      wrong_output = ++outputs <= most_outputs ? runner.run_within(test.input, brief).output : "";
    }
    tests.push_back(for_search(problem, std::move(test), wrong_output));
  }
  std::ranges::stable_sort(tests, {}, [](const repair::Test& test) { return test.input.size(); });
  return tests;
}

std::size_t count_tried(const Marksheet& marksheet) {
  return static_cast<std::size_t>(
      std::ranges::count_if(marksheet, [](const Marks& marks) { return !marks.empty(); }));
}

// Holds changed sources against the source as it was given.
class Verifier {
 public:
  Verifier(const Request& request, Solution& given, Marksheet marksheet, Report& report)
      : request_(request),
        problem_(*request.problem),
        given_(given),
        before_(std::move(marksheet)),
        report_(report) {}

  Verification verify(const std::string& text) {
    const Source source{report_.source->name, report_.source->language, text};
    try {
      Solution changed(request_, &source, given_.runner().setup.limits, Depth::whole);
      Verification verification = verify_answers(changed.runner());
      if (verification.result != fails && verification.result != unchecked)
        verify_memory(changed, verification);
      return verification;
    } catch (const CompileError&) {
      return {fails};
    } catch (const Error&) {
      return {unchecked};  // as when a checker fails
    }
  }

 private:
  const Marksheet& before() {
    if (!before_.empty()) return before_;
    before_.resize(problem_.listings().size());
    mark_tests(problem_, given_.runner(), [&](MarkedTest& marked) {
      before_[marked.index] = marked.judgement.marks;
      return true;
    });
    return before_;
  }

  Verification verify_answers(Runner& changed) {
    Verification verification{passes};
    const std::optional<bool> passes_all = problem_.passes_all(changed);
    if (passes_all == true) return verification;
    Marksheet after(problem_.listings().size());
    const std::size_t unfinished = mark_tests(problem_, changed, [&](MarkedTest& marked) {
      const Marks& marks = after[marked.index] = marked.judgement.marks;
      if (marked.judgement.is_right()) return true;
      const Marks& earlier = before()[marked.index];
      const bool breaks_none = std::ranges::equal(earlier, marks, std::less_equal());
      verification.result = breaks_none ? mends_part : earlier.empty() ? unchecked : fails;
      if (marked.outcome.stop && breaks_none && verification.stops.empty())
        verification.stops.push_back(
            changed.explain(marked.test.input).value_or(*marked.outcome.stop));
      if (!breaks_none || !verification.counterexample)
        verification.counterexample =
            for_search(problem_, std::move(marked.test), marked.outcome.output);
      return breaks_none;
    });
    if (verification.result == fails || verification.result == unchecked) return verification;
    if (unfinished != 0) return {unchecked};
    if (verification.result == passes && passes_all == false) return {fails};
    return with_counts(std::move(verification), after);
  }

  Verification with_counts(Verification verification, const Marksheet& after) {
    std::size_t failing = 0;
    for (std::size_t index = 0; index < before_.size(); ++index) {
      // There may have been no time left for a generated test.
      if (after[index].empty() && !repair::all_right(before_[index])) return {unchecked};
      for (std::size_t i = 0; i < before_[index].size(); ++i) {
        if (before_[index][i]) continue;
        ++failing;
        if (after[index][i]) ++verification.mended;
      }
    }
    report_.failing_cases = failing;
    if (verification.result == mends_part)
      return verification.mended == 0 ? Verification{fails} : verification;
    const std::size_t tried = count_tried(after);
    report_.tests_passed_by_fix = std::min(report_.tests_passed_by_fix.value_or(tried), tried);
    return verification;
  }

  void verify_memory(Solution& changed, Verification& verification) {
    const SanitizerResult* result = changed.sanitizer_result();
    if (result == nullptr || !given_.sanitizer_result()->runner) return;
    const bool is_partial = verification.result == mends_part;
    if (!result->runner || result->watch_result.is_cut_short) {
      verification.result = unchecked;
      return;
    }
    // A program that is still wrong gives no sign that its two builds differ.
    if (is_partial && !result->watch_result.stopped_on) return;
    const std::optional<Finding> error =
        find_memory_error(changed, problem_, {}, [](const std::string&) {});
    if (!error) {
      if (result->watch_result.is_cut_short)
        verification.result = unchecked;
      else if (!is_partial && !result->watch_result.answers_right)
        verification.result = fails;
      return;
    }
    verification.stops.push_back(*error->stop);
    if (!verification.counterexample)
      verification.counterexample = for_search(problem_, *error->test, "");
    const bool had_other_faults = report_.findings.size() > 1;
    if (!had_other_faults || !was_there(*error))
      verification.result = fails;
    else if (!is_partial)
      verification.result = answers_pass;
  }

  bool was_there(const Finding& error) {
    const auto is_it = [&](const std::optional<Stop>& stop) {
      return stop && stop->kind == error.stop->kind && stop->variable == error.stop->variable;
    };
    if (!report_.findings[0].stop) return false;
    Runner& sanitized = *given_.sanitizer_result()->runner;
    // Only the source's first error has been told, but it may have others.
    if (!is_it(report_.findings[0].stop)) return is_it(sanitized.explain(error.test->input));
    return sanitized.run_within(error.test->input, sanitized.setup.limits).stop.has_value();
  }

  const Request& request_;
  const Problem& problem_;
  Solution& given_;
  Marksheet before_;
  Report& report_;
};

}  // namespace

void seek_repair(const Request& request, Solution& solution, Marksheet marksheet, Report& report) {
  const Problem& problem = *request.problem;
  std::vector<repair::Test> tests =
      tests_for_search(problem, solution.runner(), marksheet, report.findings);
  const auto failures = std::max(std::ranges::count_if(marksheet, std::not_fn(repair::all_right)),
                                 std::ranges::count(tests, true, &repair::Test::fails));
  const std::size_t tried = std::max(count_tried(marksheet), tests.size());
  Verifier verifier(request, solution, std::move(marksheet), report);
  repair::Request search{
      .setup = solution.runner().setup,
      .sandbox = solution.sandbox(),
      .tests = std::move(tests),
      .stops = {},
      .tests_in_all = tried + report.unfinished,
      // A program that hangs on one test is spared most of the others, which it may fail too.
      .failures_in_all = static_cast<std::size_t>(failures) + report.unfinished,
      .is_thorough = problem.facts().is_thorough,
      .carries_over = std::ranges::any_of(report.findings, &Finding::carries_over),
      .verify = [&](const std::string& text) { return verifier.verify(text); },
      .on_progress = request.on_progress,
      .shares_cores = !request.classmates.empty()};
  for (const Finding& finding : report.findings) {
    if (finding.stop) search.stops.push_back(*finding.stop);
  }

  report.repair = repair::find_repair(search);
}

}  // namespace evade::check
