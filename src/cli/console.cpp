#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "evade/error.hpp"
#include "render/assets.hpp"

namespace evade::cli {
namespace {

[[noreturn]] void write_failed() {
  if (errno == EPIPE) throw ClosedPipe{};
  throw Error("cannot write the output: " + std::generic_category().message(errno));
}

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Console::Console() : output_is_terminal_(isatty(STDOUT_FILENO) != 0) {
  static std::array<char, 64 << 10> buffer;
  std::setvbuf(stdout, buffer.data(), output_is_terminal_ ? _IOLBF : _IOFBF, buffer.size());
}

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  erase_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) write_failed();
}

void Console::flush() {
  const std::lock_guard lock(mutex_);
  if (std::fflush(stdout) != 0) write_failed();
}

void Console::note(const std::string& line) {
  std::string text = printable(line);
  std::ranges::replace(text, '\n', '?');
  const std::lock_guard lock(mutex_);
  erase_progress();
  std::fputs((text + '\n').c_str(), stderr);
}

render::TextStyle Console::style() const {
  render::TextStyle style;
  style.colour = output_is_terminal_ && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  if (winsize window{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col != 0)
    style.width = std::clamp<std::size_t>(window.ws_col, 30, 120);
  return style;
}

void Console::show_progress(std::string activity) {
  const std::lock_guard lock(mutex_);
  activity_ = std::move(activity);
  if (!ticker_.joinable() && isatty(STDERR_FILENO) != 0 && variable("TERM") != "dumb")
    ticker_ = std::thread([this] { tick(); });
}

void Console::stop_progress() {
  {
    const std::lock_guard lock(mutex_);
    activity_.clear();
    erase_progress();
  }
  stop_.notify_all();
  if (ticker_.joinable()) ticker_.join();
}

void Console::tick() {
  using namespace std::chrono_literals;
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  for (auto wait = 400ms; !stop_.wait_for(lock, wait, [&] { return activity_.empty(); });
       wait = 200ms) {
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::fputs(fmt::format("\r{} ... {:.1f} s\x1b[K", activity_, taken.count()).c_str(), stderr);
    progress_shown_ = true;
  }
}

void Console::erase_progress() {
  if (std::exchange(progress_shown_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace evade::cli
