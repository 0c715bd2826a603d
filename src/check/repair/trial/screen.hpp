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

  // For each test, the steps after which a run counts as endless. The first is for the few tests
  // on which the solution is measured. The second goes by the steps that it took there, and leaves
  // out the last tests if they would take it past `budget`.
  [[nodiscard]] std::string limits_to_measure() const;
  [[nodiscard]] std::string limits(const std::vector<std::uint64_t>& own_steps,
                                   std::uint64_t budget) const;

 private:
  void add(const diagnose::Cases& cases, const diagnose::Problem& problem);
  [[nodiscard]] std::uint64_t allowance(std::size_t test) const;

  std::vector<std::uint64_t> work_;  // of each test
  std::uint64_t most_work_of_a_case_ = 0;
};

Clues clues_in(const FixRequest& request);

}  // namespace evade::check::repair
