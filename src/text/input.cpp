#include "evade/input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "base/hints.hpp"
#include "evade/error.hpp"

namespace evade {
namespace {

[[noreturn]] void cannot_read(const std::string& name) {
  throw Error("cannot read " + name + ": " + std::generic_category().message(errno));
}

template <class Read>
std::size_t read_or_throw(const std::string& name, Read read) {
  for (;;) {
    const ssize_t count = read();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) cannot_read(name);
  }
}

}  // namespace

Input Input::file(const std::string& path) {
  const bool standard = path == "-";
  const std::string name = standard ? "<stdin>" : path;
  const int descriptor =
      standard ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) cannot_read(name);
  return {descriptor, name};
}

Input Input::text(std::string_view text, std::string name, std::size_t block_size) {
  return {text, std::move(name), std::max<std::size_t>(block_size, 1)};
}

Input::Input(int descriptor, std::string name)
    : name_(std::move(name)), descriptor_(descriptor), buffer_(new char[block_size_]) {
  struct stat status {};
  if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    size_ = static_cast<std::uint64_t>(status.st_size);
    position_ = static_cast<std::uint64_t>(lseek(descriptor, 0, SEEK_CUR));
  }
  if (S_ISFIFO(status.st_mode)) hints.widen_pipe(descriptor);
}

Input::Input(std::string_view text, std::string name, std::size_t block_size)
    : name_(std::move(name)), text_(text), block_size_(block_size), size_(text.size()) {}

Input::~Input() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool Input::interactive() const { return descriptor_ >= 0 && isatty(descriptor_) != 0; }

std::string_view Input::read_block() {
  if (ended_) return {};  // A terminal would wait for a second Ctrl-D.
  if (before_read_) before_read_();
  std::string_view block;
  if (descriptor_ < 0) {
    block = text_.substr(static_cast<std::size_t>(position_), block_size_);
  } else {
    const auto read_more = [&] { return read(descriptor_, buffer_.get(), block_size_); };
    block = {buffer_.get(), read_or_throw(name_, read_more)};
  }
  position_ += block.size();
  ended_ = block.empty();
  return block;
}

std::string_view Input::next_block() {
  if (used_ == ahead_.size()) return read_block();
  const std::string_view block = std::string_view(ahead_).substr(used_, block_size_);
  used_ += block.size();
  return block;
}

std::string_view Input::look_ahead() {
  ahead_ += read_block();
  return std::string_view(ahead_).substr(used_);
}

std::string_view Input::read_at(std::uint64_t offset, std::size_t length,
                                std::string& buffer) const {
  if (descriptor_ < 0)
    return text_.substr(static_cast<std::size_t>(std::min(offset, size_)), length);
  if (buffer.size() < length) buffer.resize(length);
  return {buffer.data(), read_or_throw(name_, [&] {
            return pread(descriptor_, buffer.data(), length, static_cast<off_t>(offset));
          })};
}

void Input::seek(std::uint64_t offset) {
  if (descriptor_ >= 0 && lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0) {
    cannot_read(name_);
  }
  position_ = offset;
  used_ = ahead_.size();
  ended_ = false;
}

}  // namespace evade
