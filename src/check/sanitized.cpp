#include "check/sanitized.hpp"

#include <map>
#include <utility>

#include "check/snippets.hpp"
#include "check/stops.hpp"
#include "diagnose/diagnosis.hpp"
#include "render/assets.hpp"
#include "system/files.hpp"

namespace evade::check {
namespace {

using Kind = diagnose::Run;

// Left out is what right programs do and no compiler punishes, such as `1 << 31` and `int a[0]`.
constexpr const char* sanitizers =
    "-fsanitize=address,bounds,bool,null,return,signed-integer-overflow,integer-divide-by-zero,"
    "shift-exponent";

// Turning addresses into lines takes ten times as long as a run, so it is done only once.
Command options_with(Filling filling, bool symbols) {
  const std::string common = symbols ? "symbolize=1" : "symbolize=0";
  return {"UBSAN_OPTIONS=print_stacktrace=1:" + common,
          "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
          "verify_asan_link_order=0:allow_addr2line=1:handle_abort=1:print_legend=0:"
          "detect_stack_use_after_return=0:quarantine_size_mb=16:" +
              common + (filling == Filling::zeros ? ":malloc_fill_byte=0" : "")};
}

struct CannotStart {};
struct TooSlow {
  bool essentials_done;  // The long file comes after them.
};

// Stops only where a sanitizer reports. All else is judged on the ordinary build.
class Watch final : public diagnose::Program {
 public:
  explicit Watch(Runner& runner) : runner_(runner) {}

  // The files are given twice, first for the answers and then for a stop, but run only once.
  diagnose::Response run(const std::string& input, Kind kind) override {
    const auto known = responses_.find(input);
    if (known != responses_.end()) return known->second;
    if (!has_reported_ && spent_ > runner_.setup.limits.time) throw TooSlow{had_long_file_};
    had_long_file_ |= kind == Kind::long_file;
    Run run = runner_.run_once(input, kind);
    spent_ += run.time + run.sleep;
    diagnose::Response response{std::move(run.output), {}, (run.time + run.sleep).count()};
    const std::string report = run.succeeded() ? "" : sanitizer_report_kind(run.errors);
    const bool passed_a_limit = run.end != Run::End::exited && run.end != Run::End::signalled;
    if (!report.empty())
      response.stop = Stop{.identity = report};
    else if (!run.succeeded() && has_any(run.errors, {"Sanitizer", "ASan", "shared libraries"}))
      throw CannotStart{};
    else if (passed_a_limit && kind != Kind::hurried)
      throw TooSlow{had_long_file_};
    has_reported_ |= !report.empty();
    if (kind != Kind::hurried) responses_.emplace(input, response);
    return response;
  }

 private:
  Runner& runner_;
  std::map<std::string, diagnose::Response> responses_;
  Seconds spent_{};
  bool has_reported_ = false;
  bool had_long_file_ = false;
};

}  // namespace

std::unique_ptr<Runner> build_sanitized(const Source& source, const std::string& standard,
                                        Filling filling, const Request& request, const Site& site) {
  const std::string folder = filling == Filling::zeros ? "zeroed" : "sanitized";
  const std::filesystem::path prelude =
      site.workspace.empty_folder(folder + "-prelude") / "prelude.h";
  write_scratch_file(prelude, asset("check/prelude.inc"));
  const Command flags{"-Og",
                      "-g1",
                      "-Wall",
                      "-Wempty-body",
                      sanitizers,
                      "-fno-sanitize-recover=all",
                      "-fno-common",
                      "-fno-omit-frame-pointer",
                      "-D_GLIBCXX_ASSERTIONS",
                      "-U_FORTIFY_SOURCE",
                      "-include",
                      prelude,
                      "-Wl,--wrap=gets,--wrap=_ZSt17__istream_extractRSiPcl"};
  const std::string fill = filling == Filling::zeros ? "zero" : "pattern";
  // g++ can fill variables only since version 12.
  for (const Command& more : {Command{"-ftrivial-auto-var-init=" + fill}, Command{}}) {
    try {
      Executable executable = build_native(source, standard, flags + more, folder, site);
      executable.environment = options_with(filling, false);
      Limits limits = limits_of(request, source.language);
      limits.time *= 3;
      limits.stack = std::min(2 * limits.stack, 1024 * megabyte);
      limits.memory = 4 * limits.memory + 512 * megabyte;
      return std::make_unique<Runner>(Runner::Setup{std::move(executable), limits, folder + "-run",
                                                    request.input_file, nullptr, Seconds(1.5)},
                                      site);
    } catch (const CompileError& error) {
      if (!has(error.messages, "auto-var-init")) break;
    }
  }
  return nullptr;
}

Scrutiny scrutinise(const Source& source, const std::string& standard, Aim aim,
                    const Request& request, const Site& site) {
  Scrutiny scrutiny{build_sanitized(source, standard, Filling::garbage, request, site)};
  const std::string so = ", so memory errors were not looked for.";
  if (!scrutiny.runner)
    return {nullptr, "The sanitizers cannot be built into your source here" + so};
  Runner& runner = *scrutiny.runner;
  const diagnose::Settings settings{diagnose::effort_for_sanitized, request.allowed};
  try {
    Watch watch(runner);
    scrutiny.passed = diagnose::passes(*request.problem, watch, settings);
    if (scrutiny.passed || aim == Aim::verdict) return scrutiny;
    scrutiny.finding = find_stop(*request.problem, watch, settings);
  } catch (const CannotStart&) {
    return {nullptr, "The sanitizers cannot start here" + so};
  } catch (const TooSlow& slow) {
    if (slow.essentials_done) return {};
    return {nullptr,
            "With the sanitizers your program takes too much time or memory, so the search for "
            "memory errors was cut short.",
            true};
  }
  if (!scrutiny.finding) return scrutiny;

  const Command without_symbols =
      std::exchange(runner.setup.executable.environment, options_with(Filling::garbage, true));
  const Run run = runner.run_once(scrutiny.finding->input, Kind::judged);
  runner.setup.executable.environment = without_symbols;
  std::optional<Stop> stop = read_sanitizer_report(run.errors, source, runner.setup.executable);
  if (!stop)
    stop = stop_at(std::nullopt, "memory error", "has a memory error, but not in every run.");
  if (request.verbose) stop->errors = run.errors;
  reword(*scrutiny.finding, *stop);
  scrutiny.is_stack_overflow = sanitizer_report_kind(run.errors) == "stack-overflow";
  return scrutiny;
}

void reword(Finding& finding, const Stop& stop) {
  finding.message = stop.message;
  finding.cause = stop.cause;
  finding.line = stop.line;
  finding.errors = stop.errors;
}

}  // namespace evade::check
