#include "check/class/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "diagnose/reply.hpp"
#include "render/assets.hpp"
#include "render/styled_text.hpp"
#include "text/lower_case.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

constexpr std::size_t widest_name = 32;
constexpr std::size_t verdict_width = 13;

std::string on_one_line(const std::string& text) {
  std::string line = printable(text);
  std::replace_if(
      line.begin(), line.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return line;
}

// Columns on a terminal, where a Chinese character takes two. {fmt} knows that when it pads.
std::size_t columns_of(const std::string& text) {
  const std::size_t padding = fmt::formatted_size("{:{}}", text, widest_name) - text.size();
  return widest_name - padding;
}

std::string verdict_in(const Result& result) {
  return result.error.empty() ? verdict_of(result.report) : "not-checked";
}

std::string cause_of(const Finding& finding) {
  if (!finding.cause.empty()) return finding.cause;
  return finding.fault == Fault::wrong_answer ? ""
                                              : in_lower_case(std::string(heading(finding.fault)));
}

std::string cause_in(const Result& result) {
  if (!result.error.empty()) return result.error;
  std::vector<std::string> causes;
  for (const Finding& finding : result.report.findings) {
    if (!cause_of(finding).empty()) causes.push_back(cause_of(finding));
  }
  if (causes.empty() && !result.report.findings.empty())
    return result.report.fix ? "no known mistake, but a change to one line mends it"
                             : "no known mistake";
  return fmt::format("{}", fmt::join(causes, "; "));
}

std::string line_in(const Result& result) {
  for (const Finding& finding : result.report.findings) {
    if (finding.line) return std::to_string(*finding.line);
  }
  return result.report.fix ? std::to_string(result.report.fix->line) : "";
}

// The students who share a mistake or, where none is described, a kind of fault.
struct Group {
  std::string title;
  std::set<std::string> students;
  const Finding* example = nullptr;
};

std::vector<Group> groups_in(std::span<const Result> results) {
  std::map<std::string, Group> by_name;
  for (const Result& result : results) {
    for (const Finding& finding : result.report.findings) {
      const bool named = !finding.mistake.empty();
      std::string title(heading(finding.fault));
      if (finding.fault == Fault::wrong_answer) title += " with no known mistake";
      if (finding.fault == Fault::crash) title += ": " + finding.cause;
      Group& group = by_name[named ? finding.mistake : title];
      group.title = named ? finding.mistake + ": " + finding.cause : title;
      group.students.insert(result.source);
      if (group.example == nullptr || finding.input.size() < group.example->input.size())
        group.example = &finding;
    }
  }
  std::vector<Group> groups;
  groups.reserve(by_name.size());
  for (auto& [name, group] : by_name) groups.push_back(std::move(group));
  std::stable_sort(groups.begin(), groups.end(), [](const Group& a, const Group& b) {
    return a.students.size() > b.students.size();
  });
  return groups;
}

std::string for_the_board(const Finding& finding) {
  constexpr std::size_t most_cases = 3;
  if (finding.cases.empty()) return "";
  if (finding.cases.size() > most_cases)
    return "    It takes a file of " + counted(finding.cases.size(), "case") + " to show it.\n";
  std::string text;
  std::string_view answers = finding.expected;
  for (std::string_view lines : finding.cases) {
    while (!lines.empty()) text += fmt::format("    {}\n", diagnose::take_line(lines));
    text.insert(text.size() - 1,
                fmt::format("    (the answer is {})", diagnose::take_line(answers)));
  }
  return text;
}

// A spreadsheet runs a cell that begins like a formula, even in quotes, unless an apostrophe leads.
std::string csv_cell(const std::string& text) {
  const std::string cell = printable(text);
  const std::string_view start =
      std::string_view(cell).substr(std::min(cell.find_first_not_of(" \t\n"), cell.size()));
  std::string quoted = "\"";
  for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (start.starts_with(sign)) quoted += '\'';
  }
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

Table::Table(const Roster& roster, std::size_t width) : width_(width), skipped_(roster.skipped) {
  name_width_ = columns_of("solution");
  for (const std::string& source : roster.sources)
    name_width_ = std::max(name_width_, columns_of(on_one_line(source)));
}

std::string Table::row(const std::string& name, const std::string& verdict, const std::string& line,
                       const std::string& cause) const {
  constexpr std::size_t narrowest_cause = 24;
  const std::size_t indent = name_width_ + verdict_width + 10;
  const std::size_t room = std::max(width_, indent + narrowest_cause) - indent;
  std::string text =
      fmt::format("{:{}}  {:{}}  {:>4}  {}", on_one_line(name), name_width_, verdict, verdict_width,
                  line, fmt::join(wrap(on_one_line(cause), room), '\n' + std::string(indent, ' ')));
  return text.erase(text.find_last_not_of(' ') + 1) + '\n';
}

std::string Table::heading() const { return row("solution", "verdict", "line", "cause"); }

std::string Table::row(const Result& result) const {
  return row(result.source, verdict_in(result), line_in(result), cause_in(result));
}

std::string Table::summary(std::span<const Result> results, std::uint64_t seed) const {
  std::string text;
  for (const Group& group : groups_in(results)) {
    const std::string title = counted(group.students.size(), "solution") + ": " + group.title;
    text += fmt::format("\n{}\n", fmt::join(wrap(on_one_line(title), width_), "\n"));
    text += for_the_board(*group.example);
  }
  const auto accepted = std::count_if(results.begin(), results.end(), [](const Result& result) {
    return verdict_in(result) == "accepted";
  });
  text += fmt::format("\n{} of {} accepted, with seed {}.", accepted, results.size(), seed);
  if (skipped_ != 0) text += fmt::format(" Skipped {}.", counted(skipped_, "other file"));
  return text + '\n';
}

// The byte-order mark tells Excel that the file is UTF-8.
std::string as_csv(std::span<const Result> results) {
  std::string text = "\xEF\xBB\xBFsource,verdict,cause,line,mistakes,fix\r\n";
  for (const Result& result : results) {
    const Report& report = result.report;
    std::string fix = report.fix ? report.fix->new_text : "";
    fix.erase(0, fix.find_first_not_of(" \t"));
    text +=
        fmt::format("{},{},{},{},{},{}\r\n", csv_cell(result.source), verdict_in(result),
                    csv_cell(cause_in(result)), line_in(result),
                    csv_cell(fmt::format("{}", fmt::join(report.mistakes, " "))), csv_cell(fix));
  }
  return text;
}

std::string as_json(const Result& result) {
  if (result.error.empty()) return as_json(result.report);
  const nlohmann::ordered_json json{
      {"source", result.source}, {"verdict", verdict_in(result)}, {"error", result.error}};
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace evade::check
