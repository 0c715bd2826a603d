#pragma once

#include <cstdint>

#include "evade/source.hpp"

namespace evade {

/// `exact` is the judge's format and limits, to the byte. `lenient` is text as people save or type
/// it, at any size. `trusting` is lenient, and blind to what follows a data set.
enum class Strictness { exact, lenient, trusting };

struct Place {
  std::uint64_t line, column;
};

// Walks UTF-8 text, and never reads further than it is asked to.
class Cursor {
 public:
  enum : int { end_of_text = -1, no_break_space = 0xC2A0, byte_order_mark = 0xEFBBBF };

  Place place = {1, 1};

  /// For error messages: where the latest token began, and the word wanted or the number read.
  Place token_place = {1, 1};
  const char* token_word = nullptr;
  std::uint64_t token_number = 0;

  Cursor(Source& source, Strictness strictness) : source_(source), strictness_(strictness) {}

  bool exact() const { return strictness_ == Strictness::exact; }
  bool trusting() const { return strictness_ == Strictness::trusting; }

  /// The character under the cursor, or `end_of_text`. Beyond ASCII it is its bytes, the first
  /// highest, less the top bit if there are four.
  int peek() {
    if (held_ != nothing) return held_;
    const int code = next_ == end_ || after_cr_ ? '\r' : *next_ & 0xFF;
    return held_ = code == '\r' || code >= 0x80 ? decode() : (++next_, code);
  }

  /// As `peek`, in upper case if lower case is allowed.
  int upper() { return peek() >= 'a' && held_ <= 'z' && !exact() ? held_ - 32 : held_; }

  void advance() {
    ++place.column;
    if (held_ == '\n') place = {place.line + 1, 1};
    held_ = nothing;
  }

  bool in_token() const { return place.column != token_place.column; }

  bool take(int code) { return peek() == code && (advance(), true); }

  bool at_blank() { return peek() == ' ' || held_ == '\t' || held_ == no_break_space; }

  /// Skips blanks, and line ends too if `newline` is '\n'. The next token starts there.
  void skip_blanks(int newline = ' ') {
    while (!exact() && (at_blank() || held_ == newline)) advance();
    token_place = place;
  }

  void skip_blank_lines() { skip_blanks('\n'); }

  /// Takes the space between two words.
  bool separator() {
    const bool found = exact() ? take(' ') : at_blank();
    skip_blanks();
    return found;
  }

  bool end_line() {
    if (take('\n')) return true;
    skip_blanks();
    return take('\n') || (!exact() && held_ == end_of_text);
  }

  bool word(const char* letters) {
    for (token_word = letters; *letters != 0 && upper() == *letters; ++letters) advance();
    return *letters == 0;
  }

  bool number(std::uint64_t least, std::uint64_t most, std::uint64_t& value) {
    const bool leading_zero = peek() == '0';
    for (value = 0; peek() >= '0' && held_ <= '9' && value <= most; advance()) {
      value = value * 10 + static_cast<unsigned>(held_ - '0');
    }
    token_word = nullptr;
    token_number = value;
    return in_token() && least <= value && value <= most && !(exact() && leading_zero);
  }

  /// The rest of the block, if it starts with a digit or letter; else nothing.
  Bytes rest() { return {peek() >= '0' && held_ <= 'z' ? next_ - 1 : end_, end_}; }

  /// Moves on to `next` in that block, which the caller has found to be at `there`.
  void jump(const char* next, Place there) {
    next_ = next;
    place = there;
    held_ = nothing;
  }

 private:
  enum : int { nothing = -2 };

  int next_byte() {
    if (next_ == end_) {
      const Bytes block = source_.next_block();
      next_ = block.begin;
      end_ = block.end;
    }
    return next_ == end_ ? -1 : *next_ & 0xFF;
  }

  int character() {
    int code = next_byte();
    if (code >= 0) ++next_;
    while (code >= 0xC0 && code < 1 << 24 && (next_byte() & 0xC0) == 0x80) {
      code = (code & 0x7FFFFF) << 8 | (*next_++ & 0xFF);
    }
    return code;
  }

  int decode() {
    int code = character();
    if (exact()) return code;
    const bool at_start = place.line == 1 && place.column == 1;
    if ((at_start && code == byte_order_mark) || (after_cr_ && code == '\n')) code = character();
    after_cr_ = code == '\r';
    return after_cr_ ? '\n' : code;
  }

  Source& source_;
  Strictness strictness_;
  const char* next_ = nullptr;
  const char* end_ = nullptr;
  int held_ = nothing;
  bool after_cr_ = false;
};

}  // namespace evade
