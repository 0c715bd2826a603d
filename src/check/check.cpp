#include "check/check.hpp"

#include <algorithm>

#include "check/advice.hpp"
#include "check/snippets.hpp"
#include "check/solution.hpp"
#include "system/guard.hpp"

namespace evade::check {
namespace {

// Messages name the source's copy, which is gone by the time that anyone reads them.
std::string with_own_name(std::string_view messages, const std::string& copy,
                          const Source& source) {
  constexpr std::size_t most_kept = 16 << 10;
  std::string text;
  for (; !copy.empty() && has(messages, copy); messages = after(messages, copy))
    text += std::string(before(messages, copy)) + source.name;
  return text.append(messages).substr(0, most_kept);
}

Finding compile_finding(const CompileError& error, const Source& source) {
  const bool is_python = source.language == Language::python;
  const std::string_view first = is_python ? error.messages : line_with(error.messages, "error: ");
  return {.fault = Fault::compile_error,
          .message = "Your source does not compile.",
          .cause = "does not compile",
          .line = number_at(after(first, error.file + (is_python ? "\", line " : ":"))),
          .errors = with_own_name(error.messages, error.file, source)};
}

void add_general_remarks(const Request& request, Report& report) {
  std::vector<std::string>& remarks = report.remarks;
  if (report.source) {
    const std::string errors = report.findings.empty() ? "" : report.findings[0].errors;
    const std::vector<std::string> advice = advice_on(*report.source, errors);
    remarks.insert(remarks.begin(), advice.begin(), advice.end());
  }
  if (!request.input_file.empty()) {
    remarks.push_back("These judges give the input on standard input, and no file " +
                      request.input_file + ": read standard input when you submit.");
  }
  if (report.source && !request.unconfined && !guard_is_available()) {
    remarks.push_back("Your source ran without the guard on files and the network, because " +
                      why_no_guard() + '.');
  }
  std::erase(remarks, "");
}

std::optional<Fix> mend(const Source& source, const Solution& solution,
                        const std::vector<Finding>& findings, const Request& request) {
  const auto text_passes = [&](const std::string& text) {
    return passes(request, {source.name, source.language, text});
  };
  return find_fix({source, solution.setup().executable, solution.site(), solution.setup().limits,
                   request.input_file, *request.problem, request.allowed, findings, text_passes,
                   request.on_progress, request.shares_cores});
}

}  // namespace

Report check(const Request& request) {
  Report report;
  report.seed = request.seed;
  if (!request.source.empty()) report.source = read_source(request.source);
  const Source* source = report.source ? &*report.source : nullptr;
  std::optional<Solution> solution;
  try {
    request.on_progress("compiling");
    solution.emplace(request, source, Aim::finding);
    solution->examine(report);
    for (Finding& finding : report.findings) {
      if (source != nullptr)
        finding.errors = with_own_name(finding.errors, solution->setup().executable.file, *source);
    }
  } catch (const CompileError& error) {
    report.findings = {compile_finding(error, *report.source)};
  }
  add_general_remarks(request, report);
  request.on_findings(report);
  report.fix_sought = solution && source != nullptr && !request.no_fix && !report.findings.empty();
  if (report.fix_sought) report.fix = mend(*source, *solution, report.findings, request);
  return report;
}

bool passes(const Request& request, const Source& source) {
  Request quiet = request;
  quiet.on_progress = [](const std::string&) {};
  try {
    return Solution(quiet, &source, Aim::verdict).passes();
  } catch (const CompileError&) {
    return false;
  }
}

Limits limits_of(const Request& request, std::optional<Language> language) {
  const diagnose::Problem::Facts& judge = request.problem->facts;
  const bool is_native = language == Language::c || language == Language::cpp;
  const Seconds time = request.time_limit.value_or(Seconds(is_native ? judge.judge_seconds : 2));
  const std::uint64_t memory = request.memory_limit.value_or(
      static_cast<std::uint64_t>(is_native ? judge.judge_megabytes : 512) * megabyte);
  return {.time = time,
          .sleep = is_native ? 2 * time : time,
          .memory = memory,
          .stack = language && language != Language::java ? std::min(memory, 1024 * megabyte) : 0};
}

}  // namespace evade::check
