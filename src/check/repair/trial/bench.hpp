// Tries many edits with one build and one start. A driver in the solution's own language does the
// running: driver.c, driver.py or Driver.java. It reads the file `job`:
//
//     the most steps for each test of the screen, on one line
//     a line for each edit
//
// For each edit it prints the test that it fails. It prints -1 for one that passes them all, and
// stops. A test that an edit fails late moves forward.
//
// If the only edit is "0", it measures the solution as it is. It prints a line for each test: the
// test's number, or -1 if it passes, and then the steps that it took.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "check/repair/trial/screen.hpp"

namespace evade::check::repair {

class Bench {
 public:
  // Builds in `folder` of the workspace. Edits that do not compile are dropped.
  Bench(const FixRequest& request, const Tree& tree, const Screen& screen, const Site& site,
        std::string folder, std::vector<const Edit*> edits);

  // Whether the solution as it is fails here. If not, every harmless edit would pass.
  [[nodiscard]] bool shows_the_bug() const { return shows_the_bug_; }

  // The next edit that passes the screen, while its switch-offs do not. Null at the end, or when it
  // has taken too long.
  const Edit* next_survivor();

  // Of the CPU, in running.
  [[nodiscard]] Seconds time_spent() const { return spent_; }

 private:
  struct Outcome {
    int failed_test;
    std::uint64_t steps;
  };

  bool build(const Tree& tree);
  void build_native(const std::string& text, bool watchful, const std::string& headers);
  void build_java(const std::string& text);
  std::vector<Outcome> run(const std::string& job);
  std::vector<Outcome> run(std::span<const Edit* const> edits);
  bool may_only_switch_off(const Edit& edit);

  const FixRequest& request_;
  Site site_;
  std::string folder_;
  std::vector<const Edit*> edits_;
  std::map<const Edit*, std::string> settings_;  // of those, and of their switch-offs
  Executable driver_;
  std::string limits_;
  bool shows_the_bug_ = false;
  std::size_t next_ = 0;
  Seconds spent_{};
};

}  // namespace evade::check::repair
