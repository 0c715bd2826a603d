#include <algorithm>
#include <set>

#include "chase/generate/test_values.hpp"
#include "diagnose/game.hpp"
#include "evade/chase/solve.hpp"
#include "text/phrase.hpp"
#include "text/snippets.hpp"

namespace evade::diagnose {
namespace {

using namespace chase;

std::uint64_t value_of(const Case& input) { return number_at<std::uint64_t>(input).value_or(0); }

Cases as_cases(const Values& values) {
  Cases cases;
  for (const std::uint64_t n : values) cases.push_back(std::to_string(n) + '\n');
  return cases;
}

std::vector<Misformat> misformats() {
  const auto rewrite = [](const std::string& file) { return file.substr(file.find('\n') + 1); };
  const char* cause = "takes the first line for a value of n";
  return {{"ignores-count", cause, "the same input without its first line",
           "read that line as t, the number of values that follow", rewrite},
          {"ignores-count", cause, "one value of n and nothing else",
           "read the first line as t, and then answer each of the t values that follow", rewrite,
           true}};
}

class ChaseGame final : public Game {
 public:
  explicit ChaseGame(std::uint64_t seed)
      : Game({.one = "value of n",
              .many = "values of n",
              .answers = "a whole number in plain digits",
              .usual_file = "input.txt",
              .most_cases = judge_max_count,
              .judge_seconds = judge_seconds,
              .judge_megabytes = judge_megabytes,
              .simplest = as_cases({1, 4}),
              .misformats = misformats(),
              .reason_is_trick = true,
              .tries_every_case = true}),
        seed_(seed) {}

  [[nodiscard]] std::unique_ptr<Theorist> theorist() const override { return chase_theorist(); }

  [[nodiscard]] std::vector<Cases> make_essential_files() const override {
    return {as_cases(sample_values()), as_cases(values_between(1, judge_max_count)),
            as_cases(Values(judge_max_count, judge_max_n)),
            as_cases(spread_values(judge_max_count, seed_)), as_cases({judge_max_n})};
  }

  [[nodiscard]] Cases small_cases() const override { return as_cases(values_between(1, 16)); }

  // There are few enough values of n to try them all, whatever was asked for.
  [[nodiscard]] std::vector<Cases> make_further_files(std::size_t /*cases*/) const override {
    std::vector<Cases> files;
    for (std::uint64_t done = judge_max_count; done < judge_max_n; done += judge_max_count)
      files.push_back(as_cases(values_between(done + 1, done + judge_max_count)));
    return files;
  }

  [[nodiscard]] std::string file_text(const Cases& cases) const override {
    std::string text = std::to_string(cases.size()) + '\n';
    for (const Case& input : cases) text += input;
    return text;
  }

  [[nodiscard]] std::string answer(const Case& input) const override {
    return std::to_string(rounds_from_start(value_of(input)));
  }

  [[nodiscard]] std::string reason(const Case& input) const override {
    const std::uint64_t n = value_of(input);
    if (n == 1) return "The players start on one cell, so no round is played";
    return "Eastred need only step 1 each round and let Liola, who is faster, run into him from "
           "behind. The gap starts at " +
           std::to_string(2 * n - 2) +
           " cells and shrinks by at least 1 a round, and the round that begins with a gap of 2 "
           "ends in the catch";
  }

  [[nodiscard]] bool is_answer(std::string_view word) const override {
    if (word.starts_with('-')) word.remove_prefix(1);
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
  }

  // "3.0" stands for 3, and "1,001" for 1001. "3.5" stands for itself: it is an answer, though
  // never a right one.
  [[nodiscard]] std::string meant_by(std::string_view word) const override {
    std::string digits(word.substr(0, 19));
    if (std::erase(digits, ',') != 0)
      return is_answer(digits) && grouped(value_of(digits)) == word ? digits : "";
    const std::size_t point = word.find('.');
    if (point == std::string_view::npos) return "";
    const std::string_view whole = word.substr(0, point);
    const std::string_view fraction = word.substr(point + 1);
    if (!is_answer(whole) || !is_answer(fraction)) return "";
    return std::string(fraction.find_first_not_of('0') == std::string_view::npos ? whole : word);
  }

  [[nodiscard]] std::string_view size_of(const Case& /*input*/) const override { return ""; }
  [[nodiscard]] std::uint64_t weight(const Case& input) const override { return value_of(input); }

  // The first few values, then ever smaller steps back, which close in on where a fault begins.
  [[nodiscard]] Cases lighter(const Case& input) const override {
    const std::uint64_t n = value_of(input);
    std::set<std::uint64_t> values;
    for (std::uint64_t small = 1; small < std::min<std::uint64_t>(n, 4); ++small)
      values.insert(small);
    for (std::uint64_t step = n / 2; step > 0; step /= 2) values.insert(n - step);
    return as_cases({values.begin(), values.end()});
  }

 private:
  std::uint64_t seed_;
};

}  // namespace

std::unique_ptr<Game> chase_game(std::uint64_t seed) { return std::make_unique<ChaseGame>(seed); }

}  // namespace evade::diagnose
