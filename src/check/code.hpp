// Just enough reading of C and C++ to word a report. It can be fooled, by macros for one, so it
// only ever adds names and places to what a run has shown.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/source.hpp"

namespace evade::check {

// A name with brackets after it, such as `dp[y - 1][x]`. Places are offsets into the text.
struct Subscript {
  struct Index {
    std::size_t open, close;
    std::string text;
  };

  std::string name;
  std::size_t begin = 0, end = 0;
  std::vector<Index> indexes{};
};

struct Declaration {
  Subscript declarator;  // its indexes are the sizes, if it has any
  int line = 0;
  std::string type;  // the statement, up to the first name that it declares
  bool is_parameter = false;
};

// The source with its comments, and its quoted text too if asked, turned into spaces.
std::string without_comments(const Source& source, bool or_quotes = false);

class Code {
 public:
  explicit Code(const Source& source) : text_(without_comments(source, true)) {}

  [[nodiscard]] const std::string& text() const { return text_; }

  // Lines count from 1. One that is not there starts at the end of the text.
  [[nodiscard]] std::size_t start_of(int line) const;

  // Every name on the line, with whatever brackets follow it.
  [[nodiscard]] std::vector<Subscript> names_on(int line) const;

  [[nodiscard]] bool is_written(const Subscript& use) const;

  // The declaration that is in scope where the name is used.
  [[nodiscard]] std::optional<Declaration> declaration_of(const Subscript& use) const;

  // The value of a size such as "9", or "N" after `#define N 9` or `const int N = 9;`.
  [[nodiscard]] std::optional<std::uint64_t> value_of(std::string_view size) const;

  // The arrays of numbers or letters that functions declare and give no values.
  [[nodiscard]] std::vector<Declaration> bare_local_arrays() const;

  // The name of the function that this brace closes.
  [[nodiscard]] std::string function_ending_at(std::size_t brace) const;

  // The line on which the first block from this line on ends.
  [[nodiscard]] int end_of_block(int line) const;

 private:
  [[nodiscard]] std::vector<Subscript> names_between(std::size_t begin, std::size_t end) const;
  [[nodiscard]] std::optional<Declaration> as_declaration(const Subscript& name) const;
  [[nodiscard]] std::size_t closing(std::size_t open) const;
  [[nodiscard]] std::size_t opening_before(std::size_t offset, std::string_view stops) const;
  [[nodiscard]] std::string_view up_to(std::size_t offset) const;
  [[nodiscard]] std::string_view from(std::size_t offset) const;

  std::string text_;
};

}  // namespace evade::check
