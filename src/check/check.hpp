#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/repair/repair.hpp"
#include "check/source.hpp"
#include "diagnose/problem.hpp"
#include "evade/diagnose.hpp"
#include "system/process.hpp"

namespace evade::check {

using diagnose::Fault;
using diagnose::Finding;

struct Report;

struct Request {
  std::shared_ptr<const diagnose::Problem> problem;
  std::uint64_t seed = 0;  // that of the problem
  std::string source;      // or, if that is empty:
  Command command;
  std::optional<Seconds> time_limit;  // by default, that of the language
  std::optional<std::uint64_t> memory_limit;
  std::string input_file;
  diagnose::Theory allowed;
  bool wants_cpp98 = false;  // whether the problem's home judge compiles nothing newer
  bool unconfined = false;
  bool no_fix = false;
  bool shares_cores = false;  // with other checks, so that none is idle
  bool verbose = false;       // keep the sanitizers' own reports

  // Either may be called from another thread.
  std::function<void(const std::string&)> on_progress = [](const std::string&) {};
  // Called once, when the findings are known and before a fix is sought.
  std::function<void(const Report&)> on_findings = [](const Report&) {};
};

struct Report : diagnose::Diagnosis {
  std::optional<Source> source;  // nothing for a command
  bool fix_sought = false;
  std::optional<Fix> fix;
  std::uint64_t runs = 0;
  std::uint64_t seed = 0;
  Seconds slowest_run{};
  std::uint64_t peak_memory = 0;
};

// Several threads may call this at once. Throws `Error` if the program cannot be read or started,
// and `Interrupted`.
Report check(const Request& request);

// Whether this source, in place of the request's, would be accepted. It gives up at the first
// fault.
bool passes(const Request& request, const Source& source);

// The limits of a run. A command has no language.
Limits limits_of(const Request& request, std::optional<Language> language);

// "accepted", "wrong-answer", "runtime-error" and so on.
std::string verdict_of(const Report& report);

// One line.
std::string as_json(const Report& report);

// The text comes in two parts, so that the first can be shown while a fix is sought.
std::string findings_as_text(const Report& report, const Request& request, std::size_t width);
std::string ending_as_text(const Report& report, const Request& request, std::size_t width);

}  // namespace evade::check
