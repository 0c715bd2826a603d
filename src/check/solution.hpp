#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>

#include "check/check.hpp"
#include "check/sanitized.hpp"
#include "diagnose/diagnosis.hpp"

namespace evade::check {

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

// A source or command in a workspace of its own. C and C++ are built and run twice, side by side:
// as a judge would, and with the sanitizers.
class Solution {
 public:
  // `source` is null for the request's command. Throws `CompileError`.
  Solution(const Request& request, const Source* source, Aim aim);

  // Call one of these, once, as the aim was.
  bool passes();
  void examine(Report& report);

  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] const Runner::Setup& setup() const { return runner_->setup; }

 private:
  [[nodiscard]] std::optional<Language> language() const;
  [[nodiscard]] diagnose::Settings settings() const;
  void start_scrutiny(const std::string& standard, Aim aim);
  void add_scrutiny(Scrutiny scrutiny, Report& report);
  void tell_quiet_exception(Finding& finding);
  void tell_python_index(Finding& finding);

  const Request& request_;
  const Source* source_;
  Workspace workspace_;
  Site site_;
  std::atomic<bool> is_moot_ = false;  // set when a sanitizer reports, to call off the diagnosis
  std::optional<Runner> runner_;
  std::optional<SideJob<Scrutiny>> scrutiny_;
};

}  // namespace evade::check
