#include <gmock/gmock.h>

#include "evade/chase.hpp"
#include "support/grids.hpp"
#include "support/text.hpp"

namespace evade::chase {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::StartsWith;

const std::string clean = "3\n1\n2\n100\n";
const Answers clean_answers{"0\n1\n197\n"};

std::string departure(const std::string& text) {
  Input input = Input::text(text, "in");
  return error_of([&] { validate(input); });
}

TEST(ChaseReader, AnswersTheSample) {
  EXPECT_EQ(solve_rings(read_test_file("cases/chase/sample.in")),
            Answers{read_test_file("cases/chase/sample.ans")});
}

TEST(ChaseReader, TakesEveryWayOfSavingOrTypingAFile) {
  for (const char* gap : {"\r\n", "\r", "\n\n", " \n\t", " ", "\xC2\xA0\n", "\u3000"})
    EXPECT_EQ(solve_rings(replaced(clean, "\n", gap)), clean_answers);
  EXPECT_EQ(solve_rings("\xEF\xBB\xBF" + clean), clean_answers);
  EXPECT_EQ(solve_rings(clean + "\x1A"), clean_answers);
  EXPECT_EQ(solve_rings("3\n1\n2\n100\x1A"), clean_answers);
  EXPECT_EQ(solve_rings("3\n01\n2\n100"), clean_answers);
}

TEST(ChaseReader, TakesTheLargestNAndRefusesTheNext) {
  EXPECT_EQ(solve_rings("1\n1000000000000000000\n"), Answers{"1999999999999999997\n"});
  EXPECT_THAT(solve_rings("1\n1000000000000000001\n").error, StartsWith("in:2:1: "));
  EXPECT_THAT(solve_rings("1\n18446744073709551617\n").error, StartsWith("in:2:1: "));
}

TEST(ChaseReader, NamesTooFewValues) {
  EXPECT_EQ(
      solve_rings("3\n1\n2\n"),
      (Answers{"0\n1\n",
               "in:4:1: the input ends after 2 values, but the first line says 3 values of n"}));
}

TEST(ChaseReader, NamesTooManyValues) {
  EXPECT_EQ(
      solve_rings("1\n2\n3\n"),
      (Answers{"1\n",
               R"(in:3:1: found "3"; expected nothing more: the first line says 1 value of n)"}));
}

TEST(ChaseReader, NamesAnNThatIsZeroNegativeOrNoNumber) {
  for (const std::string word : {"0", "-4", "five", "2.5", "1e5", "1,000"}) {
    const Answers answers = solve_rings("3\n2\n" + word + "\n3\n");
    EXPECT_EQ(answers.lines, "1\n");
    EXPECT_THAT(answers.error, StartsWith("in:3:1: found \"" + word + "\"; expected n"));
  }
}

TEST(ChaseReader, NamesAnEmptyInput) { EXPECT_THAT(solve_rings("").error, HasSubstr("is empty")); }

TEST(ChaseValidate, TakesTheJudgesFormatAndNoMore) {
  const auto ones = [](std::size_t count) {
    return std::to_string(count) + '\n' + replaced(std::string(count, '1'), "1", "1\n");
  };
  EXPECT_EQ(departure(ones(1000)), "");
  EXPECT_EQ(departure("1\n100000\n"), "");
  for (const std::string& text :
       std::vector<std::string>{ones(0), ones(1001), "1\n100001\n", "1\n01\n", "1\n1", "1 1\n",
                                "1\r\n1\r\n", "1\n1 \n", "1\n\n1\n", "1\n1\n\n", "1\n+1\n"})
    EXPECT_THAT(departure(text), StartsWith("in:")) << text;
}

TEST(ChaseFastPath, AgreesWithPlainArithmeticAndWithTheReadersErrors) {
  Dice dice(1);
  for (int file = 0; file < 40; ++file) {
    constexpr int count = 2000;
    std::string text = std::to_string(count) + '\n';
    Answers expected;
    for (int i = 0; i < count; ++i) {
      const std::uint64_t power = std::stoull('1' + std::string(dice.between(0, 18), '0'));
      const std::uint64_t n = i % 4 == 0 ? power / 2 + dice.between(1, 2) : dice.between(1, power);
      text += std::to_string(n) + (file % 4 == 0 ? "\r\n" : "\n");
      expected.lines += std::to_string(n == 1 ? 0 : 2 * n - 3) + '\n';
    }
    if (file >= 8) {
      text[dice.between(0, text.size() - 1)] = dice.one_of("0\n\r :/\xB5");
      expected = solve_rings(text, reader_only);
    }
    for (const unsigned threads : {1U, 3U}) {
      for (const std::size_t block_size : {100U, 1021U, 1U << 18})
        ASSERT_EQ(solve_rings(text, block_size, threads), expected);
    }
  }
}

}  // namespace
}  // namespace evade::chase
