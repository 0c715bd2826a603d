#include "check/patterns.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <functional>

#include "text/lines.hpp"
#include "text/snippets.hpp"
#include "text/words.hpp"

namespace evade::check {
namespace {

// An output that is known to differ from its answer.
struct WrongOutput {
  std::string_view input;
  std::string_view answer;
  std::string_view output;
  Comparison comparison;

  [[nodiscard]] bool agree(std::string_view expected, std::string_view got) const {
    Comparison by_words = comparison;
    by_words.spacing_counts = false;
    return !first_difference(expected, got, by_words);
  }

  // Whether the two have as many words, some of which differ, and all of those pass the test.
  template <typename WordTest>
  [[nodiscard]] bool differs_only(WordTest test) const {
    bool differs = false;
    for (std::string_view left = answer, right = output;;) {
      const std::string_view expected = take_word(left);
      const std::string_view got = take_word(right);
      if (expected.empty() || got.empty()) return differs && expected == got;
      if (comparison.allows(expected, got)) continue;
      if (!test(expected, got)) return false;
      differs = true;
    }
  }

  // The same for whole numbers, by how much higher the output's is.
  template <typename GapTest>
  [[nodiscard]] bool numbers_differ_only(GapTest test) const {
    return differs_only([&](std::string_view expected, std::string_view got) {
      const std::optional<std::int64_t> right = whole_number(expected);
      const std::optional<std::int64_t> value = whole_number(got);
      std::int64_t gap = 0;
      return right && value && !__builtin_sub_overflow(*value, *right, &gap) && test(gap, *value);
    });
  }

  static std::optional<std::int64_t> whole_number(std::string_view word) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    const bool is_whole = error == std::errc() && end == word.data() + word.size();
    return is_whole ? std::optional(value) : std::nullopt;
  }
};

// Removes and returns the next line that is not blank. Empty at the end.
std::string_view take_filled_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) line = trimmed(take_line(text));
  return line;
}

std::size_t filled_lines(std::string_view text) {
  std::size_t count = 0;
  while (!take_filled_line(text).empty()) ++count;
  return count;
}

bool only_letter_case(const WrongOutput& wrong) {
  return wrong.differs_only([](std::string_view expected, std::string_view got) {
    return Comparison{.ignores_case = true}.allows(expected, got);
  });
}

bool only_spacing(const WrongOutput& wrong) {
  return without_spacing(wrong.answer) == without_spacing(wrong.output);
}

// A whole number where a fraction is due, or the other way round, is more often a wrong division.
bool only_last_digits(const WrongOutput& wrong) {
  return wrong.differs_only([](std::string_view expected, std::string_view got) {
    const std::optional<double> right = real_number(expected);
    const std::optional<double> value = real_number(got);
    if (!right || !value || !has(expected, ".")) return false;
    const std::size_t places = std::min(after(expected, ".").size(), after(got, ".").size());
    const double scale = std::max(1.0, std::abs(*right));
    const double last_place = places == 0 ? 0 : std::pow(10.0, -static_cast<double>(places));
    return std::abs(*value - *right) <= std::clamp(1.001 * last_place, 1e-6, 0.01001 * scale);
  });
}

// No tolerance is that wide, and the answer's digits are all there.
bool only_last_of_few_digits(const WrongOutput& wrong) {
  return only_last_digits(wrong) &&
         wrong.differs_only([](std::string_view expected, std::string_view got) {
           const std::size_t places = after(expected, ".").size();
           return places < 3 && places == after(got, ".").size();
         });
}

bool only_rounding(const WrongOutput& wrong) {
  return !wrong.comparison.has_tolerance() && only_last_digits(wrong);
}

bool only_order(const WrongOutput& wrong) {
  // Sums of hashes stand for sorting the words, which would take many times their memory.
  const auto digest = [](std::string_view text) {
    std::uint64_t sum = 0;
    for (std::string_view word; !(word = take_word(text)).empty();)
      sum += std::hash<std::string_view>()(word);
    return sum;
  };
  return digest(wrong.answer) == digest(wrong.output);
}

// A prompt often has no blank after it, as in "Sum:15".
bool has_more_text(const WrongOutput& wrong) {
  std::string_view answer = wrong.answer;
  std::string_view expected = take_word(answer);
  const std::string_view first = expected;
  bool has_letters = false;
  bool has_label = false;
  std::string_view output = wrong.output;
  for (std::string_view got; !(got = take_word(output)).empty();) {
    const std::size_t label = got.find_last_of(":=?>") + 1;
    const bool is_answer = wrong.comparison.allows(expected, got);
    has_letters |= !is_answer && !real_number(got);
    has_label |= !is_answer && label != 0;
    if (is_answer || wrong.comparison.allows(expected, got.substr(label)))
      expected = take_word(answer);
  }
  if (!expected.empty() || filled_lines(wrong.answer) == 0) return false;
  // "not prime" is another answer than "prime", and has no prompt in it.
  if (has_letters && (has_label || real_number(first))) return true;

  // Otherwise the right words may turn up by chance, unless they keep their own lines.
  answer = wrong.answer;
  expected = take_filled_line(answer);
  for (output = wrong.output; !expected.empty() && !output.empty();) {
    if (wrong.agree(expected, take_filled_line(output))) expected = take_filled_line(answer);
  }
  return expected.empty();
}

// The input says how many cases it has, or has a line for each.
bool has_cases(const WrongOutput& wrong, std::size_t lines_a_case) {
  std::string_view input = wrong.input;
  const std::optional<std::int64_t> count = WrongOutput::whole_number(take_filled_line(input));
  const std::size_t lines = filled_lines(wrong.answer);
  if (lines_a_case == 0 || lines <= lines_a_case || lines % lines_a_case != 0) return false;
  const std::size_t cases = lines / lines_a_case;
  const std::size_t input_lines = filled_lines(wrong.input);
  // Two lines of each are too common to be a sign.
  return (count == cases && input_lines > cases) ||
         (cases > 2 && (input_lines == cases || input_lines == cases + 1));
}

bool only_first_answered(const WrongOutput& wrong) {
  const std::optional<Difference> difference =
      first_difference(wrong.answer, wrong.output, wrong.comparison);
  return difference->in_output.empty() && has_cases(wrong, filled_lines(wrong.output));
}

// A later answer may be right by chance, but not most of them.
bool only_first_right(const WrongOutput& wrong) {
  const std::size_t lines = filled_lines(wrong.answer);
  if (filled_lines(wrong.output) != lines || !has_cases(wrong, 1)) return false;
  std::string_view answer = wrong.answer;
  std::string_view output = wrong.output;
  const auto next_agrees = [&] {
    return wrong.agree(take_filled_line(answer), take_filled_line(output));
  };
  if (!next_agrees()) return false;
  std::size_t right = 0;
  for (std::size_t line = 1; line < lines; ++line) right += next_agrees() ? 1U : 0U;
  return 2 * right < lines - 1;
}

bool wraps_round(const WrongOutput& wrong) {
  constexpr std::int64_t range = std::int64_t{1} << 32;
  return wrong.numbers_differ_only([](std::int64_t gap, std::int64_t value) {
    return gap != 0 && gap % range == 0 && value >= -range / 2 && value < range;
  });
}

template <int by>
bool is_off(const WrongOutput& wrong) {
  return wrong.numbers_differ_only([](std::int64_t gap, std::int64_t) { return gap == by; });
}

bool is_off_either_way(const WrongOutput& wrong) {
  return wrong.numbers_differ_only(
      [](std::int64_t gap, std::int64_t) { return gap == 1 || gap == -1; });
}

struct Pattern {
  bool (*holds)(const WrongOutput&);
  const char* kind;
  const char* cause;
  const char* sentence;  // it may follow "On each of these tests, "
};

// The most telling first.
constexpr auto pattern_table = std::to_array<Pattern>({
    {only_letter_case, "letter-case", "letter case",
     "only capital and small letters differ. If your judge ignores that, add --ignore-case."},
    {only_spacing, "spacing", "spacing", "only the spaces and line ends differ."},
    {only_last_of_few_digits, "rounding", "last digit",
     "the wrong numbers are off by one in their last digit. Check the formula, and how you round."},
    {only_rounding, "rounding", "rounding",
     "only the rounding differs. If the statement allows an error, give it as in --tolerance "
     "1e-6. If not, print exactly as many digits as it asks for."},
    {only_last_digits, "rounding", "too few digits",
     "your numbers are close, but not within the tolerance. Print more digits, and compute with "
     "double, not float."},
    {only_order, "order", "wrong order", "you print the right words, in another order."},
    {only_first_answered, "too-few-answers", "answers only the first case",
     "only the first case is answered. Put the work in a loop over all of them."},
    {has_more_text, "debug-output", "prints more than the answers",
     "the right answers are there, among other text. A judge reads all that you print, so look for "
     "a prompt, a label, a debug line, or a case that is answered twice."},
    {wraps_round, "overflow", "numbers wrap round 32 bits",
     "the wrong numbers are the right ones wrapped round 32 bits. An int holds only up to about "
     "2 billion, so use a 64-bit type."},
    {only_first_right, "first-case-only", "only the first case is right",
     "the first answer is right, and all or most of the later ones are wrong. If the input holds "
     "separate cases, look for something that is not reset between them."},
    {is_off<1>, "off-by-one", "too high by one", "every wrong number is too high by one."},
    {is_off<-1>, "off-by-one", "too low by one", "every wrong number is too low by one."},
    {is_off_either_way, "off-by-one", "off by one", "every wrong number is off by one."},
});

}  // namespace

void Patterns::narrow(const Test& test, std::string_view output,
                      const std::optional<Comparison>& comparison) {
  refuted_.resize(pattern_table.size());
  for (std::size_t i = 0; i < pattern_table.size(); ++i) {
    refuted_[i] = refuted_[i] || !comparison ||
                  !pattern_table[i].holds({test.input, test.answer, output, *comparison});
  }
}

void Patterns::tell(Finding& finding) const {
  const auto first = std::ranges::find(refuted_, false);
  if (first == refuted_.end()) return;
  const Pattern& pattern = pattern_table.at(static_cast<std::size_t>(first - refuted_.begin()));
  finding.kind = pattern.kind;
  finding.cause = pattern.cause;
  finding.message = finding.tests == 1 ? "On this test, " : "On each of these tests, ";
  finding.message += pattern.sentence;
  finding.is_only_rounding = pattern.holds == only_rounding;
  finding.carries_over = pattern.holds == only_first_right;
}

}  // namespace evade::check
