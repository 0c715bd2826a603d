#include "diagnose/theorist.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <tuple>

#include "diagnose/pretend.hpp"
#include "evade/error.hpp"
#include "evade/umbrella/level.hpp"
#include "support/grids.hpp"

namespace evade::diagnose {
namespace {

using oracle::Grid;
using testing::ElementsAre;
using testing::IsEmpty;
using Answer = std::function<std::string(const Case&)>;
using Names = std::vector<std::string>;

Names names_in(const Theory& theory) {
  Names names;
  for (const Mistake& mistake : theory) names.push_back(mistake.name);
  return names;
}

Names names_in(const std::optional<Description>& description) {
  return description ? names_in(description->theory) : Names{"nothing"};
}

struct Interviewee {
  Answer answer;
  std::vector<Observation> seen{};

  std::vector<Observation> ask(const Cases& cases) {
    std::vector<Observation> answers;
    for (const Case& input : cases) answers.push_back({input, answer(input)});
    seen.insert(seen.end(), answers.begin(), answers.end());
    return answers;
  }
};

// As the web page asks: three files of `size` cases at most. Whatever is said must fit them all.
std::optional<Description> interview(Theorist& theorist, const Answer& answer, std::size_t size,
                                     const Cases& more = {}) {
  Interviewee solver{answer};
  solver.ask(theorist.revealing_cases(size));
  solver.ask(more);
  const std::size_t room = size * 85 / 100;
  int rounds = 0;
  const auto ask = [&](const Cases& cases) {
    EXPECT_LE(++rounds, 2);
    EXPECT_LE(cases.size(), room);
    return solver.ask(cases);
  };
  std::optional<Description> description =
      theorist.describe(std::vector(solver.seen), {ask, 2, room});
  if (!description) return description;
  std::vector<Theory> told = description->alike;
  told.push_back(description->theory);
  for (const Theory& theory : told) {
    for (const Observation& one : solver.seen) EXPECT_TRUE(theorist.fits(theory, one)) << one.input;
  }
  return description;
}

Answer in_words(const std::function<bool(Grid)>& solve) {
  return [solve](const Case& input) {
    return umbrella::answer_word(solve(pretend::grids_of(input).at(0)));
  };
}

std::optional<Description> of_umbrella(const std::function<bool(Grid)>& solve,
                                       const umbrella::Variant& variant = {},
                                       const Cases& more = {}) {
  return interview(*umbrella_theorist(variant, 1), in_words(solve), 100, more);
}

Grid without_guns_in_column(Grid grid, std::size_t column) {
  for (std::string& row : grid) {
    if (column < row.size() && row[column] == 'S') row[column] = 'O';
  }
  return grid;
}

bool misses_column_0(const Grid& grid) { return pretend::wins(without_guns_in_column(grid, 0)); }

TEST(UmbrellaTheorist, ARightSolverHasNoMistakes) {
  EXPECT_THAT(names_in(of_umbrella(pretend::wins)), IsEmpty());
}

TEST(UmbrellaTheorist, ThreeFilesAreEnoughForAFineMistakeOrTwo) {
  EXPECT_THAT(names_in(of_umbrella(misses_column_0)), ElementsAre("no-record-of-guns-in-column-0"));
  const auto both = [](const Grid& grid) {
    return pretend::takes_air_for_grass(without_guns_in_column(grid, 0));
  };
  EXPECT_THAT(names_in(of_umbrella(both)),
              testing::UnorderedElementsAre("air-is-grass", "no-record-of-guns-in-column-0"));
}

TEST(UmbrellaTheorist, ReadingsThatAnswerAlikeAreAllGiven) {
  const auto description =
      of_umbrella([](const Grid& grid) { return oracle::Umbrella(grid, "U").winnable(); });
  ASSERT_THAT(names_in(description), ElementsAre("guns-never-turn"));
  ASSERT_EQ(description->alike.size(), 1);
  EXPECT_THAT(names_in(description->alike[0]), ElementsAre("fires-up"));
}

TEST(UmbrellaTheorist, ItWorksUnderAVariant) {
  const umbrella::Variant variant{umbrella::Beams("LL-UR"), 40};
  const auto late = [](const Grid& grid) { return oracle::Umbrella(grid, "RLL-U").winnable(); };
  EXPECT_THAT(names_in(of_umbrella(late, variant)), ElementsAre("beams-late"));

  std::string file;
  for (const Case& level : umbrella_theorist(variant, 1)->revealing_cases(100)) file += level;
  Input input = Input::text(file += "ENDOFINPUT\n");
  EXPECT_EQ(umbrella::validate(input, variant), 100);
}

TEST(UmbrellaTheorist, ANearMissIsRefused) {
  const auto narrower = [](const Grid& grid) {
    return grid[0].size() == 6 ? pretend::wins(grid) : misses_column_0(grid);
  };
  const auto wider = [](const Grid& grid) {
    return misses_column_0(grid[0].size() == 6 ? without_guns_in_column(grid, 3) : grid);
  };
  EXPECT_THAT(names_in(of_umbrella(narrower)), ElementsAre("nothing"));
  EXPECT_THAT(names_in(of_umbrella(wider)), ElementsAre("nothing"));
}

TEST(UmbrellaTheorist, OneAnswerInThousandsRefutesATheory) {
  test::Dice dice(1);
  Cases more;
  for (int i = 0; i < 3000; ++i) more.push_back(test::data_set(dice.grid_within(9, 9)));
  const Grid odd = dice.grid(9, 9);
  more.push_back(test::data_set(odd));
  const auto solve = [&](const Grid& grid) { return misses_column_0(grid) != (grid == odd); };
  EXPECT_THAT(names_in(of_umbrella(solve, {}, more)), ElementsAre("nothing"));
}

TEST(UmbrellaTheorist, NothingIsToldWithoutATrial) {
  const std::unique_ptr<Theorist> theorist = umbrella_theorist({}, 1);
  Interviewee solver{in_words(misses_column_0)};
  const std::vector<Observation> seen = solver.ask(theorist->revealing_cases(300));
  const auto silent = [](const Cases&) { return std::vector<Observation>{}; };
  EXPECT_FALSE(theorist->describe(seen, {silent, 2, 85}));
  EXPECT_FALSE(theorist->describe(seen, {silent, 0, 85}));
}

TEST(UmbrellaTheorist, AnotherWordFitsNothing) {
  const Answer misspelt = [](const Case& input) {
    return pretend::wins(pretend::grids_of(input).at(0)) ? "FERRET" : "GARRETT";
  };
  EXPECT_FALSE(interview(*umbrella_theorist({}, 1), misspelt, 100));
}

TEST(UmbrellaTheorist, ASeedRepeatsItsLevels) {
  const Cases levels = umbrella_theorist({}, 1)->revealing_cases(100);
  EXPECT_EQ(levels, umbrella_theorist({}, 1)->revealing_cases(100));
  EXPECT_NE(levels, umbrella_theorist({}, 2)->revealing_cases(100));
}

Names of_chase(const std::function<std::int64_t(std::int64_t)>& rounds) {
  const Answer answer = [&](const Case& n) { return std::to_string(rounds(std::stoll(n))); };
  return names_in(interview(*chase_theorist(), answer, 1000));
}

std::int64_t right_rounds(std::int64_t n) { return n == 1 ? 0 : 2 * n - 3; }

TEST(ChaseTheorist, WellKnownMistakesKeepTheirNames) {
  EXPECT_THAT(of_chase(right_rounds), IsEmpty());
  EXPECT_THAT(of_chase([](auto n) { return 2 * n - 3; }), ElementsAre("misses-n-1"));
  EXPECT_THAT(of_chase([](auto n) { return 2 * n - 2; }), ElementsAre("one-round-over"));
  EXPECT_THAT(of_chase([](auto n) { return n > 2 ? -1 : n - 1; }), ElementsAre("gives-up"));
  EXPECT_THAT(of_chase([](auto n) { return 2 * n - 4; }),
              ElementsAre("misses-n-1", "one-round-short"));
}

TEST(ChaseTheorist, AWrongFormulaIsToldWithItsExceptions) {
  EXPECT_THAT(of_chase([](auto n) { return n - 1; }), ElementsAre("prints-n-minus-1"));
  EXPECT_THAT(of_chase([](auto n) { return n < 3 ? n - 1 : 2 * n - 1; }),
              ElementsAre("prints-2n-minus-1-from-3"));
  EXPECT_THAT(of_chase([](auto n) { return n < 3 ? 7 : 4 * n; }),
              ElementsAre("prints-4n-from-3", "prints-7-for-1", "prints-7-for-2"));
  EXPECT_THAT(of_chase([](auto n) { return (2 * n - 2) / 3; }),
              ElementsAre("prints-2n-minus-2-over-3"));
  EXPECT_THAT(of_chase([](auto n) { return n == 3 ? -1 : right_rounds(n); }),
              ElementsAre("prints-minus-1-for-3"));
  EXPECT_EQ(chase_theorist()->find("prints-2n-minus-1-from-3").habit,
            "that prints 2n - 1 for every n from 3 on");
}

TEST(ChaseTheorist, TroubleWithLargeValuesIsPinnedDown) {
  EXPECT_THAT(of_chase([](auto n) { return static_cast<std::int16_t>(right_rounds(n)); }),
              ElementsAre("answer-in-short"));
  EXPECT_THAT(of_chase([](auto n) { return right_rounds(static_cast<std::int16_t>(n)); }),
              ElementsAre("n-in-short"));
  EXPECT_THAT(of_chase([](auto n) { return static_cast<std::uint16_t>(right_rounds(n)); }),
              ElementsAre("answer-in-unsigned-short"));
  EXPECT_THAT(of_chase([](auto n) { return static_cast<std::int8_t>(right_rounds(n)); }),
              ElementsAre("answer-in-char"));
  EXPECT_THAT(of_chase([](auto n) { return right_rounds(static_cast<std::uint16_t>(n)); }),
              ElementsAre("n-in-unsigned-short"));
  EXPECT_THAT(of_chase([](auto n) { return std::min<std::int64_t>(right_rounds(n), 10'000); }),
              ElementsAre("prints-10000-from-5002"));
  EXPECT_THAT(of_chase([](auto n) { return n < 46'341 ? right_rounds(n) : n * n % 9973; }),
              ElementsAre("wrong-from-46341"));
  EXPECT_THAT(of_chase([](auto n) { return n < 100'000 ? right_rounds(n) : 0; }),
              ElementsAre("wrong-from-100000"));
  EXPECT_THAT(of_chase([](auto n) { return n == 2 ? 0 : right_rounds(n % 32'768); }),
              ElementsAre("wrong-from-32768", "prints-0-for-2"));
}

TEST(ChaseTheorist, AnswersWithNoRuleAreNotDescribed) {
  EXPECT_THAT(of_chase([](auto n) { return n * n; }), ElementsAre("nothing"));
  EXPECT_THAT(of_chase([](auto n) { return n % 97 == 0 ? 0 : 2 * n; }), ElementsAre("nothing"));
  EXPECT_THAT(of_chase([](auto n) { return n % 2 == 0 ? INT64_MIN : INT64_MAX; }),
              ElementsAre("nothing"));
  EXPECT_FALSE(interview(
      *chase_theorist(), [](const Case&) { return "1.0"; }, 1000));
}

TEST(ChaseTheorist, AMalformedNameIsRefused) {
  for (const char* name : {"", "prints", "prints-2n-over-0", "prints-2n-from-0", "prints-1n",
                           "prints-minus--9223372036854775808", "wrong-from-x", "extra-shot"})
    EXPECT_THROW(std::ignore = chase_theorist()->find(name), Error) << name;
}

}  // namespace
}  // namespace evade::diagnose
