#include "check/class/roster.hpp"

#include <algorithm>
#include <filesystem>

#include "check/source.hpp"
#include "evade/error.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

namespace fs = std::filesystem;

void add_source(const fs::path& path, Roster& roster) {
  if (roster.sources.size() == most_solutions)
    throw Error("there are more than " + counted(most_solutions, "source") + " to check");
  roster.sources.push_back(path);
}

void add_folder(const fs::path& folder, Roster& roster) {
  std::error_code error;
  std::vector<fs::path> paths{fs::directory_iterator(folder, error), {}};
  if (error) throw Error("cannot read " + folder.string() + ": " + error.message());
  std::sort(paths.begin(), paths.end());
  for (const fs::path& path : paths) {
    // A link from a student's archive could lead to any file of the coach's.
    const fs::file_status status = fs::symlink_status(path, error);
    const bool hidden = path.filename().string().starts_with('.');
    if (!hidden && fs::is_directory(status))
      add_folder(path, roster);
    else if (!hidden && fs::is_regular_file(status) && language_of(path))
      add_source(path, roster);
    else
      ++roster.skipped;
  }
}

}  // namespace

Roster roster_of(const std::vector<std::string>& names) {
  Roster roster;
  for (const std::string& name : names) {
    std::error_code error;
    const fs::file_status status = fs::status(name, error);
    if (error)
      throw Error("cannot read " + name + ": " + error.message() +
                  " (to check a command, put -- before it)");
    if (fs::is_directory(status))
      add_folder(name, roster);
    else if (language_of(name))
      add_source(name, roster);
    else
      ++roster.skipped;
  }
  if (roster.sources.empty())
    throw Error(
        "found no file that ends in .c, .cpp, .py or .java (to check a command, put -- before it)");
  return roster;
}

}  // namespace evade::check
