#include "check/check.hpp"

#include <algorithm>
#include <future>

#include "check/advice.hpp"
#include "check/file_habits.hpp"
#include "check/snippets.hpp"
#include "check/unset.hpp"
#include "check/warnings.hpp"
#include "diagnose/diagnosis.hpp"
#include "system/guard.hpp"

namespace evade::check {
namespace {

bool is_stop(const Finding& finding) { return finding.fault <= Fault::crash; }

// Work on another core, which is called off if its result is never taken.
template <typename Result>
class SideJob {
 public:
  SideJob(const Site& site, std::function<Result(const Site&)> work)
      : result_(std::async(std::launch::async, std::move(work),
                           Site{site.workspace, site.guarded, &cancel_})) {}
  SideJob(const SideJob&) = delete;
  SideJob& operator=(const SideJob&) = delete;
  ~SideJob() { cancel_ = true; }

  Result take() { return result_.get(); }

 private:
  std::atomic<bool> cancel_ = false;
  std::future<Result> result_;
};

// One source or command, from its build to its findings.
class Check {
 public:
  Check(const Request& request, const Source* source, Aim aim)
      : request_(request),
        source_(source),
        aim_(aim),
        site_{workspace_, source != nullptr && !request.unconfined && guard_is_available()} {}

  // Throws `CompileError`. The ordinary and the sanitized programs are built side by side.
  void prepare() {
    const bool is_native = source_ != nullptr && source_->is_native();
    if (is_native) start_scrutiny(usual_standard(source_->language));
    Executable executable = source_ == nullptr
                                ? from_anywhere(request_.command, request_.input_file)
                                : build(*source_, "ordinary", site_);
    if (is_native && executable.standard != usual_standard(source_->language))
      start_scrutiny(executable.standard);
    const Limits limits = limits_of(request_, language());
    runner_.emplace(
        Runner::Setup{std::move(executable), limits, "run", request_.input_file, source_},
        Site{workspace_, site_.guarded, &is_moot_});
  }

  bool passes() {
    if (!diagnose::passes(*request_.problem, *runner_, settings())) return false;
    if (!scrutiny_) return true;
    const Scrutiny scrutiny = scrutiny_->take();
    return !scrutiny.runner ||
           (scrutiny.passed &&
            !find_unset_value(*source_, *scrutiny.runner, false, false, request_, site_));
  }

  void examine(Report& report) {
    diagnose::Diagnosis& diagnosis = report;
    try {
      diagnosis = diagnose::diagnose(*request_.problem, *runner_, settings());
      report.runs = runner_->runs;
    } catch (const Cancelled&) {
      // The sanitizers have found something, and that silences all else.
    }
    std::optional<SideJob<std::string>> cpp98;
    if (request_.wants_cpp98 && source_ != nullptr && report.findings.empty() && !is_moot_)
      cpp98.emplace(site_, [this](const Site& site) { return remark_on_cpp98(*source_, site); });
    if (scrutiny_) add_undefined_behaviour(scrutiny_->take(), report);
    report.slowest_run = runner_->slowest;
    report.peak_memory = runner_->peak_memory;

    if (!report.findings.empty()) {
      if (std::optional<Finding> habit = find_file_habit(*runner_, *request_.problem))
        diagnosis = {{*habit}, {}, {}, 0};
    } else if (cpp98) {
      report.remarks.push_back(cpp98->take());
    }
    if (source_ != nullptr) report.remarks.push_back(remark_on_standard(*source_, executable()));
  }

  [[nodiscard]] const Executable& executable() const { return runner_->setup.executable; }

 private:
  [[nodiscard]] std::optional<Language> language() const {
    return source_ == nullptr ? std::nullopt : std::optional(source_->language);
  }

  [[nodiscard]] diagnose::Settings settings() const {
    diagnose::Settings settings{.allowed = request_.allowed, .on_progress = request_.on_progress};
    if (language() == Language::java) settings.effort = diagnose::effort_for_java;
    if (scrutiny_) settings.effort = diagnose::effort_for_compiled;
    return settings;
  }

  void start_scrutiny(const std::string& standard) {
    scrutiny_.reset();
    is_moot_ = false;
    scrutiny_.emplace(site_, [this, standard](const Site& site) {
      Scrutiny scrutiny = scrutinise(*source_, standard, aim_, request_, site);
      is_moot_ = scrutiny.finding && !scrutiny.is_stack_overflow;
      return scrutiny;
    });
  }

  // What a program does after undefined behaviour says nothing of how its author read the rules.
  void add_undefined_behaviour(Scrutiny scrutiny, Report& report) {
    is_moot_ = false;
    const bool stops = std::any_of(report.findings.begin(), report.findings.end(), is_stop);
    if (!scrutiny.runner) {
      if (!stops || has(scrutiny.remark, " here,")) report.remarks.push_back(scrutiny.remark);
      return;
    }
    Runner& sanitized = *scrutiny.runner;
    if (scrutiny.is_stack_overflow && !stops) return;
    if (!scrutiny.finding) {
      const bool is_wrong = !scrutiny.passed || !report.findings.empty();
      scrutiny.finding = find_unset_value(*source_, sanitized, is_wrong,
                                          builds_differ(scrutiny, report), request_, site_);
    }
    if (!scrutiny.finding) return add_warnings(sanitized.setup.executable, report);

    Finding& finding = *scrutiny.finding;
    const Run ordinary = runner_->run_once(finding.input, diagnose::Run::hurried);
    finding.got = ordinary.output.substr(0, 4096);
    if (ordinary.succeeded() && finding.got == finding.expected) {
      finding.message +=
          "\nYour answer here is right only by luck. With another compiler, or on a "
          "judge, it may be wrong or the program may crash.";
    }
    static_cast<diagnose::Diagnosis&>(report) = {{finding}, {}, {}, 0};
    report.runs = sanitized.runs;
  }

  static bool builds_differ(const Scrutiny& scrutiny, const Report& report) {
    if (report.findings.empty() || scrutiny.passed)
      return report.findings.empty() != scrutiny.passed;
    const Finding& leading = report.findings[0];
    return !is_stop(leading) && !scrutiny.runner->run_once(leading.input, diagnose::Run::judged)
                                     .output.starts_with(leading.got);
  }

  static void add_warnings(const Executable& sanitized, Report& report) {
    if (report.findings.empty()) return;
    std::size_t room = 2;
    for (const Warning& warning : read_warnings(sanitized.warnings, sanitized.file)) {
      const std::optional<std::string> sentence = in_plain_words(warning);
      if (!sentence || room == 0 ||
          std::count(report.remarks.begin(), report.remarks.end(), *sentence) != 0)
        continue;
      report.remarks.push_back(*sentence);
      --room;
    }
  }

  const Request& request_;
  const Source* source_;
  Aim aim_;
  Workspace workspace_;
  Site site_;
  std::atomic<bool> is_moot_ = false;  // calls off the ordinary runs
  std::optional<Runner> runner_;
  std::optional<SideJob<Scrutiny>> scrutiny_;
};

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

}  // namespace

Report check(const Request& request) {
  Report report;
  report.seed = request.seed;
  if (!request.source.empty()) report.source = read_source(request.source);
  const Source* source = report.source ? &*report.source : nullptr;
  Check check(request, source, Aim::finding);
  try {
    request.on_progress("compiling");
    check.prepare();
    check.examine(report);
    for (Finding& finding : report.findings) {
      if (source != nullptr)
        finding.errors = with_own_name(finding.errors, check.executable().file, *source);
    }
  } catch (const CompileError& error) {
    report.findings = {compile_finding(error, *report.source)};
  }
  add_general_remarks(request, report);
  request.on_findings(report);
  return report;
}

bool passes(const Request& request, const Source& source) {
  Request quiet = request;
  quiet.on_progress = [](const std::string&) {};
  Check check(quiet, &source, Aim::verdict);
  try {
    check.prepare();
  } catch (const CompileError&) {
    return false;
  }
  return check.passes();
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
