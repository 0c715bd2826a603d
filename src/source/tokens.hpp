#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"

namespace evade::syntax {

// Whether `word` is among `words`, which are parted by spaces.
bool is_one_of(std::string_view word, std::string_view words);

struct Token {
  enum class Kind {
    name,
    number,
    text,  // in quotes of either kind
    symbol,
    define,     // "#define"
    directive,  // the whole line of any other
    line_end,   // of a macro, of a Python statement, and of the file
  };

  Kind kind;
  std::string_view text;
  std::size_t begin;        // in bytes
  std::size_t partner = 0;  // the token that closes this bracket or macro; 0 if there is none

  [[nodiscard]] std::size_t end() const { return begin + text.size(); }
};

// "cstdio" for the directive `#include <cstdio>`; empty for any other.
std::string_view header_in(const Token& directive);

// A source file as lines and tokens. Any bytes will do.
class Tokens {
 public:
  Tokens(std::string file, Language file_language);
  Tokens(const Tokens&) = delete;
  Tokens& operator=(const Tokens&) = delete;

  const std::string text;
  const Language language;

  // Past the end there is only the last token, which is a `line_end`.
  const Token& operator[](std::size_t index) const;
  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] bool is_native() const { return evade::is_native(language); }

  // The lines such as `#include <cstdio>`, which are not among the tokens.
  [[nodiscard]] const std::vector<Token>& directives() const { return directives_; }

  // Those of them that include a standard header before the source does anything else.
  [[nodiscard]] std::span<const Token> leading_includes() const;

  // The bytes from `begin` to `end` on one line, without comments.
  [[nodiscard]] std::string_view code(std::size_t begin, std::size_t end) const;

  // Lines count from 1. Their text has no line ending and no byte-order mark.
  [[nodiscard]] int line_at(std::size_t byte) const;
  [[nodiscard]] int line_of(std::size_t token) const { return line_at((*this)[token].begin); }
  [[nodiscard]] std::size_t line_begin(int line) const;
  [[nodiscard]] std::string_view line_text(int line) const;
  [[nodiscard]] std::string_view indent(int line) const;

 private:
  void scan();
  void pair_brackets();
  [[nodiscard]] std::size_t past_gap(std::size_t at) const;
  [[nodiscard]] std::size_t past_line(std::size_t at) const;
  [[nodiscard]] std::size_t past_quotes(std::size_t at) const;
  [[nodiscard]] Token token_at(std::size_t at) const;

  std::vector<Token> tokens_;
  std::vector<Token> directives_;
  std::vector<std::size_t> line_begins_;
  std::string code_;
};

}  // namespace evade::syntax
