#include "check/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "text/lines.hpp"
#include "text/phrase.hpp"
#include "text/snippets.hpp"
#include "text/words.hpp"

namespace evade::check {
namespace {

constexpr std::size_t longest_quoted = 40;

std::size_t offset_of(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

// The line of the text that this part is on, as far as the part and from there on.
std::pair<std::string_view, std::string_view> around(std::string_view text, std::string_view part) {
  std::string_view before = text.substr(0, offset_of(text, part));
  std::string_view rest = text.substr(before.size());
  before.remove_prefix(before.rfind('\n') + 1);
  return {before, take_line(rest)};
}

// A number stands bare, and all else in quotes. A long text is cut to the part near `focus`.
std::string quoted(std::string_view text, std::size_t focus = 0) {
  if (text.size() <= longest_quoted)
    return real_number(text) ? std::string(text) : fmt::format("\"{}\"", text);
  // No character of UTF-8 is cut in two.
  const auto whole = [&](std::size_t at) {
    for (int left = 3; left > 0 && at < text.size() && (text[at] & 0xC0) == 0x80; --left) ++at;
    return at;
  };
  const std::size_t start = focus < longest_quoted / 2 ? 0 : whole(focus - longest_quoted / 4);
  const std::size_t end = whole(start + longest_quoted);
  return fmt::format("\"{}{}{}\"", start == 0 ? "" : "...", text.substr(start, end - start),
                     end < text.size() ? "..." : "");
}

std::string blanks_in_words(std::string_view blanks) {
  if (blanks.empty()) return "nothing";
  std::string text = "\"";
  for (const char blank : blanks.substr(0, 10))
    text += blank == '\n' ? "\\n" : blank == '\r' ? "\\r" : blank == ' ' ? " " : "\\t";
  return text + (blanks.size() > 10 ? "...\"" : "\"");
}

}  // namespace

std::optional<double> real_number(std::string_view word) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  const bool is_number = error == std::errc() && end == word.data() + word.size();
  return is_number && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::size_t line_of(std::string_view text, std::string_view part) {
  return 1 + static_cast<std::size_t>(std::count(text.data(), part.data(), '\n'));
}

bool Comparison::allows(std::string_view expected, std::string_view got) const {
  if (expected == got) return true;
  if (const std::optional<double> right = has_tolerance() ? real_number(expected) : std::nullopt) {
    const std::optional<double> value = real_number(got);
    const double error = value ? std::abs(*value - *right) : HUGE_VAL;
    return (absolute_tolerance && error <= *absolute_tolerance) ||
           (relative_tolerance && error <= *relative_tolerance * std::abs(*right));
  }
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return ignores_case && std::ranges::equal(expected, got, {}, lower, lower);
}

std::optional<Difference> first_difference(std::string_view answer, std::string_view output,
                                           const Comparison& comparison) {
  for (;;) {
    const Difference blanks{take_spacing(answer), take_spacing(output), true};
    const Difference words{take_word(answer), take_word(output)};
    if (!comparison.allows(words.in_answer, words.in_output)) return words;
    if (comparison.spacing_counts && blanks.in_answer != blanks.in_output) return blanks;
    if (words.in_answer.empty()) return std::nullopt;
  }
}

std::string in_words(const Difference& difference, std::string_view answer,
                     std::string_view output) {
  const auto [expected, got, is_of_spacing] = difference;
  const std::string line = grouped(line_of(output, got));
  if (is_of_spacing) {
    return fmt::format(
        "Spacing counts here. On line {} your output has {} where it should have {}.", line,
        blanks_in_words(got), blanks_in_words(expected));
  }
  const auto [answer_before, answer_rest] = around(answer, expected);
  if (got.empty()) {
    if (count_words(output) == 0)
      return fmt::format("Your output is empty; it should begin with {}.", quoted(answer_rest));
    const std::string_view written = trimmed(output);
    return fmt::format("Your output ends on line {}; it should go on with {}.",
                       grouped(line_of(output, written.substr(written.size()))),
                       quoted(trimmed(answer_rest)));
  }
  const auto [output_before, output_rest] = around(output, got);
  if (expected.empty()) {
    return fmt::format("Your output should end before {}, on line {}.",
                       quoted(trimmed(output_rest)), line);
  }

  const std::size_t word = count_words(output_before);
  const std::string output_line = std::string(output_before.substr(0, longest_quoted + 1))
                                      .append(output_rest.substr(0, longest_quoted + 1));
  const std::string answer_line = std::string(answer_before.substr(0, longest_quoted + 1))
                                      .append(answer_rest.substr(0, longest_quoted + 1));
  if (word == count_words(answer_before) &&
      std::max(output_line.size(), answer_line.size()) <= longest_quoted) {
    return fmt::format("Line {} of your output is {}; it should be {}.", line,
                       quoted(trimmed(output_line)), quoted(trimmed(answer_line)));
  }
  const auto focus =
      static_cast<std::size_t>(std::ranges::mismatch(got, expected).in1 - got.begin());
  return fmt::format("On line {} of your output, word {} is {}; it should be {}.", line,
                     grouped(word + 1), quoted(got, focus), quoted(expected, focus));
}

}  // namespace evade::check
