#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "evade/error.hpp"
#include "evade/input.hpp"

namespace evade {

// `exact` is the judge's format, to the byte. `lenient` is text as people save or type it.
enum class Strictness { exact, lenient };

struct Place {
  std::uint64_t line = 1, column = 1;
};

// A run of visible ASCII characters, cut short if it is too long to quote in a message.
struct Token {
  Place place;
  std::string text;
};

// A character for a message: "'x'", "a tab", "the invisible character U+200B".
std::string name_character(int character);

// Walks UTF-8 text a character at a time. It never reads ahead, so typed input is answered at once.
// When lenient, it hides a byte-order mark and a final Ctrl-Z, and shows every line end as '\n'.
class Cursor {
 public:
  static constexpr int end_of_text = -1;

  Cursor(Input& input, Strictness strictness)
      : input_(input), exact_(strictness == Strictness::exact) {}

  [[nodiscard]] Input& input() const { return input_; }
  [[nodiscard]] bool exact() const { return exact_; }
  [[nodiscard]] Place place() const { return place_; }

  // The code point under the cursor, or `end_of_text`.
  int peek() {
    if (current_ != unread) return current_;
    const bool plain = !block_.empty() && !after_cr_ && is_plain(block_.front());
    current_ = plain ? take_byte() : read_character();
    return current_;
  }

  // The same, but in upper case if lower case is allowed.
  int upper() { return fold(peek()); }

  void advance() {
    place_ = peek() == '\n' ? Place{place_.line + 1, 1} : Place{place_.line, place_.column + 1};
    current_ = unread;
  }

  bool at_end() { return peek() == end_of_text; }
  bool at_line_end() { return peek() == '\n' || at_end(); }
  bool at_blank();

  // Both skip nothing when exact.
  void skip_blanks();
  void skip_blank_lines();

  // These return whether the thing was there.
  bool take(int character);
  bool take_line_end();

  Token take_token();
  [[nodiscard]] bool spells(const Token& token, std::string_view word) const;

  // Takes the letters at the cursor, up to a token's length, and gives them as `upper` does.
  std::string take_word();

  // Throws `Error`, which calls the number `name`, unless there is one from `least` to `most`.
  std::uint64_t take_number(std::string_view name, std::uint64_t least, std::uint64_t most);

  [[noreturn]] void fail(Place place, const std::string& cause) const;

  // Fails with "found ...; expected ...", for the token that was just taken.
  [[noreturn]] void unexpected(const Token& token, const std::string& expected);

  // For the fast path: the rest of the block, if the cursor is on a letter or digit; else nothing.
  std::string_view rest();

  // Moves on by `bytes` from the start of `rest()`, to `place`. Only a file lets it pass the block.
  void jump(std::uint64_t bytes, Place place);

 private:
  static constexpr int unread = -2;

  static bool is_plain(char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; }

  [[nodiscard]] int fold(int character) const {
    return !exact_ && character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
  }

  int take_byte() {
    const auto byte = static_cast<unsigned char>(block_.front());
    block_.remove_prefix(1);
    return byte;
  }

  int peek_byte();
  int read_code_point();
  int read_character();
  bool at_token_end();

  Input& input_;
  bool exact_;
  std::string_view block_;  // the bytes after `current_`
  int current_ = unread;
  bool after_cr_ = false;
  Place place_;
};

}  // namespace evade
