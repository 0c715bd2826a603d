// The report for a person. All that a source or its program wrote passes through `printable`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "check/check.hpp"
#include "check/snippets.hpp"
#include "render/assets.hpp"
#include "render/styled_text.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

using Facts = diagnose::Problem::Facts;

// Findings after the first are told in full only while the report still fits so many lines.
constexpr std::size_t screen = 30;

constexpr std::size_t all_lines = 1000;

std::string indented(std::string_view text, std::size_t most_lines) {
  const std::string safe = printable(std::string(text));
  const std::vector<std::string_view> lines = lines_of(safe);
  // Saying that one line is left out would take as much room as the line.
  const std::size_t shown = lines.size() <= most_lines + 1 ? lines.size() : most_lines;
  std::string block;
  for (std::size_t i = 0; i < shown; ++i)
    block += fmt::format("    {:.{}}\n", lines[i], most_lines == all_lines ? 1000 : 150);
  if (shown < lines.size())
    block += fmt::format("    ... and {}\n", counted(lines.size() - shown, "more line"));
  return block;
}

std::string paragraphs(const std::string& text, std::size_t width) {
  const std::string safe = printable(text);
  std::string lines;
  for (const std::string_view part : lines_of(safe))
    lines += fmt::format("{}\n", fmt::join(wrap(part, width), "\n"));
  return lines;
}

// The finding's line, and those that its first paragraph names.
std::string excerpt(const Finding& finding, const std::optional<Source>& source) {
  if (!finding.line || !source) return "";
  std::set<int> numbers{*finding.line};
  for (std::string_view rest = before(finding.message, "\n"); has(rest, " line ");) {
    rest = after(rest, " line ");
    numbers.insert(number_at(rest).value_or(0));
  }
  const std::vector<std::string_view> lines = lines_of(source->text);
  std::string text;
  for (const int number : numbers) {
    if (number < 1 || number > std::ssize(lines)) continue;
    const std::string_view line = trimmed(lines[static_cast<std::size_t>(number - 1)]);
    text += fmt::format("{:>6} | {:.150}\n", number, printable(std::string(line)));
  }
  return text;
}

// The first error is the one to mend, so any warnings before it are left out.
std::string compile_errors(std::string_view messages, bool verbose) {
  const std::size_t first = messages.find("error: ");
  if (!verbose && first != std::string_view::npos && has(messages.substr(0, first), "warning: "))
    messages.remove_prefix(messages.rfind('\n', first) + 1);
  return indented(messages, verbose ? all_lines : 12);
}

std::string_view last_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (lines.size() <= count) return text;
  return text.substr(static_cast<std::size_t>(lines[lines.size() - count].data() - text.data()));
}

std::string in_full(const Finding& finding, const Report& report, const Request& request,
                    std::size_t width) {
  std::string text(heading(finding.fault));
  if (finding.fault == Fault::compile_error)
    return text + ":\n" + compile_errors(finding.errors, request.verbose);
  const bool one_case = finding.cases.size() == 1 && finding.fault == Fault::wrong_answer;
  text += fmt::format(". Smallest failing {}:\n", one_case ? request.problem->facts.one : "input");
  const std::string& input = one_case ? finding.cases[0] : finding.input;
  constexpr std::size_t two_levels = 23;
  const bool is_long = lines_of(input).size() > two_levels;
  text += indented(input, is_long ? two_levels / 2 : two_levels);
  if (is_long && &finding == report.findings.data()) text += "    (--save FILE writes all of it)\n";
  // Where the line is known, or nothing was printed before a stop, the outputs would add nothing.
  if (!one_case && !finding.line && (finding.fault > Fault::crash || !finding.got.empty())) {
    text += "The right output:\n" + indented(finding.expected, 4);
    text += finding.got.empty() ? "You print nothing.\n" : "Yours:\n" + indented(finding.got, 4);
  }
  text += paragraphs(std::string(before(finding.message, "\n")), width) +
          excerpt(finding, report.source) +
          paragraphs(std::string(after(finding.message, "\n")), width) +
          paragraphs(finding.caveat, width);
  if (!finding.errors.empty() && request.verbose)
    text += "Its standard error:\n" + indented(finding.errors, all_lines);
  else if (!finding.errors.empty() && !finding.line)
    text += "Its standard error ends:\n" + indented(last_lines(finding.errors, 10), 10);
  return text;
}

std::string in_brief(const Finding& finding, std::size_t width) {
  const std::string_view gist =
      finding.cause.empty() ? before(finding.message, "\n") : finding.cause;
  return paragraphs(fmt::format("{} too: {}{}{}", heading(finding.fault), gist,
                                finding.mistake.empty() ? "" : " (" + finding.mistake + ')',
                                gist.ends_with('.') ? "" : "."),
                    width) +
         paragraphs(finding.caveat, width);
}

std::string what_was_tried(const Report& report, const Facts& facts) {
  const std::string cases =
      fmt::format("{} {} in ", grouped(report.cases), report.cases == 1 ? facts.one : facts.many);
  return fmt::format("{}{}, with seed {}.", report.cases == 0 ? "" : cases,
                     counted(report.runs, "run"), report.seed);
}

std::string acceptance(const Report& report, const Facts& facts) {
  const std::string memory =
      report.peak_memory == 0
          ? "too small to measure"
          : fmt::format("{:.1f} MB", static_cast<double>(report.peak_memory) / megabyte);
  std::string text = fmt::format(
      "Accepted: {}\nSlowest run {:.3f} s, peak memory {}; the judge allows {:g} s and {} MB.\n",
      what_was_tried(report, facts), report.slowest_run.count(), memory, facts.judge_seconds,
      facts.judge_megabytes);
  if (!report.mistakes.empty()) {
    text += fmt::format("Your answers match a reading that you allowed: {}.",
                        fmt::join(report.mistakes, ", "));
  }
  return text;
}

}  // namespace

std::string findings_as_text(const Report& report, const Request& request, std::size_t width) {
  if (report.findings.empty()) return paragraphs(acceptance(report, request.problem->facts), width);
  std::string text;
  bool left_out = false;
  for (const Finding& finding : report.findings) {
    const std::string more = (text.empty() ? "" : "\n") + in_full(finding, report, request, width);
    const bool fits = text.empty() || request.verbose || lines_of(text + more).size() <= screen;
    text += fits ? more : '\n' + in_brief(finding, width);
    left_out |= !fits;
  }
  return left_out ? text + "--verbose shows every finding in full.\n" : text;
}

std::string ending_as_text(const Report& report, const Request& request, std::size_t width) {
  std::string text;
  if (const std::optional<Fix>& fix = report.fix) {
    // In Python the change may be to the indentation, so only what both lines share is left out.
    const std::size_t shared =
        std::min(fix->old_text.find_first_not_of(" \t"), fix->new_text.find_first_not_of(" \t"));
    const auto shown = [&](const std::string& line) {
      return printable(line.substr(std::min(shared, line.size())));
    };
    text += fmt::format("\nWith this change to line {}, every test passes:\n  -  {}\n  +  {}\n",
                        fix->line, shown(fix->old_text), shown(fix->new_text));
  } else if (report.fix_sought) {
    text += "\nNo change to one line was found that makes every test pass.\n";
  }
  if (!report.remarks.empty()) text += '\n';
  for (const std::string& remark : report.remarks) text += paragraphs(remark, width);
  if (!report.findings.empty() && report.runs != 0)
    text += '\n' + paragraphs("Tried " + what_was_tried(report, request.problem->facts), width);
  return text;
}

}  // namespace evade::check
