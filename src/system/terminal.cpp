#include <unistd.h>

#include <cctype>
#include <cstdio>

#include "evade/error.hpp"
#include "play/session.hpp"
#include "system/interrupt.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace evade::play {
namespace {

// Holds the terminal, and gives it back as it was however the game ends.
class Terminal {
 public:
  explicit Terminal(bool colour) : screen_(newterm(nullptr, stdout, stdin)) {
    if (screen_ == nullptr)
      throw Error("this kind of terminal is unknown; set TERM, for example to xterm");
    cbreak();
    noecho();
    keypad(stdscr, true);
    curs_set(0);
    timeout(100);  // to notice signals
    colour_ = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (short number = 1; colour_ && number < 8; ++number) init_pair(number, number, -1);
  }

  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  ~Terminal() {
    endwin();
    delscreen(screen_);
  }

  void show(const Session& session) const {
    erase();
    int row = 0;
    for (const Line& line :
         session.screen({static_cast<std::size_t>(COLS), static_cast<std::size_t>(LINES)})) {
      int column = 0;
      for (const Span& span : line) {
        const int number = colour_ ? colour_of(span.ink) : -1;
        attr_set(span.ink == Ink::plain ? A_NORMAL : A_BOLD,
                 static_cast<short>(std::max(number, 0)), nullptr);
        if (column < COLS) mvaddnstr(row, column, span.text.c_str(), COLS - column);
        column += static_cast<int>(span.text.size());
      }
      ++row;
    }
    refresh();
  }

  static int wait_for_key() {
    for (;;) {
      const int key = getch();
      InterruptGuard::check();
      if (key != ERR) return key;
      if (isatty(STDIN_FILENO) == 0) throw Error("the terminal has gone");
    }
  }

 private:
  InterruptGuard guard_;
  SCREEN* screen_;
  bool colour_ = false;
};

}  // namespace

void require_terminal() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw Error(
        "play needs a terminal, for both input and output; `explain` and `draw` work without one");
  }
}

void run_in_terminal(Session& session, bool colour) {
  require_terminal();
  const Terminal terminal(colour);
  for (;;) {
    terminal.show(session);
    switch (const int key = Terminal::wait_for_key()) {
      case 'q':
      case 'Q': return;
      case KEY_RESIZE: break;
      case KEY_LEFT: session.press(key_left); break;
      case KEY_DOWN: session.press(key_down); break;
      case KEY_RIGHT: session.press(key_right); break;
      default: session.press(key < 128 ? std::tolower(key) : 0);
    }
  }
}

}  // namespace evade::play
