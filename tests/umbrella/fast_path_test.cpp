// Kernels, threads and block sizes may change the speed, and nothing else.
#include <gtest/gtest.h>

#include "evade/umbrella.hpp"
#include "support/grids.hpp"
#include "support/text.hpp"
#include "umbrella/read/board_stream.hpp"

namespace evade::umbrella {
namespace {

using namespace test;

void expect_everywhere(const std::string& text, const Answers& expected) {
  for (const Kernel kernel : usable_kernels()) {
    for (const unsigned threads : {1U, 3U}) {
      for (const std::size_t block_size : {200U, 1021U, 1U << 18}) {
        ASSERT_EQ(solve_levels(text, block_size, {threads, kernel}), expected)
            << "kernel " << static_cast<int>(kernel) << ", " << threads << " threads, blocks of "
            << block_size;
      }
    }
  }
}

LevelFile mixed_file(Dice& dice, int levels) {
  LevelFile file;
  for (int i = 0; i < levels; ++i)
    file.add(i % 40 == 7 ? dice.grid_within(90, 40) : dice.grid_within(9, 9));
  return file;
}

// The tests that compare the two paths prove nothing unless this holds.
TEST(UmbrellaFastPath, IsOfferedOneByteAtATimeWhenTheReaderIsToWorkAlone) {
  const Grid grid = Dice(1).grid(70, 30);
  for (const std::string& text : {data_set(grid), bare(grid)}) {
    Input input = Input::text(text, "in", reader_only);
    BoardStream boards(input, {});
    for (; !boards.in.at_end(); boards.in.advance()) ASSERT_LE(boards.in.rest().size(), 1U);
  }
}

TEST(UmbrellaFastPath, AnswersDataSetsThatStraddleABlockAtEveryOffset) {
  Dice dice(1);
  const LevelFile file = mixed_file(dice, 60);
  for (std::size_t block_size = 1; block_size <= 400; ++block_size)
    ASSERT_EQ(solve_levels(file.text, block_size, {.threads = 2}), Answers{file.answers})
        << block_size;
}

TEST(UmbrellaFastPath, AnswersEveryWayOfSavingAFile) {
  Dice dice(2);
  const LevelFile file = mixed_file(dice, 500);
  for (const char* line_end : {"\n", "\r\n", "\r", " \n", "  \r\n", "\n\n", "\n\t"})
    expect_everywhere(replaced(file.text, "\n", line_end), {file.answers});
  expect_everywhere(replaced(replaced(file.text, "O", "o"), "START", "start"), {file.answers});
  expect_everywhere(replaced(file.text, "G\n", "G\r\n"), {file.answers});
}

// An answer is one bit, and may not depend on a square that was misread. So every square is
// checked.
void expect_read_everywhere(const std::string& text, const Grid& grid) {
  for (const Kernel kernel : usable_kernels()) {
    for (const unsigned threads : {1U, 3U}) {
      for (const std::size_t block_size : {200U, 1021U, 1U << 18}) {
        Input input = Input::text(text, "in", block_size);
        Board board;
        ASSERT_TRUE(BoardStream(input, {threads, kernel}).next(board));
        ASSERT_TRUE(Level(std::move(board)).text() == data_set(grid))
            << grid[0].size() << " columns, blocks of " << block_size;
      }
    }
  }
}

TEST(UmbrellaFastPath, ReadsEverySquareOfALargeLevelWithOrWithoutAHeader) {
  Dice dice(3);
  for (const std::size_t columns : {1U, 3U, 17U, 33U, 64U, 65U, 300U, 5000U}) {
    Grid grid = dice.grid(columns, 2 + 20'000 / (columns + 10));
    for (std::size_t row = 1; row + 1 < grid.size(); ++row) {
      for (char& letter : grid[row]) letter = dice.one_of("OOOS");
    }
    const std::string text = data_set(grid);
    expect_read_everywhere(text, grid);
    expect_read_everywhere(bare(grid), grid);
    expect_read_everywhere(replaced(text, "SOO", "soO"), grid);
    expect_read_everywhere(replaced(text, "S\n", "S \n"), grid);
    expect_read_everywhere(replaced(bare(grid), "SOO", "S.."), grid);
    EXPECT_TRUE(Level::from_rows(grid).text() == text) << columns;
  }
}

TEST(UmbrellaFastPath, AnswersLargeLevelsThatAreWonAndLost) {
  LevelFile file;
  std::string bare_grids;
  for (const std::size_t columns : {3U, 17U, 33U, 64U, 65U, 300U, 5000U}) {
    for (const bool barred : {false, true}) {
      Grid grid(4 + 20'000 / (columns + 10), std::string(columns, 'O'));
      grid[0][columns / 2] = 'L';
      grid.back().assign(columns, 'G');
      if (barred) grid.end()[-2].front() = grid.end()[-2].back() = 'S';
      file.add(grid);
      ASSERT_TRUE(file.answers.ends_with(barred ? "GARRET\n" : "FERRET\n"));
      bare_grids += bare(grid) + '\n';
    }
  }
  expect_everywhere(file.text, {file.answers});
  expect_everywhere(bare_grids, {file.answers});
}

TEST(UmbrellaFastPath, TakesNoWrongByteInAnySquareOrLineEndOfASmallLevel) {
  const std::string padding = replaced(std::string(6, 'x'), "x", data_set({"LO", "OO", "GP"}));
  for (const char* line_end : {"\n", " \r\n"}) {
    const std::string level = replaced(data_set({"SLO", "OSO", "OOO", "GPO"}), "\n", line_end);
    const std::string around = replaced(padding, "\n", line_end);
    const std::string whole = std::string(around).append(level).append(around);
    for (std::size_t at = 0; at < level.size(); ++at) {
      for (const char wrong : std::string("LSGPOlsgpo\n\r *-\x0F\xCF") + '\0') {
        std::string text = whole;
        text[around.size() + at] = wrong;
        const Answers expected = solve_levels(text, reader_only);
        for (const Kernel kernel : usable_kernels())
          ASSERT_EQ(solve_levels(text, Input::default_block_size, {1, kernel}), expected) << text;
      }
    }
  }
}

TEST(UmbrellaFastPath, GivesTheReadersOwnErrorForADamagedByte) {
  Dice dice(4);
  int errors = 0;
  for (int i = 0; i < 150; ++i) {
    const Grid large = dice.grid(dice.between(1, 150), 150);
    std::string text = i % 3 == 0   ? mixed_file(dice, 150).text
                       : i % 3 == 1 ? data_set(large)
                                    : bare(large);
    const std::size_t at = dice.between(0, text.size() - 1);
    text.replace(at, dice.between(0, 1), dice.between(0, 1), dice.one_of("LSGPO0\n\r \x0F\xCF"));
    const Answers expected = solve_levels(text, reader_only);
    errors += expected.error.empty() ? 0 : 1;
    expect_everywhere(text, expected);
  }
  EXPECT_GT(errors, 60);
}

}  // namespace
}  // namespace evade::umbrella
