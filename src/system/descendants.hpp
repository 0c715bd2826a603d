#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>

namespace evade::check {

// The processes that descend from this one, even those that leave their group or outlive their
// parent. Those that were there beforehand, such as a shell's `>(tee log)`, are left alone.
class Descendants {
 public:
  Descendants();

  [[nodiscard]] std::uint64_t resident_bytes() const;
  void end_all() const;

 private:
  std::set<pid_t> strangers_;
};

// The memory that a forked child starts with, and that so counts towards its peak.
std::uint64_t inherited_bytes();

}  // namespace evade::check
