// Values as people type them after a flag or in a link. Each throws `Error` for anything else.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "evade/error.hpp"
#include "text/lower_case.hpp"
#include "text/phrase.hpp"

namespace evade {

[[noreturn]] inline void refuse_value(std::string_view text, const std::string& expected) {
  throw Error("found \"" + std::string(text.substr(0, 40)) + "\"; expected " + expected);
}

// False, and no error, unless all of `text` is a number.
template <class Number>
bool read_number(std::string_view text, Number& number) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

inline std::uint64_t whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t number = 0;
  if (!read_number(text, number) || number < least || number > most)
    refuse_value(text, "a whole number from " + grouped(least) + " to " + grouped(most));
  return number;
}

// "2,3". An empty text or "-" is the empty list.
inline std::vector<std::uint64_t> number_list(std::string_view text) {
  std::vector<std::uint64_t> numbers;
  if (text.empty() || text == "-") return numbers;
  for (std::size_t first = 0, end = 0; end != text.size(); first = end + 1) {
    end = std::min(text.find(',', first), text.size());
    if (!read_number(text.substr(first, end - first), numbers.emplace_back()))
      refuse_value(text, "whole numbers between commas, such as 2,3");
  }
  return numbers;
}

// True for `yes` and false for `no`, in either case.
inline bool either(const std::string& text, const std::string& yes, const std::string& no) {
  const std::string word = in_lower_case(text);
  if (word != yes && word != no) refuse_value(word, yes + " or " + no);
  return word == yes;
}

}  // namespace evade
