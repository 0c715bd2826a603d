#include "run/languages/precompiled.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>

#include "evade/error.hpp"
#include "source/tokens.hpp"
#include "text/snippets.hpp"

namespace evade {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t cache_bytes = 800 * megabyte;
constexpr std::uint64_t bytes_to_come = 150 * megabyte;  // for one that is still being made
constexpr std::chrono::minutes longest_making(10);

// Empty if there is no home, or if it is another user's, as it may be under sudo.
fs::path cache_folder() {
  const char* const cache = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  const bool is_named = cache != nullptr && cache[0] == '/';
  if (!is_named && (home == nullptr || home[0] != '/')) return {};
  const fs::path folder =
      (is_named ? fs::path(cache) : fs::path(home) / ".cache") / "evade/headers";
  struct stat nearest {};
  for (fs::path path = folder; stat(path.c_str(), &nearest) != 0;) path = path.parent_path();
  return nearest.st_uid == geteuid() ? folder : fs::path();
}

// The heaviest of the standard headers that the source includes before it does anything else. Among
// themselves they may come in any order.
std::string leading_header(const Source& source) {
  const syntax::Tokens tokens(source.text, source.language);
  for (const char* header : {"bits/stdc++.h", "iostream"}) {
    if (std::ranges::count(tokens.leading_includes(), header, syntax::header_in) != 0)
      return header;
  }
  return "";
}

// Whether a header that went into it has changed since it was begun.
bool is_stale(const fs::path& folder) {
  const auto changed = [](const fs::path& path) {
    struct stat file {};
    stat(path.c_str(), &file);
    return std::pair(file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
  };
  const auto begun = changed(folder / "standard.h");
  std::ifstream parts(folder / "parts");
  for (std::string part; parts >> part;) {
    if (!part.ends_with(':') && changed(part) > begun) return true;
  }
  return false;
}

// Leaves room for one more, by removing those that were used longest ago.
void make_room(const fs::path& cache) {
  std::error_code error;
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const fs::path& path : paths_in(cache))
    newest_first.emplace(fs::last_write_time(path, error), path);
  std::uint64_t bytes = 0;
  for (const auto& [time, folder] : newest_first) {
    const std::uintmax_t size = fs::file_size(folder / "standard.h.gch", error);
    bytes += error ? bytes_to_come : size;
    if (bytes > cache_bytes) fs::remove_all(folder, error);
  }
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(const Copy& copy, const NativeCompiler& compiler,
                                     const Command& flags)
    : header_(leading_header(copy.source)), command_(compiler.command) {
  // A folder that the user names may hold another header of the same name, and change at any time.
  if (copy.source.language != Language::cpp || header_.empty() || !compiler.named.empty() ||
      !copy.companions.empty())
    return;
  for (const std::string& flag : flags + compiler.flags) {
    if (flag.starts_with("-I") || syntax::is_one_of(flag, "-isystem -fsyntax-only -D -U")) return;
    // The others are about warnings, the linker, or files that come after it.
    for (const char* start : {"-std", "-O", "-g", "-f", "-m", "-D", "-U", "-pthread", "-ansi"}) {
      if (flag.starts_with(start)) command_.push_back(flag);
    }
  }
  std::string key = compiler.identity + header_;
  for (const std::string& word : command_) key += '\n' + word;
  const fs::path cache = cache_folder();
  if (!cache.empty()) folder_ = cache / fmt::format("{:016x}", std::hash<std::string>()(key));
}

bool PrecompiledHeader::is_ready() const {
  std::error_code error;
  if (folder_.empty() || !fs::exists(compiled(), error)) return false;
  if (is_stale(folder_)) {
    fs::remove_all(folder_, error);
    return false;
  }
  fs::last_write_time(folder_, fs::file_time_type::clock::now(), error);
  return true;
}

bool PrecompiledHeader::may_have_caused(const CompileError& error) {
  if (error.passed_a_limit) return has(error.messages, "compiler error");
  return !has(error.messages, ": error") ||
         has_any(error.messages, {"precompiled", "PCH", "fatal error", "compiler error"});
}

bool PrecompiledHeader::is_named_in(const CompileError& error) const {
  return !error.passed_a_limit && has_any(error.messages, {folder_.native(), "<command-line>"});
}

void PrecompiledHeader::make(bool anew) const {
  if (folder_.empty()) return;
  std::error_code error;
  const bool is_abandoned =
      fs::exists(folder_, error) && !fs::exists(compiled(), error) &&
      fs::last_write_time(folder_, error) < fs::file_time_type::clock::now() - longest_making;
  if (anew || is_abandoned) fs::remove_all(folder_, error);
  // Of several checks at once, only one can make the folder. The header appears in it whole.
  if (!fs::create_directories(folder_, error)) return;
  make_room(folder_.parent_path());
  try {
    write_scratch_file(file(), "#include <" + header_ + ">\n");
    const char* const script = R"("$@" -o "$0.$$" && mv "$0.$$" "$0" || rm -f "$0.$$")";
    run_in_background(Command{"/bin/sh", "-c", script, compiled()} + command_ +
                          Command{"-MD", "-MF", folder_ / "parts", "-x", "c++-header", file()},
                      {"TMPDIR=" + folder_.string(), "CCACHE_DISABLE=1"});
  } catch (const Error&) {
    fs::remove_all(folder_, error);
  }
}

}  // namespace evade
