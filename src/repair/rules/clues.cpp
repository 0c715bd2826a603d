#include "repair/rules/clues.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <map>
#include <set>

#include "text/snippets.hpp"
#include "text/words.hpp"

namespace evade::repair {
namespace {

constexpr std::size_t most_bytes = 20'000;
constexpr std::size_t most_of_a_kind = 24;
constexpr std::size_t most_letters = 8;
constexpr std::size_t longest_message = 100;

using Tally = std::map<std::string, std::size_t>;

std::vector<std::string> commonest(const Tally& tally) {
  std::vector<std::string> texts;
  for (const auto& [text, count] : tally) {
    if (!text.empty() && text.size() < longest_message) texts.push_back(text);
  }
  std::stable_sort(texts.begin(), texts.end(),
                   [&](const auto& a, const auto& b) { return tally.at(a) > tally.at(b); });
  texts.resize(std::min(texts.size(), most_of_a_kind));
  return texts;
}

// The length of the `-12.5` that the text starts with.
std::size_t length_of_number(std::string_view text) {
  const auto past_digits = [&](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
  };
  const std::size_t start = text.starts_with('-') ? 1 : 0;
  const std::size_t end = past_digits(start);
  if (end == start) return 0;
  return text.substr(end).starts_with('.') && past_digits(end + 1) > end + 1 ? past_digits(end + 1)
                                                                             : end;
}

std::optional<double> value_of(std::string_view word) {
  if (length_of_number(word) != word.size()) return std::nullopt;
  return std::strtod(std::string(word).c_str(), nullptr);
}

void study_inputs(const std::vector<Example>& examples, Tally& words, Clues& clues) {
  Tally inputs_with;
  for (const Example& example : examples) {
    const std::vector<std::string_view> all = words_in(example.input.substr(0, most_bytes));
    for (const std::string_view word : std::set(all.begin(), all.end())) {
      clues.longest_word = std::max<long>(clues.longest_word, std::ssize(word));
      clues.largest = std::max(clues.largest, number_at<long>(word).value_or(0));
      if (length_of_number(word) != word.size())
        ++inputs_with[std::string(word)];
      else if (has(word, "."))
        clues.reads_fractions = true;
    }
  }
  std::set<char> letters;
  for (const auto& [word, count] : inputs_with) {
    if (word.size() > 2 && 4 * count > 3 * examples.size())
      words[word] += count;
    else
      letters.insert(word.begin(), word.end());
  }
  clues.letters.assign(letters.begin(), letters.end());
  if (letters.size() <= most_letters) return;
  std::map<char, int> blame;
  for (const Example& example : examples) {
    for (const char letter : letters) {
      if (has(example.input.substr(0, most_bytes), {&letter, 1}))
        blame[letter] += example.wrong_output ? 1 : -2;
    }
  }
  std::stable_sort(clues.letters.begin(), clues.letters.end(),
                   [&](char a, char b) { return blame[a] > blame[b]; });
  clues.letters.resize(most_letters / 2);
}

void study_answers(const std::vector<Example>& examples, Tally& words, Tally& shapes,
                   Clues& clues) {
  for (const Example& example : examples) {
    const std::string_view answer = example.answer.substr(0, most_bytes);
    for (const std::string_view line : lines_of(answer)) ++shapes[shape_of(line)];
    for (const std::string_view word : words_in(answer)) {
      const std::size_t digits = length_of_number(word);
      if (digits == 0) ++words[std::string(word)];
      if (digits == word.size()) clues.decimals = std::max(clues.decimals, after(word, ".").size());
      if (digits > 1 && word[0] == '0' && word[1] != '.') clues.padding = digits;
    }
  }
}

// Gives the answer minus the output, where both are numbers.
std::optional<double> study_failure(std::string_view answer, std::string_view output, Tally& missed,
                                    Clues& clues) {
  const std::vector<std::string_view> wanted = words_in(answer);
  const std::vector<std::string_view> printed = words_in(output);
  const auto [want, got] =
      std::mismatch(wanted.begin(), wanted.end(), printed.begin(), printed.end());
  const bool only_spacing = without_spacing(answer) == without_spacing(output);
  clues.only_spacing |= only_spacing;
  clues.prints_extra |=
      !only_spacing && (printed.size() > wanted.size() ||
                        without_spacing(output).ends_with(without_spacing(answer)));
  clues.prints_too_little |= printed.size() < wanted.size() && !only_spacing;
  if (want == wanted.end()) return std::nullopt;
  const auto place = static_cast<std::size_t>(want->data() - answer.data());
  ++missed[std::string(trimmed(before(answer.substr(answer.rfind('\n', place) + 1), "\n")))];
  const std::optional<double> right = value_of(*want);
  const std::optional<double> wrong = got == printed.end() ? std::nullopt : value_of(*got);
  if (!right || !wrong) return std::nullopt;
  clues.is_negative |= *wrong < 0 && *right >= 0;
  clues.is_huge |= !only_spacing && std::max(std::abs(*right), std::abs(*wrong)) > 1e9;
  clues.is_close |= has(*want, ".") && std::abs(*right - *wrong) <= std::abs(*right) / 10;
  return *right - *wrong;
}

}  // namespace

bool Clues::has(Stop::Kind kind) const {
  return std::any_of(stops.begin(), stops.end(),
                     [&](const Stop& stop) { return stop.kind == kind; });
}

std::string shape_of(std::string_view line) {
  std::string shape;
  for (std::string_view word : words_in(line)) {
    if (!shape.empty()) shape += ' ';
    while (!word.empty()) {
      const bool in_name = !shape.empty() && is_in_name(shape.back());
      const std::size_t digits = in_name ? 0 : length_of_number(word);
      shape += digits > 0 ? hole : word[0];
      word.remove_prefix(std::max<std::size_t>(digits, 1));
    }
  }
  return shape;
}

Clues clues_from(const std::vector<Example>& examples, std::vector<Stop> stops, bool carries_over) {
  Clues clues{.stops = std::move(stops), .carries_over = carries_over};
  Tally words;
  Tally shapes;
  Tally missed;
  Tally failed;
  study_inputs(examples, words, clues);
  study_answers(examples, words, shapes, clues);
  std::set<std::optional<double>> gaps;
  std::size_t failures = 0;
  for (const Example& example : examples) {
    if (!example.wrong_output) continue;
    ++failures;
    ++failed[std::string(trimmed(example.answer.substr(0, most_bytes)))];
    const std::string_view output = example.wrong_output->substr(0, most_bytes);
    gaps.insert(study_failure(example.answer.substr(0, most_bytes), output, missed, clues));
    for (const std::string_view line : lines_of(output))
      clues.prints_unknown_line |= !trimmed(line).empty() && !shapes.contains(shape_of(line));
  }
  clues.all_fail = failures == examples.size();
  clues.words = commonest(words);
  clues.shapes = commonest(shapes);
  for (const Tally* tally : {&missed, &failed}) {
    if (tally->size() == 1 && commonest(*tally).size() == 1) clues.missed = tally->begin()->first;
  }
  std::erase(clues.missed, '\r');
  const double gap = gaps.size() == 1 ? gaps.begin()->value_or(0) : 0;
  if (std::abs(gap) >= 1 && std::abs(gap) < 1e9) clues.gap = std::lround(gap);
  return clues;
}

}  // namespace evade::repair
