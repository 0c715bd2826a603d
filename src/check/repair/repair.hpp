#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/build.hpp"
#include "diagnose/problem.hpp"
#include "evade/diagnose.hpp"

namespace evade::check {

// A change to one line, after which the whole check passes.
struct Fix {
  int line = 0;          // from 1
  std::string old_text;  // the whole line, without its ending or a byte-order mark
  std::string new_text;
};

struct FixRequest {
  const Source& source;
  const Executable& executable;  // its ordinary build
  const Site& site;
  Limits limits;           // of one run of it
  std::string input_file;  // that it reads in place of standard input, if any
  const diagnose::Problem& problem;
  const diagnose::Theory& allowed;
  const std::vector<diagnose::Finding>& findings;

  // Whether this text, built in the ordinary way, passes the whole check. One call at a time.
  std::function<bool(const std::string& text)> passes;

  // It may be called from another thread, one call at a time.
  std::function<void(const std::string&)> on_progress = [](const std::string&) {};

  // If so, no batch of edits is started before it is known to be needed.
  bool shares_cores = false;
};

// The likeliest small edit of one line that `passes`, if the search finds one within its budget.
// Its folders in the workspace have names that begin with "fix-". Throws `Interrupted`.
std::optional<Fix> find_fix(const FixRequest& request);

}  // namespace evade::check
