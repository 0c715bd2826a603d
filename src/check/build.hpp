#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "system/workspace.hpp"

namespace evade::check {

using Command = std::vector<std::string>;

struct CompileError {
  std::string messages;
};

// Compiles a C, C++, Java or Python source into the workspace, and returns the command that runs
// it. Throws `CompileError`, or `Error` if the source or its compiler is not there.
Command build(const std::filesystem::path& source, const Workspace& workspace);

// The command as it must be to run from another folder: whatever names an existing file is made
// absolute, but for the `input_file` that the program is given there.
Command from_anywhere(Command command, const std::string& input_file);

}  // namespace evade::check
