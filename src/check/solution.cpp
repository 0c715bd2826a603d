#include "check/solution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/advice.hpp"
#include "check/file_habits.hpp"
#include "check/snippets.hpp"
#include "check/stops.hpp"
#include "check/unset.hpp"
#include "check/warnings.hpp"
#include "render/assets.hpp"
#include "system/guard.hpp"

namespace evade::check {
namespace {

bool is_stop(const Finding& finding) { return finding.fault <= Fault::crash; }

Doubt doubt_after(const Scrutiny& scrutiny, const Report& report) {
  if (report.findings.empty()) return scrutiny.passed ? Doubt::none : Doubt::builds_differ;
  const Finding& leading = report.findings[0];
  if (scrutiny.passed || leading.fault == Fault::crash) return Doubt::builds_differ;
  if (is_stop(leading)) return Doubt::wrong_answers;
  const Run run = scrutiny.runner->run_once(leading.input, diagnose::Run::judged);
  return run.output.starts_with(leading.got) ? Doubt::wrong_answers : Doubt::builds_differ;
}

// A crash that needs several cases is seldom mended by a larger array.
void tell_build_up(Finding& finding, Runner& runner, const diagnose::Problem& problem) {
  const diagnose::Cases& cases = finding.cases;
  if (finding.fault != Fault::crash || cases.size() < 2) return;
  const auto middle = cases.begin() + std::ssize(cases) / 2;
  for (const diagnose::Cases& half :
       {diagnose::Cases(cases.begin(), middle), diagnose::Cases(middle, cases.end())}) {
    if (!runner.run_once(problem.file_text(half), diagnose::Run::judged).succeeded()) return;
  }
  finding.message += fmt::format(
      "\nNeither half of this input does that alone, so something carries over from one {} to the "
      "next. Unless it is meant to, look for what is not reset.",
      problem.facts.one);
}

void keep_only(const Finding& finding, diagnose::Diagnosis& diagnosis) {
  diagnosis = {{finding}, {}, {}, 0};
}

}  // namespace

Solution::Solution(const Request& request, const Source* source, Aim aim)
    : request_(request),
      source_(source),
      site_{workspace_, source != nullptr && !request.unconfined && guard_is_available()} {
  const bool is_native = source != nullptr && source->is_native();
  if (is_native) start_scrutiny(usual_standard(source->language), aim);
  Executable executable = source == nullptr ? from_anywhere(request.command, request.input_file)
                                            : build(*source, "ordinary", site_);
  if (is_native && executable.standard != usual_standard(source->language))
    start_scrutiny(executable.standard, aim);
  runner_.emplace(Runner::Setup{std::move(executable), limits_of(request, language()), "run",
                                request.input_file, source},
                  site_);
}

std::optional<Language> Solution::language() const {
  return source_ == nullptr ? std::nullopt : std::optional(source_->language);
}

diagnose::Settings Solution::settings() const {
  diagnose::Settings settings{.allowed = request_.allowed, .on_progress = request_.on_progress};
  if (language() == Language::java) settings.effort = diagnose::effort_for_java;
  if (scrutiny_) settings.effort = diagnose::effort_for_compiled;
  return settings;
}

void Solution::start_scrutiny(const std::string& standard, Aim aim) {
  scrutiny_.reset();
  is_moot_ = false;
  scrutiny_.emplace(site_, [this, standard, aim](const Site& site) {
    Scrutiny scrutiny = scrutinise(*source_, standard, aim, request_, site);
    is_moot_ = scrutiny.finding && !scrutiny.is_stack_overflow;
    return scrutiny;
  });
}

bool Solution::passes() {
  if (!diagnose::passes(*request_.problem, *runner_, settings())) return false;
  if (!scrutiny_) return true;
  const Scrutiny scrutiny = scrutiny_->take();
  if (!scrutiny.runner) return true;
  return scrutiny.passed &&
         !find_unset_value(*source_, *scrutiny.runner, Doubt::none, request_, site_);
}

void Solution::examine(Report& report) {
  bool is_right = false;
  try {
    runner_->site.cancel = &is_moot_;
    static_cast<diagnose::Diagnosis&>(report) =
        diagnose::diagnose(*request_.problem, *runner_, settings());
    is_right = report.findings.empty();
  } catch (const Cancelled&) {
    // A sanitizer has reported, and that silences all else.
  }
  runner_->site.cancel = nullptr;
  report.runs = runner_->runs;

  // A program that misses its file goes on with no input, and fails in any way at all.
  if (const auto habit = is_right ? std::nullopt : find_file_habit(*runner_, *request_.problem)) {
    scrutiny_.reset();
    keep_only(*habit, report);
  } else if (scrutiny_) {
    const std::string cpp98 =
        is_right && request_.wants_cpp98 ? remark_on_cpp98(*source_, site_) : "";
    add_scrutiny(scrutiny_->take(), report);
    if (report.findings.empty()) report.remarks.push_back(cpp98);
  } else if (source_ != nullptr) {
    for (Finding& finding : report.findings) {
      tell_quiet_exception(finding);
      tell_python_index(finding);
      if (finding.line) tell_build_up(finding, *runner_, *request_.problem);
    }
  }
  if (source_ != nullptr)
    report.remarks.push_back(remark_on_standard(*source_, setup().executable));
  report.slowest_run = runner_->slowest;
  report.peak_memory = runner_->peak_memory;
}

void Solution::add_scrutiny(Scrutiny scrutiny, Report& report) {
  const bool stops = std::any_of(report.findings.begin(), report.findings.end(), is_stop);
  if (!scrutiny.runner) {
    if (!stops || !scrutiny.was_too_slow) report.remarks.push_back(scrutiny.remark);
    return;
  }
  if (scrutiny.is_stack_overflow && !stops) return;
  Runner& sanitized = *scrutiny.runner;
  if (scrutiny.finding) {
    name_unset_value(*scrutiny.finding, *source_, sanitized, request_, site_);
    tell_build_up(*scrutiny.finding, sanitized, *request_.problem);
  } else {
    scrutiny.finding =
        find_unset_value(*source_, sanitized, doubt_after(scrutiny, report), request_, site_);
  }
  if (!scrutiny.finding) {
    if (report.findings.empty()) return;
    const Executable& built = sanitized.setup.executable;
    for (std::string& sentence : telling_warnings(built.warnings, built.file))
      report.remarks.push_back(std::move(sentence));
    return;
  }

  // What a program does after undefined behaviour says nothing of how its author read the rules.
  Finding& finding = *scrutiny.finding;
  const Run ordinary = runner_->run_once(finding.input, diagnose::Run::hurried);
  finding.got = ordinary.output.substr(0, 4096);
  if (ordinary.succeeded() && finding.got == finding.expected) {
    finding.message +=
        "\nYour answer here is right only by luck. On a judge it may be wrong, or the program may "
        "crash.";
  }
  keep_only(finding, report);
  report.runs = sanitized.runs;
}

// An exception that is caught and printed, or that ends only a thread, leaves the status at 0.
void Solution::tell_quiet_exception(Finding& finding) {
  if (finding.fault != Fault::too_few_answers) return;
  const Run run = runner_->run_once(finding.input, diagnose::Run::judged);
  std::optional<Stop> stop = read_exception(run.errors, *source_, setup().executable);
  if (!stop) return;
  stop->message += '\n' + finding.message;
  stop->errors = run.errors;
  reword(finding, *stop);
}

// Python's own message has neither the index nor the length.
void Solution::tell_python_index(Finding& finding) {
  if (!finding.line || !has(finding.errors, "IndexError")) return;
  Runner::Setup probe = setup();
  Command& command = probe.executable.command;
  command.insert(command.end() - 1, {"-c", std::string(asset("check/bad_index.py"))});
  const Run run = Runner(probe, site_).run_once(finding.input, diagnose::Run::judged);
  const std::vector<std::string_view> told = lines_of(after(run.errors, "\nbad index: "));
  if (told.size() != 3) return;
  const std::string sentence =
      fmt::format("uses {0:.60}[{1:.20}], but {0:.60} has {2}.", told[0], told[1],
                  places(number_at<std::uint64_t>(told[2]).value_or(0)));
  finding.message.replace(0, finding.message.find('\n'),
                          stop_at(finding.line, "", sentence).message);
}

}  // namespace evade::check
