#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "check/check.hpp"

namespace evade::check {

// What the build with the sanitizers showed.
struct SanitizerResult {
  std::optional<Runner> runner{};  // none if the sanitizers are of no use
  std::string why_not{};
  WatchResult watch_result{};
};

// A source or command, built in a workspace of its own. C and C++ are also built with the
// sanitizers, and that build starts on the tests at once, on another core.
class Solution {
 public:
  // `source` is null for the request's command. Throws `CompileError`.
  Solution(const Request& request, const Source* source, const Limits& limits, Depth depth);
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;
  ~Solution() { calls_off_sanitizers_ = true; }

  Runner& runner() { return *runner_; }
  [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }

  // Waits for it. Null unless this is C or C++.
  SanitizerResult* sanitizer_result();

  // Gives that build one more second on the tests, for a program that is known to be too slow.
  void hurry_sanitizers();

 private:
  void start_sanitizers(const Runner::Setup& plain, const std::string& standard, Depth depth);
  WatchResult watch(Runner& sanitized, Depth depth);

  // Each member outlives those below it, which may still use it.
  const Problem& problem_;
  Workspace workspace_;
  Sandbox sandbox_;
  std::optional<Runner> runner_;
  std::atomic<bool> calls_off_sanitizers_ = false;
  std::atomic<bool> is_watching_ = false;  // so that build is made, and is on the tests
  std::optional<SanitizerResult> sanitizer_result_;
  std::future<SanitizerResult> sanitizers_;
};

}  // namespace evade::check
