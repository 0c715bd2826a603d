// A game as the terminal sees it: keys in, a screen out. Nothing here knows ncurses.
#pragma once

#include <string>
#include <vector>

#include "render/styled_text.hpp"

namespace evade::play {

// A typed character stands for itself.
enum Key : int { key_left = -2, key_down = -3, key_right = -4 };

using Line = std::vector<Span>;
using Screen = std::vector<Line>;

struct Size {
  std::size_t columns, rows;
};

// The smallest window that a game is played in.
constexpr Size least_window{40, 16};

class Session {
 public:
  virtual ~Session() = default;

  // Takes `u`, `r`, `h` and moves, and ignores any other key.
  void press(int key);

  // Fits `window`: the board scrolls, and a window that is too small gets a note instead.
  [[nodiscard]] Screen screen(Size window) const;

 protected:
  enum class Status { playing, won, lost };

  [[nodiscard]] virtual Status status() const = 0;
  virtual void move(int key) = 0;
  virtual bool undo() = 0;  // false at the start
  [[nodiscard]] virtual std::string hint() const = 0;

  [[nodiscard]] virtual std::string title() const = 0;
  [[nodiscard]] virtual Screen board(Size room) const = 0;
  [[nodiscard]] virtual std::string legend() const = 0;
  [[nodiscard]] virtual std::string news() const = 0;
  [[nodiscard]] virtual std::string prompt() const = 0;

  // Shown in place of the news until the next key: a hint, or why a move was refused.
  void remark(std::string text) { remark_ = std::move(text); }

 private:
  std::string remark_;
};

// Runs a session full-screen until `q`. Throws `Error` without a terminal, and `Interrupted`.
void run_in_terminal(Session& session, bool colour);
void require_terminal();

}  // namespace evade::play
