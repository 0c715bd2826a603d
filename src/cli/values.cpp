#include "cli/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "evade/error.hpp"
#include "text/lower_case.hpp"
#include "text/phrase.hpp"

namespace evade::cli {
namespace {

constexpr double most_seconds = 86'400;

[[noreturn]] void refuse(std::string_view text, const std::string& expected) {
  throw Error(fmt::format(R"(found "{:.40}"; expected {})", text, expected));
}

template <class Number>
bool read_whole(std::string_view text, Number& number) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t best =
          std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)});
      diagonal = row[i];
      row[i] = best;
    }
  }
  return row.back();
}

}  // namespace

std::uint64_t whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t number = 0;
  if (!read_whole(text, number) || number < least || number > most)
    refuse(text, fmt::format("a whole number from {} to {}", grouped(least), grouped(most)));
  return number;
}

Numbers number_list(std::string_view text) {
  Numbers numbers;
  if (text.empty() || text == "-") return numbers;
  for (std::size_t first = 0, end = 0; end != text.size(); first = end + 1) {
    end = std::min(text.find(',', first), text.size());
    if (!read_whole(text.substr(first, end - first), numbers.emplace_back()))
      refuse(text, "whole numbers between commas, such as 2,3");
  }
  return numbers;
}

double seconds(std::string_view text, double least) {
  double number = 0;
  const bool in_range = read_whole(text, number) && number >= least && number <= most_seconds;
  if (!in_range) refuse(text, fmt::format("seconds, from {:g} to {:g}", least, most_seconds));
  return number;
}

bool either(std::string text, std::string_view yes, std::string_view no) {
  text = in_lower_case(std::move(text));
  if (text != yes && text != no) refuse(text, fmt::format("{} or {}", yes, no));
  return text == yes;
}

std::string nearest(const std::string& word, const std::vector<std::string>& names) {
  const std::string typed = in_lower_case(word);
  const auto distance = [&](const std::string& name) {
    const bool shortened = std::min(typed.size(), name.size()) > 2 &&
                           (name.starts_with(typed) || typed.starts_with(name));
    return shortened ? 1 : edit_distance(typed, name);
  };
  const auto best = std::ranges::min_element(names, {}, distance);
  return best != names.end() && distance(*best) <= std::min<std::size_t>(2, typed.size() / 2 + 1)
             ? *best
             : "";
}

}  // namespace evade::cli
