// The second part of the text: the fix, what else is known of the cause, and what was tried.
#include <fmt/format.h>

#include <algorithm>

#include "check/report/layout.hpp"
#include "check/report/report.hpp"
#include "escape/printable.hpp"
#include "text/lines.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

using Search = repair::Result::Search;
using Verified = repair::Verification::Result;

std::string place(const Report& report, int line) {
  return fmt::format("{}:{}", report.source->name, line);
}

// In Python the change may be to the indentation, so only what all the lines share is left out.
std::string as_diff(const std::vector<repair::Change>& changes) {
  std::size_t shared = std::string::npos;
  for (const repair::Change& change : changes) {
    shared = std::min(shared, change.old_text.find_first_not_of(" \t"));
    for (const std::string_view line : lines_of(change.new_text))
      shared = std::min(shared, line.find_first_not_of(" \t"));
  }
  std::string text;
  const auto add = [&](char sign, std::string_view line) {
    text += fmt::format("  {}  {}\n", sign,
                        printable(std::string(line.substr(std::min(shared, line.size())))));
  };
  for (const repair::Change& change : changes) {
    const std::vector<std::string_view> lines = lines_of(change.new_text);
    // A line that only gets a neighbour stays as it is.
    const auto kept = std::ranges::find(lines, change.old_text);
    if (kept == lines.end()) add('-', change.old_text);
    for (auto line = lines.begin(); line != lines.end(); ++line)
      add(line == kept ? ' ' : '+', *line);
  }
  return text;
}

// "line 8", or "lines 3, 8 and 9"
std::string lines_in(const std::vector<repair::Change>& changes) {
  std::vector<int> lines(changes.size());
  std::ranges::transform(changes, lines.begin(), &repair::Change::line);
  return (lines.size() == 1 ? "line " : "lines ") + list_of(lines, "and");
}

// What the changes do: exactly what was seen, and no more.
std::string effect_of(const Report& report, const Problem::Facts& facts) {
  const repair::Verification& verification = report.repair->verification;
  if (verification.result == Verified::mends_part) {
    return fmt::format("{} of your {} failing {} {}, and no other breaks",
                       grouped(verification.mended), grouped(report.failing_cases), facts.many,
                       verification.mended == 1 ? "passes" : "pass");
  }
  if (verification.result == Verified::answers_pass)
    return "every answer is right, but a runtime error that you had is still there";
  const std::size_t tests = report.tests_passed_by_fix.value_or(0);
  if (!facts.has_named_tests) return "every test passes";
  return tests == 1 ? "the 1 test passes" : fmt::format("all {} tests pass", grouped(tests));
}

std::string repair_as_text(const Report& report, const Problem::Facts& facts, std::size_t width) {
  const std::vector<repair::Step>& steps = report.repair->steps;
  const std::string effect = effect_of(report, facts);
  std::string text;
  for (const repair::Step& step : steps) {
    const std::string where =
        step.changes.empty() ? "" : place(report, step.changes[0].line) + ": ";
    text += paragraphs(where + step.slip, width);
    if (report.reveal != Reveal::fix) {
      for (const repair::Change& change : step.changes)
        text += source_line(report.source, change.line);
      continue;
    }
    const std::string lines = lines_in(step.changes);
    text += paragraphs(steps.size() == 1 ? fmt::format("With this change to {}, {}:", lines, effect)
                                         : fmt::format("Change {}:", lines),
                       width);
    text += as_diff(step.changes);
  }
  if (report.reveal != Reveal::fix)
    return text + paragraphs(fmt::format("With that mended, {}.", effect), width);
  if (steps.size() == 1) return text;
  return text + paragraphs(fmt::format("With these {} changes, {}.", steps.size(), effect), width);
}

// A fix shows the slip itself. A description may only happen to give the same answers, so it comes
// after that, and after any trap that the source has fallen into.
std::string causes_as_text(const Report& report, const Problem::Facts& facts, std::size_t width) {
  const bool has_steps = report.repair && !report.repair->steps.empty();
  std::string text;
  for (const Remark& remark : report.remarks) {
    if (!remark.cause.empty()) text += paragraphs(remark_in_words(remark, report), width);
  }
  for (const Finding& finding : report.findings) text += paragraphs(finding.claim, width);
  text += paragraphs(search_note(report), width);
  const auto tricky =
      std::ranges::find_if_not(report.findings, &std::string::empty, &Finding::trick);
  if (tricky != report.findings.end()) text += paragraphs(tricky->trick, width);
  return has_steps ? repair_as_text(report, facts, width) + (text.empty() ? "" : "\n") + text
                   : text;
}

std::string what_was_tried(const Report& report, const Problem& problem) {
  const Problem::Facts& facts = problem.facts();
  if (facts.has_named_tests || report.findings.empty()) return problem.origin(report.limits);
  if (report.runs == 0) return "";
  const std::string cases =
      fmt::format("{} {} in ", grouped(report.cases), report.cases == 1 ? facts.one : facts.many);
  return fmt::format("Tried {}{}, with seed {}.", report.cases == 0 ? "" : cases,
                     counted(report.runs, "run"), report.seed);
}

}  // namespace

std::string remark_in_words(const Remark& remark, const Report& report) {
  return remark.line ? place(report, *remark.line) + ": " + remark.text : remark.text;
}

std::string search_note(const Report& report) {
  if (!report.repair || is_mended(report)) return "";
  const repair::Result& repair = *report.repair;
  switch (repair.search) {
    case Search::skipped: return "No fix was sought, because " + repair.why + '.';
    case Search::cut_short:
      return "The search for a fix was cut short, because " + repair.why + '.';
    case Search::finished:
      return repair.steps.empty() ? "No small change was found that mends it." : "";
    case Search::too_few_tests: break;
  }
  const std::string hint =
      repair.suspect_line ? " Look at " + place(report, *repair.suspect_line) + " first." : "";
  return fmt::format("No fix is offered, because {} to tell a true one from a lucky one.{} {}",
                     repair.why, hint, how_to_get_tests);
}

std::string ending_as_text(const Report& report, const Request& request, std::size_t width) {
  const Problem& problem = *request.problem;
  std::string remarks;
  for (const Remark& remark : report.remarks) {
    if (remark.cause.empty()) remarks += paragraphs(remark_in_words(remark, report), width);
  }
  std::string text;
  for (const std::string& part : {causes_as_text(report, problem.facts(), width), remarks,
                                  paragraphs(what_was_tried(report, problem), width)}) {
    if (!part.empty()) text += '\n' + part;
  }
  return text;
}

}  // namespace evade::check
