#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/styled_text.hpp"

namespace evade::render {

// Ends the line that `text` finishes with, less its trailing spaces.
inline void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

struct TextStyle {
  std::size_t width = 80;
  bool colour = false;

  [[nodiscard]] std::string paint(const Span& span) const {
    if (!colour || span.ink == Ink::plain) return span.text;
    const int number = colour_of(span.ink);
    return (number < 0 ? "\x1b[1m" : "\x1b[1;3" + std::to_string(number) + 'm') + span.text +
           "\x1b[0m";
  }

  [[nodiscard]] std::string paint(const std::vector<Line>& lines) const {
    std::string text;
    for (const Line& line : lines) {
      for (const Span& span : line) text += paint(span);
      end_line(text);
    }
    return text;
  }

  [[nodiscard]] std::string paragraph(std::string_view text) const {
    std::string lines;
    for (const std::string& line : wrap(text, width)) lines += line + '\n';
    return lines;
  }
};

}  // namespace evade::render
