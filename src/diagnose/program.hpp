// All that diagnosis knows of a solution: give it a file, and see what comes back.
#pragma once

#include <optional>
#include <string>

#include "evade/diagnose.hpp"

namespace evade::diagnose {

// Why a run did not end well.
struct Stop {
  Fault fault = Fault::crash;
  std::string identity{};  // the same for two stops with one cause, such as "signal 11"
  std::string message{};   // plain sentences for the student
  std::string cause{};     // the same in a few words, for a table
  std::optional<int> line{};
  std::string errors{};  // its standard error, if that is worth showing
};

struct Response {
  std::string output;
  std::optional<Stop> stop{};
  double seconds = 0;  // what the run cost; a slow program is given fewer runs
};

enum class Run {
  // A judge-legal file under the full limits. A time limit is reported only if it repeats.
  judged,
  // A judge-legal file, while a failure is shrunk. It may be stopped as soon as it looks endless.
  hurried,
  // Thousands of cases in one file, with limits to match. A stop here is never a verdict.
  long_file,
};

class Program {
 public:
  virtual ~Program() = default;
  virtual Response run(const std::string& input, Run kind) = 0;
};

}  // namespace evade::diagnose
