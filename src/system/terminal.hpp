#pragma once

#include <optional>
#include <vector>

#include "render/styled_text.hpp"
#include "system/interrupt.hpp"

struct screen;  // of ncurses

namespace evade {

// Holds the whole terminal, and gives it back as it was however the game ends.
class Terminal {
 public:
  // Any other key is its character, in lower case; or 0, as for a change of size.
  enum Key : int { left = -1, down = -2, right = -3 };

  // Both throw `Error` unless there is a terminal that can show a game.
  static void require();
  explicit Terminal(bool colour);

  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  [[nodiscard]] static Size size();
  void show(const std::vector<Line>& lines) const;

  // Waits so long for a key. Throws `Interrupted` after a signal, and `Error` after a hang-up.
  static std::optional<int> read_key(int milliseconds);

 private:
  InterruptGuard guard_;
  screen* screen_ = nullptr;
  bool colour_ = false;
};

}  // namespace evade
