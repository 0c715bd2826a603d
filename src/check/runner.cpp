#include "check/runner.hpp"

#include <algorithm>

#include "check/stops.hpp"
#include "system/files.hpp"

namespace evade::check {

namespace {

using Kind = diagnose::Run;

// A crash comes last, perhaps after many debug lines.
std::string end_of(const std::string& errors) {
  constexpr std::size_t most_kept = 8 << 10;
  return errors.size() <= most_kept ? errors : "..." + errors.substr(errors.size() - most_kept);
}

}  // namespace

Limits Runner::limits_for(Kind kind) const {
  Limits limits = setup.limits;
  if (kind == Kind::long_file) {
    limits.time = std::min<Seconds>(limits.time * 2, setup.most_for_long_file);
    limits.sleep = std::min<Seconds>(limits.sleep, Seconds(2));
    limits.memory = std::max(limits.memory, 512 * megabyte);
  } else if (kind == Kind::hurried) {
    const Seconds enough = slowest_to_end_ ? Seconds(0.05) + 2 * *slowest_to_end_ : Seconds(0.25);
    limits.time = std::min(limits.time, enough);
    limits.sleep = std::min(limits.sleep, enough);
  }
  return limits;
}

Run Runner::run_once(const std::string& input, Kind kind, const Command& environment) {
  Launch launch = launch_of(setup.executable, site.workspace.empty_folder(setup.folder),
                            limits_for(kind), site);
  launch.environment = environment + launch.environment;
  launch.to_terminal = to_terminal_ && kind != Kind::long_file;
  launch.input = folder() += ".in";
  std::filesystem::remove(launch.input);  // Overwriting makes some file systems wait for the disk.
  write_scratch_file(launch.input, input);
  if (!setup.input_file.empty()) write_scratch_file(folder() / setup.input_file, input);

  Run run = run_process(launch);
  ++runs;
  if (kind == Kind::long_file) return run;
  if (!run.too_slow())
    slowest_to_end_ = std::max(slowest_to_end_.value_or(Seconds()), run.time + run.sleep);
  slowest = std::max(slowest, run.time);
  peak_memory = std::max(peak_memory, run.peak_memory);
  return run;
}

diagnose::Response Runner::run(const std::string& input, Kind kind) {
  Run run = run_once(input, kind);
  const bool floods = run.end == Run::End::too_much_output;
  if (floods) run.output.resize(std::min<std::size_t>(run.output.size(), 64 << 10));
  const bool must_repeat = run.too_slow() && kind == Kind::judged && !known_to_be_slow_;
  // A program that is stopped loses what it has not flushed. On a terminal it flushes every line.
  const bool lost_output = !run.succeeded() && !floods && !to_terminal_ && kind != Kind::long_file;
  if (must_repeat || lost_output) {
    to_terminal_ = true;
    Run again = run_once(input, kind);
    known_to_be_slow_ |= must_repeat && again.too_slow();
    if (run.too_slow() || (again.end == run.end && again.code == run.code)) run = std::move(again);
    to_terminal_ = !run.succeeded();
  }

  diagnose::Response response{std::move(run.output), {}, (run.time + run.sleep).count()};
  if (!run.succeeded()) {
    if (setup.source != nullptr && run.end == Run::End::exited)
      response.stop = read_exception(run.errors, *setup.source, setup.executable);
    if (!response.stop) response.stop = plain_stop(run, setup.limits);
    if (response.stop->fault == diagnose::Fault::crash) response.stop->errors = end_of(run.errors);
  }
  return response;
}

}  // namespace evade::check
