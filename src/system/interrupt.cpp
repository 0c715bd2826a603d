#include "system/interrupt.hpp"

#include <atomic>

namespace evade {
namespace {

std::atomic<int> pending_signal = 0;

}  // namespace

InterruptGuard::InterruptGuard() {
  struct sigaction note {};
  note.sa_handler = [](int signal) { pending_signal = signal; };
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &before_[i]);
    if (before_[i].sa_handler != SIG_IGN) sigaction(signals[i], &note, nullptr);  // as under nohup
  }
}

InterruptGuard::~InterruptGuard() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &before_[i], nullptr);
}

void InterruptGuard::check() {
  if (const int signal = pending_signal) throw Interrupted{signal};
}

}  // namespace evade
