#pragma once

#include <atomic>
#include <string>

#include "check/source.hpp"
#include "system/process.hpp"
#include "system/workspace.hpp"

namespace evade::check {

// Where programs are built and run. Threads may share one, if each keeps to its own folders.
struct Site {
  const Workspace& workspace;
  bool guarded = true;
  const std::atomic<bool>* cancel = nullptr;
};

struct Executable {
  Command command;
  Paths needs{};  // what it reads outside the system's folders
  Command environment{};
  std::string file{};      // the source's copy, as the compiler and a traceback name it
  std::string standard{};  // of C or C++, such as "gnu++17"
  std::string warnings{};
};

struct CompileError {
  std::string messages;
  std::string file{};  // the source's copy, as they name it
};

// Builds a copy of the source in that folder of the workspace, as a judge would. C or C++ that does
// not compile under `usual_standard` is tried under others. Throws `CompileError`, or `Error` if
// there is no compiler.
Executable build(const Source& source, const std::string& folder, const Site& site);

std::string usual_standard(Language language);

// Builds C or C++ once, with these flags in place of -O2.
Executable build_native(const Source& source, const std::string& standard, const Command& flags,
                        const std::string& folder, const Site& site);

// Runs a compiler, which can write only to `folder`.
Run run_compiler(const Command& command, const std::filesystem::path& folder, const Site& site);

// The command that compiles Java into `folder`, but for the files to compile.
Command javac_command(const std::filesystem::path& folder);

// A run in `folder`, with no input yet.
Launch launch_of(const Executable& executable, const std::filesystem::path& folder,
                 const Limits& limits, const Site& site);

// A user's command as it must be to run from another folder: whatever names an existing file is
// made absolute, but for the `input_file` that the program is given there.
Executable from_anywhere(Command command, const std::string& input_file);

}  // namespace evade::check
