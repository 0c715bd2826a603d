#include <gtest/gtest.h>

#include "evade/umbrella.hpp"
#include "support/grids.hpp"
#include "support/text.hpp"

namespace evade::umbrella {
namespace {

using namespace test;

// Steps through the levels of one size and start, as an odometer does.
bool next_level(Grid& grid) {
  for (std::string& row : grid) {
    const std::string_view wheel = &row == &grid.back() ? "OGPO" : "OSO";
    for (char& letter : row) {
      if (letter != 'L' && (letter = wheel[wheel.find(letter) + 1]) != 'O') return true;
    }
  }
  return false;
}

TEST(UmbrellaSweep, AgreesWithTheOracleOnEveryLevelOfUpToTwelveSquares) {
  LevelFile file;
  for (std::size_t columns = 1; columns <= 6; ++columns) {
    for (std::size_t rows = 2; rows * columns <= 12; ++rows) {
      for (std::size_t start = 0; start < columns; ++start) {
        Grid grid(rows, std::string(columns, 'O'));
        grid[0][start] = 'L';
        do file.add(grid);
        while (next_level(grid));
      }
    }
  }
  EXPECT_GT(file.answers.size() / 7, 200'000U);
  EXPECT_EQ(solve_levels(file.text), Answers{file.answers});
  EXPECT_EQ(solve_levels(file.text, reader_only), Answers{file.answers});
}

TEST(UmbrellaSweep, AgreesWithTheOracleOnRandomLevelsAndCycles) {
  Dice dice(1);
  int won = 0;
  constexpr int levels = 10'000;
  for (int i = 0; i < levels; ++i) {
    const Grid grid = dice.grid_within(20, 20);
    const std::string beams = dice.beams();
    const bool expected = oracle::Umbrella(grid, beams).winnable();
    ASSERT_EQ(winnable(Level::from_rows(grid), Beams(beams)), expected) << bare(grid) << beams;
    won += expected ? 1 : 0;
  }
  EXPECT_NEAR(won, levels / 2.0, levels / 4.0);
}

TEST(UmbrellaSweep, AgreesWithTheOracleAroundEveryWordAndVectorBoundary) {
  Dice dice(2);
  for (const std::size_t boundary : {2U, 4U, 8U, 16U, 32U, 64U, 128U, 192U, 256U, 320U, 512U}) {
    const std::string beams = dice.beams();
    LevelFile file;
    for (std::size_t i = 0; i < 120; ++i)
      file.add(dice.grid(boundary - 1 + i % 3, dice.between(2, i % 4 == 0 ? 70 : 18)), beams);
    for (const Kernel kernel : usable_kernels()) {
      for (const std::size_t block_size : {std::size_t{150}, Input::default_block_size}) {
        EXPECT_EQ(solve_levels(file.text, block_size, {1, kernel}, Beams(beams)),
                  Answers{file.answers})
            << boundary << ' ' << beams;
      }
    }
  }
}

TEST(UmbrellaSweep, CrossesEveryWordOnTheOneDiagonalThatWins) {
  constexpr std::size_t side = 330;
  for (const std::size_t start : {std::size_t{0}, side - 1}) {
    Grid grid(side, std::string(side, 'O'));
    grid[0][start] = 'L';
    grid.back()[side - 1 - start] = 'G';
    EXPECT_TRUE(winnable(Level::from_rows(grid)));
    grid.erase(grid.begin() + 1);
    EXPECT_FALSE(winnable(Level::from_rows(grid)));
  }
}

TEST(UmbrellaSweep, SeesAGunFarBelowInATallNarrowLevel) {
  for (std::size_t columns = 1; columns <= 5; ++columns) {
    for (std::size_t row = 1; row < 199; ++row) {
      Grid grid(200, std::string(columns, 'O'));
      grid.back().assign(columns, 'G');
      grid[0].back() = 'L';
      grid[row].back() = 'S';
      ASSERT_FALSE(winnable(Level::from_rows(grid))) << columns << ' ' << row;
    }
  }
}

TEST(UmbrellaSweep, AgreesWithTheOracleInLanesAndInRowsAtMixedHeights) {
  Dice dice(3);
  for (int cycle = 0; cycle < 12; ++cycle) {
    const std::string beams = dice.beams();
    LevelFile file;
    for (int i = 0; i < 1500; ++i) file.add(dice.grid_within(17, 18), beams);
    EXPECT_EQ(solve_levels(file.text, reader_only, {}, Beams(beams)), Answers{file.answers})
        << "in rows, " << beams;
    for (const Kernel kernel : usable_kernels()) {
      EXPECT_EQ(solve_levels(file.text, Input::default_block_size, {1, kernel}, Beams(beams)),
                Answers{file.answers})
          << "in lanes, " << beams;
    }
  }
}

}  // namespace
}  // namespace evade::umbrella
