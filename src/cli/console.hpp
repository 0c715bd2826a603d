#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "cli/options.hpp"
#include "evade/input.hpp"
#include "render/text_style.hpp"

namespace evade::cli {

// Whoever was reading the results has gone, as `head` does.
struct ClosedPipe {};

// Results go to standard output, and all else to standard error.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { stop_progress(); }

  // Both throw `Error` if the write fails, or `ClosedPipe`.
  void print(std::string_view text);
  void flush();

  [[nodiscard]] Output output() {
    return [this](std::string_view text) { print(text); };
  }

  // One line on standard error, with anything that could upset a terminal taken out.
  void note(const std::string& line);

  [[nodiscard]] render::TextStyle style() const;

  // On a terminal, shows this and the time taken once the work has gone on for a moment.
  void show_progress(std::string activity);
  void stop_progress();

  // The exit status if the reader goes. Set it before a verdict is printed.
  Status status_if_unread = Status::done;

 private:
  void tick();
  void erase_progress();

  bool output_is_terminal_;
  std::mutex mutex_;
  std::condition_variable stop_;
  std::string activity_;
  bool progress_shown_ = false;
  std::thread ticker_;
};

}  // namespace evade::cli
