// A second build of C or C++, which stops at undefined behaviour that a judge may let pass by luck.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "check/check.hpp"
#include "check/runner.hpp"

namespace evade::check {

// What a function's variables hold until they are given a value.
enum class Filling { garbage, zeros };

// Nothing if it cannot be built. Its limits are the request's, with room for the sanitizers' needs.
std::unique_ptr<Runner> build_sanitized(const Source& source, const std::string& standard,
                                        Filling filling, const Request& request, const Site& site);

struct Scrutiny {
  std::unique_ptr<Runner> runner;  // none if the sanitizers are of no use, and `remark` may say why
  std::string remark{};
  bool was_too_slow = false;
  bool passed = false;  // every answer was right, and nothing was reported
  std::optional<Finding> finding{};
  // The sanitizers take more stack, so this counts only if the ordinary build stops too.
  bool is_stack_overflow = false;
};

enum class Aim { verdict, finding };

Scrutiny scrutinise(const Source& source, const std::string& standard, Aim aim,
                    const Request& request, const Site& site);

// Puts a stop's words in the finding.
void reword(Finding& finding, const diagnose::Stop& stop);

}  // namespace evade::check
