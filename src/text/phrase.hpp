// Pieces of the sentences that errors are made of. Plain C++11, for the package's validators.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>

#include "text/cursor.hpp"

namespace evade {

// What is wrong with a text, and where.
struct Complaint {
  Place place;
  std::string cause;
};

// 1234567 as "1,234,567".
inline std::string grouped(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

// "1 row", "2 rows".
inline std::string counted(std::uint64_t number, const std::string& noun) {
  return grouped(number) + ' ' + noun + (number == 1 ? "" : "s");
}

inline bool visible_ascii(int character) { return character > ' ' && character < 0x7F; }

// The bytes of a character beyond ASCII, as the cursor holds them.
struct Sequence {
  unsigned lead = 0;
  unsigned code_point = 0;
  bool valid = false;

  explicit Sequence(int character) {
    const unsigned more = character >= 1 << 24   ? 3
                          : character >= 1 << 16 ? 2
                          : character >= 1 << 8  ? 1
                                                 : 0;
    const auto bytes = static_cast<unsigned>(character);
    lead = bytes >> 8 * more | 0x80;
    code_point = lead & 0x3FU >> more;
    for (unsigned i = more; i-- > 0;) code_point = code_point << 6 | (bytes >> 8 * i & 0x3F);
    valid = more != 0 && lead >= 0xC2 && lead <= 0xF4 &&
            more == (lead < 0xE0   ? 1U
                     : lead < 0xF0 ? 2U
                                   : 3U);
  }
};

inline std::string name_character(int character) {
  switch (character) {
    case Cursor::end_of_text: return "the end of the input";
    case '\n': return "the end of the line";
    case '\r': return "a carriage return (the judge's lines end in LF alone)";
    case ' ': return "a space";
    case '\t': return "a tab";
    case 0: return "a zero byte, U+0000 (if the file is UTF-16, save it as UTF-8)";
    case Cursor::no_break_space: return "a no-break space, U+00A0";
    case Cursor::byte_order_mark: return "a byte-order mark, U+FEFF";
    default: break;
  }
  if (visible_ascii(character)) return std::string{'\'', static_cast<char>(character), '\''};
  char text[96];
  const Sequence sequence(character);
  const unsigned code = character < 0x80 ? static_cast<unsigned>(character) : sequence.code_point;
  if (character >= 0x80 && !sequence.valid) {
    const unsigned byte = sequence.lead;
    std::snprintf(
        text, sizeof text, "the byte 0x%02X, which is not ASCII or UTF-8 (%s)", byte,
        byte >= 0xFE ? "the file looks like UTF-16; save it as UTF-8" : "save the file as UTF-8");
  } else {
    const bool invisible = code < 0xA0 || code == 0xAD || (code >= 0x2000 && code <= 0x200F) ||
                           (code >= 0x2028 && code <= 0x202F) || (code >= 0x205F && code <= 0x206F);
    std::snprintf(text, sizeof text, "the %s character U+%04X",
                  invisible ? "invisible" : "non-ASCII", code);
  }
  return text;
}

// What the cursor has taken of its latest token.
inline std::string token_of(const Cursor& in) {
  const auto size = static_cast<std::size_t>(
      std::min<std::uint64_t>(in.place.column - in.token_place.column, 24));
  if (size == 0) return "";
  if (in.token_word != nullptr) return {in.token_word, size};
  const std::string digits = std::to_string(in.token_number);
  return std::string(size - digits.size(), '0') + digits;
}

inline bool at_line_end(Cursor& in) {
  return in.peek() == '\n' || in.peek() == Cursor::end_of_text;
}

// Takes the letters at the cursor, up to 24, and returns them in upper case.
inline std::string read_word(Cursor& in) {
  std::string word;
  for (; in.upper() >= 'A' && in.upper() <= 'Z' && word.size() < 24; in.advance()) {
    word += static_cast<char>(in.upper());
  }
  return word;
}

// Complains that the cursor's latest token, and whatever clings to it, is not what was `expected`.
inline Complaint unexpected(Cursor& in, const std::string& expected) {
  std::string token = token_of(in);
  for (; visible_ascii(in.peek()) && token.size() < 24; in.advance()) {
    token += static_cast<char>(in.peek());
  }
  const int next = in.peek();
  const bool clean_end =
      next == Cursor::end_of_text || next == '\n' || next == '\r' || in.at_blank();
  if (token.empty() || !(clean_end || visible_ascii(next))) {
    const bool empty_line = next == '\n' && in.place.column == 1;
    return {in.place, "found " + (empty_line ? "an empty line" : name_character(next)) +
                          "; expected " + expected};
  }
  return {in.token_place,
          "found \"" + token + (clean_end ? "\"" : "...\"") + "; expected " + expected};
}

// As `unexpected`, for a place that takes a number from `least` to `most`.
inline Complaint unexpected_number(Cursor& in, const std::string& name, std::uint64_t least,
                                   std::uint64_t most) {
  const bool leading_zero = in.exact() && token_of(in).size() > 1 && token_of(in)[0] == '0';
  return unexpected(in, name + ", a whole number from " + grouped(least) + " to " + grouped(most) +
                            (leading_zero ? " with no leading zero" : ""));
}

}  // namespace evade
