#include "check/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace evade::check {
namespace {

struct VerdictNames {
  const char* name;
  const char* heading;
};

const VerdictNames& names_of(Verdict verdict) {
  static constexpr auto names = std::to_array<VerdictNames>({
      {"compile-error", "Compile error"},
      {"time-limit", "Time limit exceeded"},
      {"memory-limit", "Memory limit exceeded"},
      {"output-limit", "Output limit exceeded"},
      {"runtime-error", "Runtime error"},
      {"wrong-answer", "Wrong answer"},
  });
  return names.at(static_cast<std::size_t>(verdict));
}

// A stop's sentences may quote an index or an exception's text, and so a part of the input.
void put_stop_in_words(Finding& finding, const std::optional<std::string>& file, bool is_secret) {
  const Stop& stop = *finding.stop;
  StopWords words = in_words(stop, file);
  // The program chooses its exit status, and the name of such an exception.
  if (is_secret && stop.kind == Stop::Kind::exit_status)
    words.cause = "an exit status other than 0";
  if (is_secret && stop.detail == Stop::Detail::uncaught_exception) words.cause = "an exception";
  const std::string place = file && stop.line ? fmt::format(", at {}:{}", *file, *stop.line) : "";
  const std::string message = is_secret ? "The cause: " + words.cause + place + '.' : words.message;
  finding.message = finding.message.empty() ? message : message + '\n' + finding.message;
  finding.cause = words.cause;
  finding.line = stop.line;
  finding.errors = stop.errors;
}

void hide_test(Finding& finding) {
  finding.test = {.name = finding.test->name, .input = "", .answer = "", .is_secret = true};
  finding.got = finding.difference = finding.errors = "";
}

// The step that cures a trap has told of it.
void drop_mended_remarks(Report& report) {
  for (const repair::Step& step : report.repair->steps) {
    std::erase_if(report.remarks, [&](const Remark& remark) {
      return remark.text == step.slip ||
             (!remark.cause.empty() && std::ranges::count(step.changes, remark.line.value_or(0),
                                                          &repair::Change::line) != 0);
    });
  }
}

void hold_back_lines(Report& report) {
  for (Finding& finding : report.findings) {
    if (finding.verdict == Verdict::compile_error) continue;
    finding.line.reset();
    finding.errors.clear();
  }
  for (Remark& remark : report.remarks) {
    if (!remark.cause.empty()) remark.line.reset();
  }
  if (report.repair) report.repair->suspect_line.reset();
}

void hold_back_causes(Report& report) {
  for (Finding& finding : report.findings) {
    if (finding.verdict == Verdict::compile_error) continue;
    finding.kind = finding.heading = finding.message = finding.cause = "";
    finding.claim = finding.mistake = finding.caveat = "";
  }
  if (!report.findings.empty()) report.mistakes.clear();
  std::erase_if(report.remarks, [](const Remark& remark) { return !remark.cause.empty(); });
}

// What is left of a step is its slip and, perhaps, its lines with no text.
void hold_back_changes(repair::Result& repair, Reveal reveal) {
  for (repair::Step& step : repair.steps) {
    if (reveal < Reveal::line) step.changes.clear();
    for (repair::Change& change : step.changes) change.new_text = change.old_text;
  }
}

}  // namespace

Report as_told(Report report, const Request& request) {
  const bool may_leak = request.hides_secrets && request.problem->facts().has_secrets &&
                        report.repair &&
                        std::ranges::any_of(report.repair->steps, &repair::Step::may_quote_tests);
  const Reveal reveal = report.reveal =
      std::min(request.reveal, may_leak ? Reveal::line : Reveal::fix);
  const std::optional<std::string> file =
      report.source && reveal >= Reveal::line ? std::optional(report.source->name) : std::nullopt;
  for (Finding& finding : report.findings) {
    const bool is_secret = request.hides_secrets && finding.test && finding.test->is_secret;
    if (finding.stop) put_stop_in_words(finding, file, is_secret);
    if (finding.stop && finding.stop->by_sanitizer && !request.verbose) finding.errors.clear();
    if (is_secret) hide_test(finding);
    if (reveal < Reveal::fix || request.no_fix) finding.trick.clear();
  }
  if (report.repair) drop_mended_remarks(report);
  if (reveal < Reveal::fix && report.repair) hold_back_changes(*report.repair, reveal);
  if (reveal < Reveal::line) hold_back_lines(report);
  if (reveal < Reveal::cause) hold_back_causes(report);
  return report;
}

std::string_view name_of(Verdict verdict) { return names_of(verdict).name; }

std::string verdict_name(const Report& report) {
  return report.findings.empty() ? "accepted" : names_of(report.findings[0].verdict).name;
}

std::string heading_of(const Finding& finding) {
  return finding.heading.empty() ? names_of(finding.verdict).heading : finding.heading;
}

std::optional<int> leading_line(const Report& report) {
  for (const Finding& finding : report.findings) {
    if (finding.line) return finding.line;
  }
  return repair_line(report);
}

std::optional<int> repair_line(const Report& report) {
  if (!report.repair) return std::nullopt;
  const std::vector<repair::Step>& steps = report.repair->steps;
  if (steps.empty() || steps[0].changes.empty()) return report.repair->suspect_line;
  return steps[0].changes[0].line;
}

bool is_mended(const Report& report) {
  return report.repair && !report.repair->steps.empty() &&
         report.repair->verification.result == repair::Verification::Result::passes;
}

std::optional<repair::Change> one_line_fix(const Report& report) {
  if (report.reveal != Reveal::fix || !is_mended(report)) return std::nullopt;
  const std::vector<repair::Step>& steps = report.repair->steps;
  if (steps.size() != 1 || steps[0].changes.size() != 1) return std::nullopt;
  return steps[0].changes[0];
}

}  // namespace evade::check
