#include "check/solution.hpp"

#include "run/sanitized.hpp"
#include "system/guard.hpp"

namespace evade::check {
namespace {

Paths hidden_from(const Request& request) {
  Paths hidden = request.problem->facts().files;
  hidden.insert(hidden.end(), request.classmates.begin(), request.classmates.end());
  return hidden;
}

}  // namespace

Solution::Solution(const Request& request, const Source* source, const Limits& limits, Depth depth)
    : problem_(*request.problem),
      sandbox_{.workspace = workspace_,
               .guarded = source != nullptr && !request.unconfined && guard_is_available(),
               .hidden = hidden_from(request)} {
  Runner::Setup setup{{}, limits, "run", request.input_file, source};
  const bool is_native = source != nullptr && source->is_native();
  try {
    if (is_native) start_sanitizers(setup, usual_standard(source->language), depth);
    setup.executable = source == nullptr ? from_anywhere(request.command, request.input_file)
                                         : build(*source, "ordinary", sandbox_);
  } catch (...) {
    calls_off_sanitizers_ = true;
    throw;
  }
  if (is_native && setup.executable.standard != usual_standard(source->language))
    start_sanitizers(setup, setup.executable.standard, depth);
  runner_.emplace(std::move(setup), sandbox_);
}

void Solution::start_sanitizers(const Runner::Setup& plain, const std::string& standard,
                                Depth depth) {
  calls_off_sanitizers_ = true;
  sanitizers_ = {};
  calls_off_sanitizers_ = is_watching_ = false;
  Sandbox aside = sandbox_;
  aside.cancel = &calls_off_sanitizers_;
  sanitizers_ = std::async(std::launch::async, [this, plain, standard, aside, depth] {
    try {
      Runner runner = sanitized_runner(plain, standard, aside);
      const WatchResult watch_result = watch(runner, depth);
      return SanitizerResult{std::move(runner), "", watch_result};
    } catch (const SanitizersUnavailable& unavailable) {
      return SanitizerResult{.why_not = unavailable.why};
    }
  });
}

WatchResult Solution::watch(Runner& sanitized, Depth depth) {
  is_watching_ = true;
  try {
    return problem_.watch(watched(sanitized, sanitized.setup.limits), depth);
  } catch (const Cancelled&) {
    return {.is_cut_short = true};
  }
}

void Solution::hurry_sanitizers() {
  if (!sanitizers_.valid()) return;
  // The compiler is never called off: only a watch is, once it has had a whole second.
  for (bool was_watching = is_watching_;
       sanitizers_.wait_for(Seconds(1)) == std::future_status::timeout; was_watching = is_watching_)
    calls_off_sanitizers_ = was_watching;
  calls_off_sanitizers_ = false;
}

SanitizerResult* Solution::sanitizer_result() {
  if (sanitizers_.valid()) sanitizer_result_.emplace(sanitizers_.get());
  return sanitizer_result_ ? &*sanitizer_result_ : nullptr;
}

}  // namespace evade::check
