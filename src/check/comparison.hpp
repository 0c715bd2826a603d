// Holding an output against an answer, where the problem has no way of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace evade::check {

// Word by word, with these allowances.
struct Comparison {
  bool ignores_case = false;
  bool spacing_counts = false;
  std::optional<double> absolute_tolerance{};
  std::optional<double> relative_tolerance{};  // a number may be within either

  [[nodiscard]] bool has_tolerance() const { return absolute_tolerance || relative_tolerance; }
  [[nodiscard]] bool allows(std::string_view expected, std::string_view got) const;
};

// Parts of the two texts. A word is empty, and at the end of its text, if that has run out.
struct Difference {
  std::string_view in_answer;
  std::string_view in_output;
  bool is_of_spacing = false;  // so these are the blanks, and not the words
};

std::optional<Difference> first_difference(std::string_view answer, std::string_view output,
                                           const Comparison& comparison);

// "Line 1 of your output is 12; it should be 15."
std::string in_words(const Difference& difference, std::string_view answer,
                     std::string_view output);

// The value of a word that is a finite number in decimal, and nothing else.
std::optional<double> real_number(std::string_view word);

// The line, from 1, on which this part of the text begins.
std::size_t line_of(std::string_view text, std::string_view part);

}  // namespace evade::check
