#pragma once

#include <string>
#include <vector>

#include "check/build.hpp"
#include "diagnose/program.hpp"

namespace evade::check {

// Gives files to one built program.
class Runner final : public diagnose::Program {
 public:
  struct Setup {
    Executable executable;
    Limits limits;
    std::string folder;              // in the workspace, and no other runner's
    std::string input_file;          // if not empty, the input is there under this name too
    const Source* source = nullptr;  // none for a command
    Seconds most_for_long_file{4};
  };

  Runner(Setup given, const Site& where) : setup(std::move(given)), site(where) {}

  diagnose::Response run(const std::string& input, diagnose::Run kind) override;

  // Just one run, with the limits of its kind and these further variables.
  Run run_once(const std::string& input, diagnose::Run kind, const Command& environment = {});

  // Where the last run took place. Whatever is in it is the program's doing.
  [[nodiscard]] std::filesystem::path folder() const {
    return site.workspace.root() / setup.folder;
  }

  Setup setup;
  Site site;
  std::uint64_t runs = 0;
  Seconds slowest{};  // both over the judge-legal files
  std::uint64_t peak_memory = 0;

 private:
  [[nodiscard]] Limits limits_for(diagnose::Run kind) const;

  std::optional<Seconds> slowest_to_end_;
  bool to_terminal_ = false;
  bool known_to_be_slow_ = false;
};

}  // namespace evade::check
