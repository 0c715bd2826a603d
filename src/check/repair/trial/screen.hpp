#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "check/repair/edits/edit.hpp"
#include "check/repair/repair.hpp"

namespace evade::check::repair {

// The tests that an edit must pass before it is given the whole check. The first is the failure
// itself, which most edits leave as it is. The others grow, so that a wrong edit falls early.
class Screen {
 public:
  // Writes test i as i.in and i.ans in `folder`.
  explicit Screen(const FixRequest& request);

  const std::filesystem::path folder;

  // For each test, the steps after which a run counts as endless, if the solution as it is takes
  // `own_steps` on the first.
  [[nodiscard]] std::string limits(std::uint64_t own_steps) const;

 private:
  struct Test {
    std::uint64_t cases;
    std::uint64_t work;
  };

  void add(const diagnose::Cases& cases, const diagnose::Problem& problem);

  std::vector<Test> tests_;
};

Clues clues_in(const FixRequest& request);

}  // namespace evade::check::repair
