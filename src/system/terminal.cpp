#include "system/terminal.hpp"

#include <unistd.h>

#include <cctype>
#include <cstdio>

#include "evade/error.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace evade {

void Terminal::require() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw Error(
        "play needs a terminal, for both input and output; `explain` and `draw` work without one");
  }
}

Terminal::Terminal(bool colour) {
  require();
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr)
    throw Error("this kind of terminal is unknown; set TERM, for example to xterm");
  if (tigetstr("cup") == nullptr) {
    endwin();
    delscreen(screen_);
    throw Error(
        "play needs a terminal that can move its cursor, and TERM names one that cannot; use "
        "another window, or set TERM, for example to xterm. `explain` and `draw` work here");
  }
  cbreak();
  noecho();
  keypad(stdscr, true);
  curs_set(0);
  colour_ = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
  for (short number = 1; colour_ && number < 8; ++number) init_pair(number, number, -1);
}

Terminal::~Terminal() {
  endwin();
  delscreen(screen_);
}

Size Terminal::size() { return {static_cast<std::size_t>(COLS), static_cast<std::size_t>(LINES)}; }

void Terminal::show(const std::vector<Line>& lines) const {
  erase();
  int row = 0;
  for (const Line& line : lines) {
    int column = 0;
    for (const Span& span : line) {
      const int number = colour_ ? colour_of(span.ink) : -1;
      attr_set(span.ink == Ink::plain ? A_NORMAL : A_BOLD, static_cast<short>(std::max(number, 0)),
               nullptr);
      if (column < COLS) mvaddnstr(row, column, span.text.c_str(), COLS - column);
      column += static_cast<int>(span.text.size());
    }
    ++row;
  }
  refresh();
}

std::optional<int> Terminal::read_key(int milliseconds) {
  timeout(milliseconds);
  const int key = getch();
  InterruptGuard::check();
  switch (key) {
    case ERR:
      if (isatty(STDIN_FILENO) == 0) throw Error("the terminal has gone");
      return std::nullopt;
    case KEY_LEFT: return left;
    case KEY_DOWN: return down;
    case KEY_RIGHT: return right;
    default: return key < 128 ? std::tolower(key) : 0;
  }
}

}  // namespace evade
