// The steps of a check, in order.
#include "check/check.hpp"

#include <algorithm>

#include "check/file_habits.hpp"
#include "check/memory_errors.hpp"
#include "check/mending.hpp"
#include "check/remarks.hpp"
#include "text/words.hpp"

namespace evade::check {
namespace {

Finding compile_finding(const CompileError& error) {
  return {.verdict = Verdict::compile_error,
          .message = "Your source does not compile.",
          .cause = "does not compile",
          .line = error.line,
          .errors = error.messages};
}

// Finds the line and the names behind an exception. One that is caught and printed, or that ends
// only a thread, leaves the status at 0 and shows as answers that are missing.
void explain_exceptions(Runner& runner, std::vector<Finding>& findings) {
  for (Finding& finding : findings) {
    const bool ends_early = finding.verdict == Verdict::wrong_answer &&
                            count_words(finding.got) < count_words(finding.test->answer);
    if (finding.verdict != Verdict::runtime_error && !ends_early) continue;
    // The run that explains is slower, and may pass a limit that the judged one did not.
    const std::optional<Stop> stop = runner.explain(finding.test->input);
    if (stop && !stop->is_limit()) finding.stop = stop;
  }
}

Marksheet find_faults(const Request& request, Solution& solution, Report& report) {
  const Problem& problem = *request.problem;
  Runner& runner = solution.runner();
  Marksheet marksheet;
  static_cast<Assessment&>(report) =
      problem.examine(runner, request.hides_secrets, marksheet, request.on_progress);
  report.has_right_answers = report.findings.empty();
  report.runs = runner.runs;
  report.limits = runner.setup.limits;
  report.slowest_run = runner.slowest;
  report.peak_memory = runner.peak_memory;

  // A program that misses its file goes on with no input, and fails in any way at all.
  if (std::optional<Finding> habit =
          report.has_right_answers ? std::nullopt
                                   : find_file_habit(runner, problem, *report.findings[0].test)) {
    report.findings = {std::move(*habit)};
    report.mistakes.clear();
  } else if (report.source && !report.source->is_native()) {
    explain_exceptions(runner, report.findings);
  } else if (std::optional<Finding> error =
                 find_memory_error(solution, problem, report.findings, request.on_progress)) {
    add_memory_error(std::move(*error), solution, problem, report);
  }
  return marksheet;
}

bool wants_repair(const Request& request, const Report& report) {
  return report.source && !request.no_fix && request.reveal != Reveal::input &&
         !std::ranges::all_of(report.findings, &Finding::is_only_rounding);
}

}  // namespace

Report check(const Request& request) {
  Report report;
  report.seed = request.seed;
  if (!request.source.empty()) report.source = read_source(request.source);
  const Source* source = report.source ? &*report.source : nullptr;
  report.limits =
      request.problem->limits(source == nullptr ? std::nullopt : std::optional(source->language));

  std::optional<Solution> solution;
  Marksheet marksheet;
  try {
    request.on_progress("compiling");
    solution.emplace(request, source, report.limits, Depth::usual);
    marksheet = find_faults(request, *solution, report);
  } catch (const CompileError& error) {
    report.findings = {compile_finding(error)};
  }
  add_remarks(request, solution ? &*solution : nullptr, report);
  request.on_findings(report);
  if (solution && wants_repair(request, report))
    seek_repair(request, *solution, std::move(marksheet), report);
  return report;
}

}  // namespace evade::check
