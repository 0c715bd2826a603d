#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "check/check.hpp"
#include "render/assets.hpp"
#include "render/styled_text.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

using Json = nlohmann::ordered_json;

struct FaultNames {
  const char* kind;
  const char* verdict;
  const char* heading;
};

const FaultNames& names_of(Fault fault) {
  static constexpr auto names = std::to_array<FaultNames>({
      {"compile-error", "compile-error", "Compile error"},
      {"time-limit", "time-limit", "Time limit exceeded"},
      {"memory-limit", "memory-limit", "Memory limit exceeded"},
      {"output-limit", "output-limit", "Output limit exceeded"},
      {"crash", "runtime-error", "Runtime error"},
      {"wrong-answer", "wrong-answer", "Wrong answer"},
      {"debug-output", "wrong-answer", "Debug lines on standard output"},
      {"run-together", "wrong-answer", "Answers that run together"},
      {"too-few-answers", "wrong-answer", "Too few answers"},
      {"too-many-answers", "wrong-answer", "Too many answers"},
  });
  return names[static_cast<std::size_t>(fault)];
}

double megabytes(std::uint64_t bytes) { return static_cast<double>(bytes) / megabyte; }

std::string indented(const std::string& text, std::size_t most_lines) {
  std::istringstream lines(printable(text));
  std::string block;
  std::size_t count = 0;
  for (std::string line; std::getline(lines, line);) {
    if (++count <= most_lines) block += fmt::format("    {:.200}\n", line);
  }
  return count > most_lines
             ? block + fmt::format("    ... and {}\n", counted(count - most_lines, "more line"))
             : block;
}

std::string paragraphs(const std::string& text, std::size_t width) {
  std::istringstream parts(printable(text));
  std::string lines;
  for (std::string part; std::getline(parts, part);)
    lines += fmt::format("{}\n", fmt::join(wrap(part, width), "\n"));
  return lines;
}

std::string as_text(const Finding& finding, const Problem& problem, std::size_t width) {
  std::string text = names_of(finding.fault).heading;
  if (finding.fault == Fault::compile_error) return text + ":\n" + indented(finding.errors, 60);
  const bool one_case = finding.cases.size() == 1 && finding.fault == Fault::wrong_answer;
  text += fmt::format(". Smallest failing {}:\n", one_case ? problem.facts.one : "input");
  text += indented(one_case ? finding.cases[0] : finding.input, 40);
  if (!one_case) {
    text += "The right output:\n" + indented(finding.expected, 8);
    text += finding.got.empty() ? "You print nothing.\n" : "Yours:\n" + indented(finding.got, 8);
  }
  text += paragraphs(finding.message, width) + paragraphs(finding.caveat, width);
  return finding.errors.empty() ? text
                                : text + "Its standard error:\n" + indented(finding.errors, 30);
}

}  // namespace

std::string as_text(const Report& report, const Problem& problem, std::size_t width) {
  std::vector<std::string> parts;
  for (const Finding& finding : report.findings) parts.push_back(as_text(finding, problem, width));
  const Problem::Facts& facts = problem.facts;
  const std::string cases =
      fmt::format("{} {} in ", grouped(report.cases), report.cases == 1 ? facts.one : facts.many);
  const std::string tried = fmt::format("{}{}, with seed {}.", report.cases == 0 ? "" : cases,
                                        counted(report.runs, "run"), report.seed);
  if (report.findings.empty()) {
    const std::string memory = report.peak_memory == 0
                                   ? "too small to measure"
                                   : fmt::format("{:.1f} MB", megabytes(report.peak_memory));
    std::string text = fmt::format(
        "Accepted: {}\nSlowest run {:.3f} s (the judge allows {:g} s); peak memory {} (it allows "
        "{} MB).\n",
        tried, report.slowest_run.count(), facts.judge_seconds, memory, facts.judge_megabytes);
    if (!report.mistakes.empty())
      text += fmt::format("Your answers match a reading that you allowed: {}.",
                          fmt::join(report.mistakes, ", "));
    parts.push_back(paragraphs(text, width));
  } else if (report.runs != 0) {
    parts.push_back(paragraphs("Tried " + tried, width));
  }
  for (const std::string& remark : report.remarks) parts.push_back(paragraphs(remark, width));
  return fmt::format("{}", fmt::join(parts, "\n"));
}

std::string as_json(const Report& report) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json findings = Json::array();
  for (const Finding& finding : report.findings) {
    const FaultNames& names = names_of(finding.fault);
    const auto if_it_ran = [&](const std::string& text) {
      return finding.cases.empty() ? Json() : Json(text);
    };
    findings.push_back({{"verdict", names.verdict},
                        {"kind", names.kind},
                        {"mistake", or_null(finding.mistake)},
                        {"message", finding.message},
                        {"note", or_null(finding.caveat)},
                        {"input", if_it_ran(finding.input)},
                        {"expected", if_it_ran(finding.expected)},
                        {"got", if_it_ran(finding.got)},
                        {"stderr", or_null(finding.errors)}});
  }
  Json leading = findings.empty() ? Json{{"verdict", "accepted"}} : findings[0];
  Json json;
  for (const char* field : {"verdict", "input", "expected", "got"}) json[field] = leading[field];
  json.update(Json{{"mistakes", report.mistakes},
                   {"findings", findings},
                   {"remarks", report.remarks},
                   {"cases", report.cases},
                   {"runs", report.runs},
                   {"seed", report.seed},
                   {"slowest_seconds", report.slowest_run.count()},
                   {"peak_memory_mb", megabytes(report.peak_memory)}});
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace evade::check
