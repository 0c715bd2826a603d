#include <gmock/gmock.h>

#include "chase/search/solver.hpp"
#include "evade/chase.hpp"
#include "support/positions.hpp"

namespace evade::chase {
namespace {

using namespace test;
using testing::StartsWith;

// No test here is about time, so none may fail for want of it.
const Budget ample{std::chrono::minutes(5)};

std::int64_t rounds(const Position& position) { return solve(position, ample).rounds().value(); }

TEST(ChaseFormula, AgreesWithExhaustiveSearch) {
  for (unsigned n = 1; n <= 6; ++n) {
    const oracle::Chase truth({std::max(4 * n - 4, 1U), 0, 2 * n - 2});
    EXPECT_EQ(static_cast<int>(rounds_from_start(n)), truth.result()) << n;
  }
}

TEST(ChaseFormula, HoldsToItsLimitAndNoFurther) {
  EXPECT_EQ(rounds(Position::start(max_n)), 1'999'999'999'999'999'997);
  EXPECT_THROW(static_cast<void>(rounds_from_start(0)), Error);
  EXPECT_THROW(static_cast<void>(rounds_from_start(max_n + 1)), Error);
}

TEST(ChaseRules, PlayersOnOneCellMakeNoRounds) { EXPECT_EQ(rounds({8, 3, 3}), 0); }

TEST(ChaseRules, LiolaLandingOnEastredIsACatchAndItsRoundCounts) {
  EXPECT_EQ(rounds({9, 0, 2, {}, {{2}, {1}}}), 1);
}

TEST(ChaseRules, PassingIsNoCatch) { EXPECT_EQ(rounds({8, 0, 1, {}, {{2}, {2}}}), -1); }

TEST(ChaseRules, EastredJumpsTrapsButMayNotLandOnOneEvenUnderLiola) {
  EXPECT_EQ(rounds({20, 1, 0, {2}, {{2}, {3}}}), 1);
  EXPECT_EQ(rounds({20, 1, 0, {3}, {{2}, {3}}}), -1);
}

TEST(ChaseRules, TheBlockComesBeforeLiolaMoves) {
  EXPECT_EQ(explain({4, 1, 0, {}, {{3}, {1}}}).value.outcome, Outcome::blocked);
}

TEST(ChaseSearch, GivesTheFormulaWithoutUsingIt) {
  for (std::uint64_t n = 2; n <= 100; ++n) {
    EXPECT_EQ(Solver(Game(Position::start(n)), ample).settle(Solver::Goal::rounds).rounds(),
              2 * n - 3);
  }
}

TEST(ChaseSearch, AgreesWithTheOracleUnderVariedRules) {
  Dice dice(1);
  for (int i = 0; i < 3000; ++i) {
    const Position position = random_position(dice, i % 30 == 0 ? 15 : 11);
    ASSERT_EQ(rounds(position), judged(oracle::Chase(for_oracle(position)).result()))
        << flags_of(position);
  }
}

TEST(ChaseSearch, GivesTheKnownValues) {
  for (const char* table : {"small.tsv", "large.tsv"}) {
    const std::vector<KnownPosition> known = known_positions(table);
    ASSERT_GT(known.size(), 100U);
    for (const KnownPosition& row : known)
      EXPECT_EQ(rounds(row.position), row.rounds) << flags_of(row.position);
  }
}

TEST(ChaseSearch, SaysUnknownWhenTheBudgetRunsOut) {
  const Value value = solve({max_cells, 0, 7}, {std::chrono::seconds(0)});
  EXPECT_EQ(value.outcome, Outcome::unknown);
  EXPECT_FALSE(value.rounds());
  EXPECT_EQ(value.at_least, 1U);
}

TEST(ChaseSearch, StopsWhenTheProgressCallbackThrows) {
  const Budget budget{ample.time, [] { throw std::range_error("stop"); }};
  EXPECT_THROW(static_cast<void>(solve({max_cells, 0, 7}, budget)), std::range_error);
}

TEST(ChaseSearch, TakesItsLargestRingAndRefusesTheNext) {
  EXPECT_EQ(rounds({max_cells, 1, 0}), 1);
  EXPECT_THAT(error_of([] {
                rounds({max_cells + 1, 1, 0});
              }),
              StartsWith("a ring of 4,097 cells is too large"));
}

TEST(ChasePosition, NamesTheFieldThatIsImpossible) {
  const auto fault = [](const Position& position) { return error_of([&] { rounds(position); }); };
  EXPECT_THAT(fault({0, 0, 0}), StartsWith("cells:"));
  EXPECT_THAT(fault({8, 8, 0}), StartsWith("liola:"));
  EXPECT_THAT(fault({8, 0, 8}), StartsWith("eastred:"));
  EXPECT_THAT(fault({8, 0, 4, {8, 1}}), StartsWith("traps:"));
  EXPECT_THAT(fault({8, 0, 4, {}, {{}, {1}}}), StartsWith("liola_steps:"));
  EXPECT_THAT(fault({8, 0, 4, {}, {{2}, {1, 0}}}), StartsWith("eastred_steps:"));
  EXPECT_THAT(fault({8, 0, 4, {}, {{max_step + 1}, {1}}}), StartsWith("liola_steps:"));
  EXPECT_EQ(fault({8, 0, 4, {}, {{max_step}, {1}}}), "");
}

}  // namespace
}  // namespace evade::chase
