#include "check/memory_errors.hpp"

#include <algorithm>
#include <csignal>

#include "check/marking.hpp"
#include "run/unset.hpp"

namespace evade::check {
namespace {

Finding error_on(Test test, Stop stop) {
  return {.verdict = Verdict::runtime_error, .test = std::move(test), .stop = std::move(stop)};
}

std::optional<Finding> sanitizer_finding(Solution& solution, Runner& sanitized, const Test& test) {
  std::optional<Stop> stop = sanitized.explain(test.input);
  if (!stop)
    return error_on(test, {.kind = Stop::Kind::other_error,
                           .detail = Stop::Detail::not_repeated,
                           .by_sanitizer = true});

  const auto ordinary_stops = [&] { return solution.runner().run(test.input).stop.has_value(); };
  // The sanitizers take more time and more stack.
  const bool is_recursion = stop->kind == Stop::Kind::deep_recursion;
  if (stop->is_limit() || (is_recursion && !ordinary_stops())) {
    solution.sanitizer_result()->watch_result.is_cut_short = true;
    return std::nullopt;
  }
  // An end that they did not cause is the ordinary build's to tell, if it has that too.
  if (!is_recursion && !stop->by_sanitizer && ordinary_stops()) return std::nullopt;
  stop->by_sanitizer = true;
  return error_on(test, with_unset_value(*stop, sanitized, test.input));
}

Doubt doubt_after(const WatchResult& watch_result, Runner& sanitized,
                  const std::vector<Finding>& findings) {
  if (findings.empty()) return watch_result.answers_right ? Doubt::none : Doubt::builds_differ;
  const Finding& leading = findings[0];
  if (leading.verdict == Verdict::runtime_error) return Doubt::builds_differ;
  if (leading.verdict != Verdict::wrong_answer) return Doubt::wrong_answers;
  const Outcome outcome = sanitized.run_within(leading.test->input, sanitized.setup.limits);
  return outcome.output.starts_with(leading.got) ? Doubt::wrong_answers : Doubt::builds_differ;
}

bool is_of_unset_value(const Stop& stop) {
  return stop.kind == Stop::Kind::unset_value || stop.kind == Stop::Kind::missing_return;
}

}  // namespace

std::optional<Finding> find_memory_error(Solution& solution, const Problem& problem,
                                         const std::vector<Finding>& findings,
                                         const Progress& progress) {
  progress("looking for memory errors");
  if (std::ranges::count(findings, Verdict::time_limit, &Finding::verdict) != 0)
    solution.hurry_sanitizers();
  SanitizerResult* result = solution.sanitizer_result();
  if (result == nullptr || !result->runner) return std::nullopt;
  Runner& sanitized = *result->runner;
  if (result->watch_result.stopped_on)
    return sanitizer_finding(solution, sanitized, *result->watch_result.stopped_on);
  if (result->watch_result.is_cut_short) return std::nullopt;

  const auto probe =
      UnsetProbe::make(sanitized, doubt_after(result->watch_result, sanitized, findings));
  if (!probe) return std::nullopt;
  progress("looking for a variable with no value");
  const Limits& limits = sanitized.setup.limits;
  // The test that has failed is the likeliest to show it.
  for (const Finding& finding : findings) {
    if (finding.verdict >= Verdict::runtime_error &&
        probe->run_within(finding.test->input, limits).stop)
      return error_on(*finding.test, probe->explain(finding.test->input));
  }
  const WatchResult watch_result = problem.watch(watched(*probe, limits), Depth::quick);
  if (!watch_result.stopped_on) return std::nullopt;
  return error_on(*watch_result.stopped_on, probe->explain(watch_result.stopped_on->input));
}

void add_memory_error(Finding error, Solution& solution, const Problem& problem,
                      Assessment& assessment) {
  std::vector<Finding>& findings = assessment.findings;
  Runner& ordinary = solution.runner();
  const Outcome outcome = ordinary.run_within(
      error.test->input, hurried(ordinary.setup.limits, std::max(ordinary.slowest, Seconds(0.1))));
  error.got = outcome.output;
  if (!outcome.stop && problem.judge(*error.test, outcome.output).is_right()) {
    error.message =
        "Your answer here is right only by luck. On a judge it may be wrong, or the program may "
        "crash.";
  }

  Runner& sanitized = *solution.sanitizer_result()->runner;
  const auto has_the_error = [&](const Finding& finding) {
    const std::optional<Stop> stop =
        sanitized.run_within(finding.test->input, sanitized.setup.limits).stop;
    return stop && stop->by_sanitizer;
  };
  const auto is_explained = [&](const Finding& finding) {
    const bool is_crash = finding.verdict == Verdict::runtime_error;
    if (error.stop->kind == Stop::Kind::deep_recursion && finding.verdict == Verdict::memory_limit)
      return true;
    if (finding.test->input == error.test->input) return is_crash || is_of_unset_value(*error.stop);
    // An assertion or an exit status is more likely a fault of its own.
    return is_crash && finding.stop->kind == Stop::Kind::signal && finding.stop->code != SIGABRT &&
           has_the_error(finding);
  };
  if (std::erase_if(findings, is_explained) != 0) assessment.mistakes.clear();
  for (Finding& finding : findings) {
    if (finding.verdict < Verdict::runtime_error || !has_the_error(finding)) continue;
    // What a program does after undefined behaviour says nothing of how its author read the rules.
    if (!finding.mistake.empty()) finding.cause.clear();
    finding.claim = finding.mistake = finding.caveat = "";
    finding.message += finding.message.empty() ? "" : "\n";
    finding.message += "An error like the one above happens on this input too, so mend that first.";
    assessment.mistakes.clear();
  }
  findings.insert(findings.begin(), std::move(error));
}

}  // namespace evade::check
