#include "check/build.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "evade/error.hpp"
#include "evade/input.hpp"
#include "system/files.hpp"
#include "text/lower_case.hpp"

namespace evade::check {
namespace {

namespace fs = std::filesystem;

constexpr Seconds compile_time_limit{60};
constexpr std::uint64_t compile_memory_limit = 4096 * megabyte;

Command operator+(Command command, const Command& more) {
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

// The words of an environment variable, as `make` users write them.
Command words_of(const char* variable, const Command& otherwise) {
  const char* value = std::getenv(variable);
  std::istringstream text(value == nullptr ? "" : value);
  Command words;
  for (std::string word; text >> std::quoted(word);) words.push_back(word);
  return words.empty() ? otherwise : words;
}

// From the user's own folder, so that relative paths in flags and messages mean what they say.
void compile(const Command& command, const Workspace& workspace) {
  const Run run = workspace.run({.command = command,
                                 .folder = ".",
                                 .temporary_folder = workspace.root(),
                                 .time_limit = compile_time_limit,
                                 .memory_limit = compile_memory_limit});
  if (run.succeeded()) return;
  throw CompileError{
      run.output.substr(0, 4096) + run.errors +
      (run.end == Run::End::exited ? "" : "The compiler crashed, or ran out of time or memory.\n")};
}

Command build_native(const Command& compiler, const Command& flags, const fs::path& source,
                     const Workspace& workspace) {
  const std::string program = workspace.root() / "program";
  compile(compiler + Command{"-O2", "-DONLINE_JUDGE", "-o", program, source, "-xnone"} + flags +
              Command{"-lm"},
          workspace);
  return {program};
}

Command build_python(const fs::path& source, const Workspace& workspace) {
  const char* const check_syntax =
      "import sys; sys.tracebacklimit = 0; "
      "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
  compile({"python3", "-I", "-c", check_syntax, source}, workspace);
  return {"python3", "-B", fs::absolute(source)};
}

// The class that has a `main`, preferring the one that the file is named for.
std::string find_main_class(const fs::path& classes, const fs::path& preferred) {
  // A class file holds each of its names after two bytes of length.
  using namespace std::string_literals;
  std::vector<fs::path> found;
  for (const auto& entry : fs::recursive_directory_iterator(classes)) {
    const std::string bytes = entry.is_regular_file() ? read_file(entry.path()) : "";
    if (bytes.find("\0\4main"s) != std::string::npos &&
        bytes.find("([Ljava/lang/String;)V") != std::string::npos)
      found.push_back(entry.path());
  }
  if (found.empty())
    throw CompileError{"No class has a method `public static void main(String[] args)`.\n"};
  fs::path best = std::ranges::min(
      found, {}, [&](const fs::path& path) { return std::pair(path.stem() != preferred, path); });
  std::string name = best.replace_extension().lexically_relative(classes);
  std::ranges::replace(name, '/', '.');
  return name;
}

Command build_java(fs::path source, const Workspace& workspace) {
  const fs::path classes = workspace.empty_folder("classes");
  const Command javac{"javac",
                      "-J-Duser.language=en",
                      "-J-XX:-UsePerfData",
                      "-J-XX:TieredStopAtLevel=1",
                      "-encoding",
                      "UTF-8",
                      "-cp",
                      classes,
                      "-d",
                      classes};
  const auto compile_as = [&](const fs::path& name) {
    const std::string text = read_file(source);
    source = workspace.empty_folder("source") / name.filename();
    write_scratch_file(source, text);
    compile(javac + Command{source}, workspace);
  };
  try {
    if (source.extension() == ".java")
      compile(javac + Command{source}, workspace);
    else
      compile_as(source.stem() += ".java");
  } catch (const CompileError& error) {
    // A public class must be in a file of its own name, and the compiler says which that is.
    const std::string clue = "should be declared in a file named ";
    const std::size_t at = error.messages.find(clue);
    if (at == std::string::npos) throw;
    std::string name;
    std::istringstream(error.messages.substr(at + clue.size())) >> name;
    compile_as(name);
  }
  return {"java",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-XX:TieredStopAtLevel=1",
          "-Xmn32m",
          "-Xss64m",
          "-cp",
          classes,
          find_main_class(classes, source.stem())};
}

}  // namespace

Command build(const fs::path& source, const Workspace& workspace) {
  const fs::path path =
      source.string().starts_with('-') || source.string().starts_with('@') ? "." / source : source;
  Input::file(path).next_block();  // An unreadable file is no compile error.
  const std::string ending = in_lower_case(source.extension());
  if (source.extension() == ".c")
    return build_native(words_of("CC", {"cc"}), words_of("CFLAGS", {}), path, workspace);
  // By custom, a capital C is C++.
  if (ending == ".cpp" || ending == ".cc" || ending == ".cxx" || ending == ".c++" ||
      ending == ".c") {
    return build_native(words_of("CXX", {"c++"}) + Command{"-std=gnu++17", "-xc++"},
                        words_of("CXXFLAGS", {}), path, workspace);
  }
  if (ending == ".py") return build_python(path, workspace);
  if (ending == ".java") return build_java(path, workspace);
  throw Error("cannot tell the language of " + source.string() +
              "; expected a name ending in .c, .cpp, .py or .java. To check any other program, put "
              "its command after --");
}

Command from_anywhere(Command command, const std::string& input_file) {
  for (std::string& word : command) {
    std::error_code error;
    // A file that cannot be run must not hide a program of the same name on the PATH.
    const bool names_a_file =
        &word == command.data()
            ? word.find('/') != std::string::npos ||
                  (fs::is_regular_file(word, error) && access(word.c_str(), X_OK) == 0)
            : word != input_file && fs::exists(word, error);
    if (names_a_file) word = fs::absolute(word);
  }
  return command;
}

}  // namespace evade::check
