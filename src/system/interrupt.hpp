#pragma once

#include <array>
#include <csignal>

namespace evade {

// Unwinds to `main`, which then ends by the signal.
struct Interrupted {
  int signal;
};

// While one of these lives, Ctrl-C and its kin only set a flag, so that there is time to clean up.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  // Throws `Interrupted` if a signal has come.
  static void check();

 private:
  static constexpr std::array<int, 4> signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::array<struct sigaction, signals.size()> before_{};
};

}  // namespace evade
