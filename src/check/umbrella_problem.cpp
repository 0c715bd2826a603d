#include <algorithm>
#include <iterator>
#include <utility>

#include "check/problem.hpp"
#include "check/umbrella_shrink.hpp"
#include "evade/umbrella/explain.hpp"
#include "umbrella/explain/narrate.hpp"
#include "umbrella/generate/test_levels.hpp"
#include "umbrella/mistakes/mistakes.hpp"
#include "umbrella/read/reader.hpp"
#include "umbrella/solve/sweep.hpp"

namespace evade::check {
namespace {

using namespace umbrella;

constexpr std::size_t further_files = 220;
constexpr std::size_t telling_levels_a_mistake = 16;

Cases as_cases(const Levels& levels) {
  Cases cases(levels.size());
  std::ranges::transform(levels, cases.begin(), &Level::text);
  return cases;
}

// Hands a reader one case after another, so that it keeps its memory between them.
struct CaseSource : Source {
  std::string_view text;

  Bytes next_block() override {
    const std::string_view block = std::exchange(text, {});
    return {block.data(), block.data() + block.size()};
  }
};

class UmbrellaProblem final : public Problem {
 public:
  explicit UmbrellaProblem(std::uint64_t seed)
      : Problem(
            {.one = "level",
             .many = "levels",
             .answers = "FERRET or GARRET",
             .usual_file = "ferret.dat",
             .most_cases = judge_max_data_sets,
             .judge_seconds = judge_seconds,
             .judge_megabytes = judge_megabytes,
             .mistakes = {misreadings.begin(), misreadings.end()},
             .simplest = as_cases({Level::from_rows({"L", "G"}), Level::from_rows({"L", "P"})})}),
        random_(seed) {}

  std::vector<Cases> essential_files() override {
    std::vector<Cases> files{as_cases(sample_levels()),
                             {facts.simplest[0]},
                             as_cases(random_levels(random_, facts.most_cases, draft, 12))};
    Cases built;
    for (std::size_t mistake = 0; mistake < misreadings.size(); ++mistake)
      std::ranges::move(telling_cases(0, only(mistake)), std::back_inserter(built));
    random_.shuffle(built);
    for (const Levels& levels : {levels_of_every_size(random_), border_levels()})
      std::ranges::move(as_cases(levels), std::back_inserter(built));
    for (std::size_t i = 0; i < built.size(); ++i) {
      if (i % facts.most_cases == 0) files.emplace_back();
      files.back().push_back(std::move(built[i]));
    }
    return files;
  }

  Cases next_file() override {
    if (++files_made_ > further_files) return {};
    const Index most_squares = files_made_ % 10 == 1 ? 16 : judge_max_side * judge_max_side;
    return as_cases(random_levels(random_, facts.most_cases, files_made_ % 2 == 0 ? scatter : draft,
                                  most_squares));
  }

  Cases telling_cases(MistakeSet one, MistakeSet other) override {
    return as_cases(
        telling_levels(random_, misread(one), misread(other), telling_levels_a_mistake));
  }

  [[nodiscard]] std::string file_text(const Cases& cases) const override {
    std::string text;
    for (const Case& input : cases) text += input;
    return text + "ENDOFINPUT\n";
  }

  [[nodiscard]] bool looks_like_answer(std::string_view word) const override {
    return word == answer_word(true) || word == answer_word(false);
  }

  std::string answer(const Case& input) override { return answer_with(0, input); }

  [[nodiscard]] std::string reason(const Case& input) const override {
    const Level level = Level::from_rows(rows_of(input));
    return Narrator(level, {}).summarise(explain(level));
  }

  bool fits(MistakeSet mistakes, const Observation& seen) override {
    return answer_with(mistakes, seen.input) == seen.answer;
  }

  // Turn 1 cannot fire both right and left.
  [[nodiscard]] bool fits_together(MistakeSet mistakes,
                                   std::span<const Observation> /*seen*/) const override {
    return (mistakes & early_and_late_) != early_and_late_;
  }

  [[nodiscard]] std::string caveat(std::size_t mistake) const override {
    if (!misread(only(mistake)).extra_shot) return "";
    return "The extra shot is wrong by the statement, yet POJ probably accepts it, so it is "
           "unlikely to be why you get Wrong Answer there. --allow extra-shot accepts it here.";
  }

  [[nodiscard]] std::uint64_t weight(const Case& input) const override {
    return weight_of(rows_of(input));
  }

  [[nodiscard]] Cases lighter(const Case& input) const override {
    Cases cases;
    for (const Rows& rows : lighter_than(rows_of(input)))
      cases.push_back(Level::from_rows(rows).text());
    return cases;
  }

 private:
  const char* answer_with(MistakeSet mistakes, const Case& input) {
    source_.text = input;
    reader_.next();
    return answer_word(sweeper_.wins(reader_.board, misread(mistakes)));
  }

  MistakeSet early_and_late_ = only(find_mistake(misreadings, "beams-early")) |
                               only(find_mistake(misreadings, "beams-late"));
  Random random_;
  std::size_t files_made_ = 0;
  CaseSource source_;
  Reader reader_{source_, Strictness::lenient};
  Sweeper sweeper_;
};

}  // namespace

std::unique_ptr<Problem> umbrella_problem(std::uint64_t seed) {
  return std::make_unique<UmbrellaProblem>(seed);
}

}  // namespace evade::check
