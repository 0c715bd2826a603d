#include "check/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "run/advice.hpp"
#include "run/warnings.hpp"
#include "source/traps.hpp"
#include "system/guard.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

void add_advice(Report& report) {
  const bool is_right = report.findings.empty();
  const syntax::Tree tree(report.source->text, report.source->language);
  std::set<const syntax::Trap*> told;
  for (const syntax::Sighting& sighting : sightings_in(tree)) {
    const syntax::Trap& trap = *sighting.kind;
    if ((trap.is_told_when_right || !is_right) && told.insert(&trap).second)
      report.remarks.push_back({std::string(trap.sentence),
                                std::string(trap.is_told_when_right ? "" : trap.cause),
                                sighting.line});
  }
  if (is_right) return;
  const Finding& leading = report.findings[0];
  if (leading.stop)
    report.remarks.push_back(
        {advice_on_errors(leading.stop->errors), "written for another system"});
  else
    report.remarks.push_back({advice_on_errors(leading.errors)});
}

void add_sanitizer_remarks(const SanitizerResult& result, Report& report) {
  const bool passes_a_limit = std::ranges::any_of(report.findings, [](const Finding& finding) {
    return finding.verdict < Verdict::runtime_error;
  });
  if (!result.runner) {
    report.remarks.push_back(
        {"Memory errors were not looked for, because " + result.why_not + '.'});
    return;
  }
  if (result.watch_result.is_cut_short && !passes_a_limit) {
    report.remarks.push_back(
        {"The search for memory errors was cut short, because it makes your "
         "program take too much time or memory."});
  }
  if (report.findings.empty() && !result.watch_result.answers_right) {
    report.remarks.push_back(
        {"Built in another way, your program gives a wrong answer. That is often a sign of a "
         "memory error, though none was found."});
  }
  if (report.findings.empty() || report.findings[0].stop) return;
  for (const TellingWarning& warning : telling_warnings(result.runner->setup.executable)) {
    // A trap on that line says the same.
    if (std::ranges::count(report.remarks, warning.line, &Remark::line) != 0) continue;
    report.remarks.push_back({fmt::format("The compiler warns that one line {}.", warning.sentence),
                              "a warning of the compiler", warning.line});
  }
}

void add_remarks_on_build(const Problem& problem, Solution& solution, Report& report) {
  const Source& source = *report.source;
  report.remarks.push_back({remark_on_standard(source, solution.runner().setup.executable)});
  if (!source.is_native()) return;
  add_sanitizer_remarks(*solution.sanitizer_result(), report);
  if (!report.findings.empty()) return;
  if (std::optional<Remark> remark = problem.remark_on(source, solution.sandbox()))
    report.remarks.push_back(*remark);
}

}  // namespace

void add_remarks(const Request& request, Solution* solution, Report& report) {
  std::vector<Remark>& remarks = report.remarks;
  if (report.source) add_advice(report);
  if (report.source && solution != nullptr)
    add_remarks_on_build(*request.problem, *solution, report);
  if (report.unfinished != 0) {
    remarks.push_back(
        {fmt::format("To spare you the wait, {} not given the whole time limit.",
                     report.unfinished == 1 ? "1 other test was"
                                            : counted(report.unfinished, "other test") + " were")});
  }
  if (!request.input_file.empty() && !request.problem->facts().has_named_tests) {
    remarks.push_back({"These judges give the input on standard input, and no file " +
                       request.input_file + ": read standard input when you submit."});
  }
  if (report.source && !request.unconfined && !guard_is_available()) {
    remarks.push_back({"Your source ran without the guard on files and the network, because " +
                       why_no_guard() + '.'});
  }
  if (report.source && !request.unconfined) remarks.push_back({remark_on_guard()});
  std::erase_if(remarks, [](const Remark& remark) { return remark.text.empty(); });
}

}  // namespace evade::check
