#pragma once

#include <filesystem>

#include "system/interrupt.hpp"
#include "system/process.hpp"

namespace evade::check {

// A private folder to compile and run in. It goes with this object, after Ctrl-C too.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }

  // A folder in it with nothing left from any earlier use.
  [[nodiscard]] std::filesystem::path empty_folder(const char* name) const;

  [[nodiscard]] Run run(const Launch& launch) const { return run_process(launch, descendants_); }

 private:
  InterruptGuard guard_;
  Descendants descendants_;
  std::filesystem::path root_;
};

}  // namespace evade::check
