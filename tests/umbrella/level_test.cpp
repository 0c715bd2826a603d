#include <gmock/gmock.h>

#include "evade/umbrella.hpp"
#include "support/grids.hpp"
#include "support/text.hpp"

namespace evade::umbrella {
namespace {

using namespace test;

TEST(UmbrellaLevel, WritesWhatItRead) {
  Dice dice(1);
  std::vector<std::string> data_sets(300);
  std::string text;
  for (std::string& one : data_sets) text += one = data_set(dice.grid_within(140, 30));
  Input input = Input::text(text);
  LevelReader reader(input);
  for (const std::string& one : data_sets) ASSERT_EQ(reader.next().value().text(), one);
  EXPECT_FALSE(reader.next());
  EXPECT_FALSE(reader.next());
}

TEST(UmbrellaLevel, GivesEachSquareAndRefusesOneOutside) {
  const Level level = Level::from_rows({"OLS", "GPO"});
  EXPECT_EQ(level.start(), (Square{1, 0}));
  std::string letters;
  for (Index i = 0; i < 6; ++i) letters += static_cast<char>(level.at({i % 3, i / 3}));
  EXPECT_EQ(letters, "OLSGPO");
  EXPECT_THROW(static_cast<void>(level.at({3, 0})), Error);
  EXPECT_THROW(static_cast<void>(level.at({0, 2})), Error);
}

TEST(UmbrellaLevel, EqualsAnotherOnlyIfEveryLetterDoes) {
  Dice dice(2);
  for (int i = 0; i < 500; ++i) {
    Grid grid = dice.grid_within(i % 2 == 0 ? 5 : 140, 20);
    const Level level = Level::from_rows(grid);
    const std::string text = data_set(grid);
    Input input = Input::text(text);
    ASSERT_TRUE(level == LevelReader(input).next());
    const std::size_t row = dice.between(0, grid.size() - 1);
    ASSERT_EQ(level.row(static_cast<Index>(row)), grid[row]);
    char& letter = grid[row][dice.between(0, grid[0].size() - 1)];
    const char before = letter;
    if (letter != 'L') letter = dice.one_of(row + 1 == grid.size() ? "OGP" : "OS");
    ASSERT_EQ(level == Level::from_rows(grid), letter == before) << text;
  }
  EXPECT_FALSE(Level::from_rows({"LO", "OO"}) == Level::from_rows({"OL", "OO"}));
  EXPECT_FALSE(Level::from_rows({"LOO", "OOO"}) == Level::from_rows({"LOOO", "OOOO"}));
  EXPECT_FALSE(Level::from_rows({"L", "O"}) == Level::from_rows({"L", "O", "O"}));
  EXPECT_THROW(static_cast<void>(Level::from_rows({"L", "G"}).row(2)), Error);
}

TEST(UmbrellaLevel, BuiltInCodeIsHeldToTheRulesOfText) {
  for (const Grid& grid : std::vector<Grid>{{"LO"},
                                            {"OO", "GG"},
                                            {"LL", "GG"},
                                            {"LO", "G"},
                                            {"LO", "GS"},
                                            {"LG", "GG"},
                                            {"LO", "PO", "GG"},
                                            {"L0", "GG"},
                                            {"L.", "G\u041E"}}) {
    const std::string message = error_of([&] { Level::from_rows(grid); });
    EXPECT_NE(message, "");
    EXPECT_EQ(replaced(message, "<level>", "in"), solve_levels(bare(grid)).error);
  }
  EXPECT_THROW(Level::from_rows({}), Error);
  EXPECT_THROW(Level::from_rows({"", ""}), Error);
  EXPECT_THROW(Level::from_rows({"L\nG", "GGG"}), Error);
}

TEST(UmbrellaBeams, RepeatTheirLettersAndRefuseOthers) {
  EXPECT_EQ(Beams("u-L").in_turn(4), Direction::up);
  EXPECT_EQ(Beams("u-L").in_turn(5), Direction::none);
  EXPECT_THROW(Beams(""), Error);
  EXPECT_THROW(Beams("URX"), Error);
}

}  // namespace
}  // namespace evade::umbrella
