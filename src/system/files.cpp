#include "system/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "evade/error.hpp"
#include "evade/input.hpp"
#include "system/interrupt.hpp"

namespace evade {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& path, const std::string& reason) {
  throw Error("cannot write " + path.string() + ": " + reason);
}

[[noreturn]] void cannot_write(const fs::path& path, int code = errno) {
  cannot_write(path, code == EEXIST ? "it exists; add --force to replace it"
                                    : std::generic_category().message(code));
}

bool write_whole(const fs::path& path, const char* mode, std::string_view text) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return false;
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  return std::fclose(file) == 0 && written;
}

// Files are written beside their places, and moved there only when all of them are whole.
class Staging {
 public:
  Staging() = default;
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;

  ~Staging() {
    for (const auto& [temporary, place] : staged_) unlink(temporary.c_str());
    for (; !made_.empty(); made_.pop_back()) rmdir(made_.back().c_str());
  }

  void make_folder(const fs::path& folder) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error)) return;
    make_folder(folder.parent_path());
    if (fs::create_directory(folder, error)) made_.push_back(folder);
    if (error) cannot_write(folder, error.value() == EEXIST ? ENOTDIR : error.value());
  }

  void add(const fs::path& path, std::string_view text) {
    const fs::path temporary = path.parent_path() / (".evade-" + std::to_string(getpid()) + '-' +
                                                     std::to_string(staged_.size()));
    staged_.emplace_back(temporary, path);
    if (!write_whole(temporary, "wx", text)) cannot_write(path);
  }

  void commit(bool force) {
    InterruptGuard::check();
    for (const auto& [temporary, place] : staged_) {
      // Claiming the name first keeps a file that has appeared since it was checked.
      if (!force && !write_whole(place, "wx", "")) cannot_write(place);
      if (std::rename(temporary.c_str(), place.c_str()) != 0) cannot_write(place);
    }
    made_.clear();
  }

 private:
  InterruptGuard guard_;
  std::vector<std::pair<fs::path, fs::path>> staged_;
  std::vector<fs::path> made_;
};

}  // namespace

std::string read_file(const fs::path& path) {
  Input input = Input::file(path);
  std::string text;
  for (Bytes block = input.next_block(); block.begin != block.end; block = input.next_block())
    text.append(block.begin, block.end);
  return text;
}

void write_scratch_file(const fs::path& path, std::string_view text) {
  if (!write_whole(path, "we", text)) cannot_write(path);
}

void check_can_save(const fs::path& path, bool force) {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  if (fs::is_directory(path, error)) cannot_write(path, EISDIR);
  if (fs::exists(status) && !fs::is_regular_file(status))
    cannot_write(path, "it is a link or a device, which is never replaced");
  if (fs::exists(status) && !force) cannot_write(path, EEXIST);
  if (access((path.parent_path() / ".").c_str(), W_OK) != 0) cannot_write(path);
}

void save_file(const File& file, bool force) {
  check_can_save(file.path, force);
  Staging staging;
  staging.add(file.path, file.text);
  staging.commit(force);
}

void save_folder(const fs::path& folder, const std::vector<File>& files, bool force) {
  std::error_code error;
  if (!force && fs::is_directory(folder, error) && !fs::is_empty(folder, error)) {
    cannot_write(folder, "the folder is not empty; add --force to write into it");
  }
  Staging staging;
  for (const File& file : files) {
    const fs::path path = folder / file.path;
    staging.make_folder(path.parent_path());
    check_can_save(path, force);
    staging.add(path, file.text);
  }
  staging.commit(force);
}

}  // namespace evade
