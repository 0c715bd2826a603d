#include "text/cursor.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>

#include "text/phrase.hpp"

namespace evade {
namespace {

constexpr int ctrl_z = 0x1A;
constexpr int no_break_space = 0xA0;
constexpr int full_width_space = 0x3000;
constexpr int byte_order_mark = 0xFEFF;

// A byte that is not UTF-8 is given as this plus the byte, past every code point.
constexpr int stray_byte = 0x110000;

constexpr std::size_t longest_token = 24;

bool is_visible_ascii(int character) { return character > ' ' && character <= '~'; }

bool is_invisible(int code) {
  return code < 0xA0 || code == 0xAD || (code >= 0x2000 && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202F) || (code >= 0x205F && code <= 0x206F);
}

std::string hexadecimal(int number, int digits) {
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "%0*X", digits, static_cast<unsigned>(number));
  return text.data();
}

}  // namespace

std::string name_character(int character) {
  switch (character) {
    case Cursor::end_of_text: return "the end of the input";
    case '\n': return "the end of the line";
    case '\r': return "a carriage return (the judge's lines end in LF alone)";
    case ' ': return "a space";
    case '\t': return "a tab";
    case 0: return "a zero byte, U+0000 (if the file is UTF-16, save it as UTF-8)";
    case ctrl_z: return "Ctrl-Z, U+001A, which DOS puts at the end of a file";
    case no_break_space: return "a no-break space, U+00A0";
    case full_width_space: return "a full-width space, U+3000";
    case byte_order_mark: return "a byte-order mark, U+FEFF";
    default: break;
  }
  if (is_visible_ascii(character)) return {'\'', static_cast<char>(character), '\''};
  if (character < stray_byte) {
    const std::string kind = is_invisible(character) ? "invisible" : "non-ASCII";
    return "the " + kind + " character U+" + hexadecimal(character, 4);
  }
  const int byte = character - stray_byte;
  return "the byte 0x" + hexadecimal(byte, 2) + ", which is not ASCII or UTF-8 (" +
         (byte >= 0xFE ? "the file looks like UTF-16; save it" : "save the file") + " as UTF-8)";
}

bool Cursor::at_blank() {
  const int found = peek();
  return found == ' ' || found == '\t' || found == no_break_space || found == full_width_space;
}

void Cursor::skip_blanks() {
  while (!exact_ && at_blank()) advance();
}

void Cursor::skip_blank_lines() {
  while (!exact_ && (at_blank() || peek() == '\n')) advance();
}

bool Cursor::take(int character) {
  if (peek() != character) return false;
  advance();
  return true;
}

bool Cursor::take_line_end() {
  skip_blanks();
  return take('\n') || (!exact_ && at_end());
}

Token Cursor::take_token() {
  Token token{place_, {}};
  for (; is_visible_ascii(peek()) && token.text.size() < longest_token; advance())
    token.text += static_cast<char>(peek());
  return token;
}

bool Cursor::spells(const Token& token, std::string_view word) const {
  return std::equal(token.text.begin(), token.text.end(), word.begin(), word.end(),
                    [&](char typed, char letter) { return fold(typed) == letter; });
}

std::string Cursor::take_word() {
  std::string word;
  for (; upper() >= 'A' && upper() <= 'Z' && word.size() < longest_token; advance())
    word += static_cast<char>(upper());
  return word;
}

std::uint64_t Cursor::take_number(std::string_view name, std::uint64_t least, std::uint64_t most) {
  const Token token = take_token();
  const char* const end = token.text.data() + token.text.size();
  std::uint64_t number = 0;
  const auto parsed = std::from_chars(token.text.data(), end, number);
  const bool is_number = parsed.ec == std::errc{} && parsed.ptr == end && at_token_end();
  const bool padded = exact_ && token.text.size() > 1 && token.text[0] == '0';
  if (is_number && !padded && least <= number && number <= most) return number;
  unexpected(token, std::string(name) + ", a whole number from " + grouped(least) + " to " +
                        grouped(most) + (padded ? " with no leading zero" : ""));
}

void Cursor::fail(Place place, const std::string& cause) const {
  throw Error(input_.name(), place.line, place.column, cause);
}

void Cursor::unexpected(const Token& token, const std::string& expected) {
  // An odd character that clings to the token is more likely the fault than the token is.
  if (token.text.empty() || !(at_token_end() || is_visible_ascii(peek()))) {
    const bool empty_line = peek() == '\n' && place_.column == 1;
    fail(place_, "found " + (empty_line ? "an empty line" : name_character(peek())) +
                     "; expected " + expected);
  }
  fail(token.place,
       "found \"" + token.text + (at_token_end() ? "" : "...") + "\"; expected " + expected);
}

std::string_view Cursor::rest() {
  if (peek() < '0' || peek() > 'z') return {};
  return {block_.data() - 1, block_.size() + 1};
}

void Cursor::jump(std::uint64_t bytes, Place place) {
  const std::string_view text = rest();
  if (bytes <= text.size()) {
    block_ = text.substr(static_cast<std::size_t>(bytes));
  } else {
    input_.seek(input_.position() - text.size() + bytes);
    block_ = {};
  }
  current_ = unread;
  place_ = place;
}

bool Cursor::at_token_end() { return at_line_end() || at_blank() || peek() == '\r'; }

int Cursor::peek_byte() {
  if (block_.empty()) block_ = input_.next_block();
  return block_.empty() ? end_of_text : static_cast<unsigned char>(block_.front());
}

int Cursor::read_code_point() {
  if (peek_byte() == end_of_text) return end_of_text;
  const int lead = take_byte();
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return stray_byte + lead;
  const int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  int code = lead & 0x3F >> more;
  for (int i = 0; i < more; ++i) {
    if ((peek_byte() & 0xC0) != 0x80) return stray_byte + lead;
    code = code << 6 | (take_byte() & 0x3F);
  }
  // An ASCII character spelt with several bytes must not pass for the real one.
  return code < 0x80 || code >= stray_byte ? stray_byte + lead : code;
}

int Cursor::read_character() {
  int code = read_code_point();
  if (exact_) return code;
  const bool at_start = place_.line == 1 && place_.column == 1;
  if ((at_start && code == byte_order_mark) || (after_cr_ && code == '\n'))
    code = read_code_point();
  if (code == ctrl_z) {
    while (code == ctrl_z || code == '\r' || code == '\n') code = read_code_point();
    if (code != end_of_text)
      fail(place_, "found " + name_character(ctrl_z) + ", but more text follows");
  }
  after_cr_ = code == '\r';
  return after_cr_ ? '\n' : code;
}

}  // namespace evade
