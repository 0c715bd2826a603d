#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace evade {

// What a piece of text stands for. Its characters always say the same, so colour is only an aid.
enum class Ink { plain, strong, good, bad, hero, rival };

// The terminal's colour number for an ink, or -1 for none.
constexpr int colour_of(Ink ink) {
  switch (ink) {
    case Ink::bad: return 1;
    case Ink::good: return 2;
    case Ink::rival: return 3;
    case Ink::hero: return 6;
    default: return -1;
  }
}

struct Span {
  std::string text;
  Ink ink = Ink::plain;
};

using Line = std::vector<Span>;

// In characters.
struct Size {
  std::size_t columns, rows;
};

// Breaks a paragraph at spaces into lines of at most `width`, where its words allow.
inline std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  while (text.size() > width) {
    std::size_t end = text.rfind(' ', width);
    if (end == std::string_view::npos) end = text.find(' ');
    if (end == std::string_view::npos) break;
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  lines.emplace_back(text);
  return lines;
}

// A run of `size` among `total` items, centred on `focus` as far as the ends allow.
struct Window {
  std::size_t first, end;

  Window(std::size_t total, std::size_t size, std::size_t focus)
      : first(total <= size || focus < size / 2 ? 0 : std::min(focus - size / 2, total - size)),
        end(std::min(total, first + size)) {}

  [[nodiscard]] bool contains(std::size_t item) const { return item >= first && item < end; }
  [[nodiscard]] std::size_t size() const { return end - first; }
};

}  // namespace evade
