#include <algorithm>
#include <utility>

#include "diagnose/game.hpp"
#include "diagnose/umbrella/levels.hpp"
#include "evade/umbrella/solve.hpp"
#include "text/lines.hpp"
#include "text/lower_case.hpp"
#include "umbrella/explain/narrate.hpp"
#include "umbrella/generate/test_levels.hpp"

namespace evade::diagnose {
namespace {

using namespace umbrella;

constexpr Index small_squares = 16;

Cases as_cases(const Levels& levels) {
  Cases cases;
  cases.reserve(levels.size());
  for (const Level& level : levels) cases.push_back(level.text());
  return cases;
}

template <class Change>
auto line_by_line(Change change) {
  return [change](std::string_view file) {
    std::string changed;
    while (!file.empty()) changed += change(std::string(take_line(file)) + '\n');
    return changed;
  };
}

auto without(const std::string& word) {
  return line_by_line([=](const std::string& line) { return line == word + '\n' ? "" : line; });
}

std::string with_size_swapped(const std::string& line) {
  if (!line.starts_with("START ")) return line;
  const std::size_t first = line.find(' ');
  const std::size_t second = line.rfind(' ');
  return "START" + line.substr(second, line.size() - second - 1) +
         line.substr(first, second - first) + '\n';
}

std::vector<Misformat> misformats() {
  return {{"size-swapped", "reads the rows before the columns",
           "the same input with the two numbers after START swapped",
           "read the columns first, and then the rows", line_by_line(with_size_swapped)},
          {"mishandles-endofinput", "goes wrong at ENDOFINPUT",
           "the same input without the line ENDOFINPUT",
           "look at how it reads that line and stops there", without("ENDOFINPUT")},
          {"mishandles-end", "goes wrong at END", "the same input without the END lines",
           "look at how it gets past the END after each level", without("END")}};
}

// The letters that two words share at their beginnings and at their ends.
std::size_t shared_letters(const std::string& a, const std::string& b) {
  const auto front = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  const auto back = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
  return static_cast<std::size_t>(front + back);
}

class UmbrellaGame final : public Game {
 public:
  UmbrellaGame(std::uint64_t seed, Variant variant)
      : Game({.one = "level",
              .many = "levels",
              .answers = "FERRET or GARRET",
              .usual_file = "ferret.dat",
              .most_cases = judge_max_data_sets,
              .judge_seconds = judge_seconds,
              .judge_megabytes = variant == Variant() ? judge_megabytes : hosted_megabytes,
              .simplest = as_cases({Level::from_rows({"L", "G"}), Level::from_rows({"L", "P"})}),
              .misformats = misformats(),
              .forgiven = {"extra-shot"}}),
        seed_(seed),
        variant_(std::move(variant)) {}

  [[nodiscard]] std::unique_ptr<Theorist> theorist() const override {
    return umbrella_theorist(variant_, seed_);
  }

  [[nodiscard]] std::vector<Cases> make_essential_files() const override {
    Random random(seed_);
    std::vector<Cases> files{as_cases(sample_levels(variant_)),
                             theorist()->revealing_cases(facts.most_cases)};
    // The largest levels come first, since it takes a legal file to show that a program is slow.
    Levels built = crowded_levels(random, variant_);
    Levels border = border_levels(variant_);
    std::reverse(border.begin(), border.end());
    for (const Levels& more : {border, levels_of_every_size(random, variant_)})
      built.insert(built.end(), more.begin(), more.end());
    for (std::size_t i = 0; i < built.size(); ++i) {
      if (i % facts.most_cases == 0) files.emplace_back();
      files.back().push_back(built[i].text());
    }
    files.push_back(small_cases());
    files.push_back({facts.simplest[0]});
    return files;
  }

  [[nodiscard]] Cases small_cases() const override {
    Random random(seed_ + 1);
    return as_cases(random_levels(random, variant_, facts.most_cases, small_squares));
  }

  [[nodiscard]] std::vector<Cases> make_further_files(std::size_t cases) const override {
    // Larger levels are fewer, so that the text stays about as long as for the statement's sizes.
    const std::size_t area = std::size_t{variant_.max_side} * variant_.max_side;
    const std::size_t usual_area = std::size_t{judge_max_side} * judge_max_side;
    const std::size_t wanted = std::max<std::size_t>(
        cases * usual_area / std::max(area, usual_area) / facts.most_cases, 2);
    Random random(~seed_);
    std::vector<Cases> files;
    while (files.size() < wanted) {
      const Index most_squares = files.size() % 10 == 0 ? small_squares : ~Index{0};
      files.push_back(as_cases(random_levels(random, variant_, facts.most_cases, most_squares)));
    }
    return files;
  }

  [[nodiscard]] std::string file_text(const Cases& cases) const override {
    std::string text;
    for (const Case& input : cases) text += input;
    return text + "ENDOFINPUT\n";
  }

  [[nodiscard]] std::string answer(const Case& input) const override {
    return answer_word(winnable(level_of(input), variant_.beams));
  }

  [[nodiscard]] std::string reason(const Case& input) const override {
    const Level level = level_of(input);
    return Narrator(level, variant_.beams).summarise(explain(level, variant_.beams)) +
           ". Squares are (column,row), from (0,0) at the top left";
  }

  [[nodiscard]] bool is_answer(std::string_view word) const override {
    return word == answer_word(true) || word == answer_word(false);
  }

  // In either case, with one letter after the first wrong, missing or added.
  [[nodiscard]] std::string meant_by(std::string_view word) const override {
    const std::string typed = in_lower_case(std::string(word.substr(0, 8)));
    for (const bool won : {true, false}) {
      const std::string right = in_lower_case(answer_word(won));
      const std::size_t longer = std::max(typed.size(), right.size());
      if (typed.starts_with(right[0]) && typed.size() + 1 >= right.size() &&
          longer <= right.size() + 1 && shared_letters(typed, right) + 1 >= longer)
        return answer_word(won);
    }
    return "";
  }

  [[nodiscard]] std::string_view size_of(const Case& input) const override {
    std::string_view text = input;
    return take_line(text);
  }

  [[nodiscard]] std::uint64_t weight(const Case& input) const override {
    return weight_of(level_of(input));
  }

  [[nodiscard]] Cases lighter(const Case& input) const override {
    return lighter_levels(level_of(input), variant_.beams.letters().size());
  }

 private:
  std::uint64_t seed_;
  Variant variant_;
};

}  // namespace

std::unique_ptr<Game> umbrella_game(std::uint64_t seed, const Variant& variant) {
  return std::make_unique<UmbrellaGame>(seed, variant);
}

}  // namespace evade::diagnose
