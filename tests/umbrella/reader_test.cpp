// A test for each row of the input table in docs/rules.md.
#include <gmock/gmock.h>

#include "evade/umbrella.hpp"
#include "support/grids.hpp"
#include "support/text.hpp"

namespace evade::umbrella {
namespace {

using namespace test;
using namespace std::string_literals;
using testing::HasSubstr;
using testing::StartsWith;

const std::string won = "START 3 3\nOLO\nOOS\nGPP\nEND\n";
const std::string clean = won + "START 2 2\nLO\nPP\nEND\nENDOFINPUT\n";
const Answers clean_answers{"FERRET\nGARRET\n"};

std::string error(const std::string& text) { return solve_levels(text).error; }

std::string departure(const std::string& text) {
  Input input = Input::text(text, "in");
  return error_of([&] { validate(input); });
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(UmbrellaReader, TakesAnyNumberOfDataSets) {
  EXPECT_EQ(solve_levels(repeated(won, 1000)), Answers{repeated("FERRET\n", 1000)});
  EXPECT_EQ(solve_levels("ENDOFINPUT\n"), Answers{""});
}

TEST(UmbrellaReader, TakesCrlfAndCr) {
  EXPECT_EQ(solve_levels(replaced(clean, "\n", "\r\n")), clean_answers);
  EXPECT_EQ(solve_levels(replaced(clean, "\n", "\r")), clean_answers);
}

TEST(UmbrellaReader, TakesAByteOrderMark) {
  EXPECT_EQ(solve_levels("\xEF\xBB\xBF" + clean), clean_answers);
}

TEST(UmbrellaReader, TakesNoFinalNewline) {
  EXPECT_EQ(solve_levels(clean.substr(0, clean.size() - 1)), clean_answers);
}

TEST(UmbrellaReader, TakesBlankLines) {
  EXPECT_EQ(solve_levels("\n \n" + replaced(clean, "\n", "\n\n\t\n")), clean_answers);
}

TEST(UmbrellaReader, TakesEveryKindOfBlank) {
  for (const std::string blank : {"  ", "\t", "\xC2\xA0", "\u3000"}) {
    const std::string around = std::string(blank).append("\n").append(blank);
    EXPECT_EQ(solve_levels(blank + replaced(replaced(clean, " ", blank), "\n", around)),
              clean_answers);
  }
}

TEST(UmbrellaReader, TakesACtrlZAtTheEndAndNowhereElse) {
  for (const std::string end : {"\x1A", "\r\n\x1A", "\n\x1A\x1A\r\n"}) {
    for (const std::string text :
         {"START 1 2\nL\nG\nEND\nENDOFINPUT", "START 1 2\nL\nG\nEND", "L\nG", "|L|\n|G|"})
      EXPECT_EQ(solve_levels(text + end), Answers{"FERRET\n"}) << text;
  }
  const Answers answers = solve_levels(won + "\x1A\n" + won);
  EXPECT_EQ(answers.lines, "FERRET\n");
  EXPECT_THAT(answers.error, StartsWith("in:6:1: found Ctrl-Z"));
  EXPECT_THAT(departure(clean + "\x1A"), HasSubstr("Ctrl-Z"));
}

TEST(UmbrellaReader, TakesLowerCase) {
  EXPECT_EQ(solve_levels("start 3 3\nolo\noOs\ngpp\nEnd\nendofinput\n"), Answers{"FERRET\n"});
}

TEST(UmbrellaReader, TakesNoEndOfInput) {
  EXPECT_EQ(solve_levels(replaced(clean, "\nENDOFINPUT\n", "")), clean_answers);
}

TEST(UmbrellaReader, TakesABareGrid) {
  EXPECT_EQ(solve_levels("OLO\nOOS\nGPP"), Answers{"FERRET\n"});
  EXPECT_EQ(solve_levels("\n  sl \r\n\r\n  pp\r\n"), Answers{"GARRET\n"});
}

// The levels of a text, each as a data set.
std::string levels_in(const std::string& text) {
  Input input = Input::text(text);
  LevelReader reader(input);
  std::string levels;
  while (const std::optional<Level> level = reader.next()) levels += level->text();
  return levels;
}

TEST(UmbrellaReader, TakesABareGridAsExplainPrintsIt) {
  for (const std::string text : {".L.\n..S\nGPP", ". L .\n. . S\nG P P\n", ".\tl\t.\nOOS\ng p p",
                                 "  .  L  . \n  .  .  S\n  G  P  P\n", "|.L.|\n|..S|\n|GPP|"})
    EXPECT_EQ(levels_in(text), won) << text;
  EXPECT_THAT(error("START 2 2\nL.\nGG\nEND\n"), StartsWith("in:2:2: found '.'"));
}

TEST(UmbrellaReader, NamesSpacesThatMayBeMeantForAir) {
  EXPECT_THAT(error("LO S\nGGGG\n"), StartsWith("in:1:3: the squares of row 0 are unevenly"));
  EXPECT_THAT(error("L S\nOOO\nGGG\n"), HasSubstr("a space is no square"));
  EXPECT_THAT(error("L . .\n. . .\nG P S\n"), StartsWith("in:3:5: found S (a gun) in the last"));
  EXPECT_THAT(error("  0 1\n0 L .\n1 G G\n"), HasSubstr("not numbered"));
}

TEST(UmbrellaReader, TakesSeveralBareGrids) {
  const std::string airy = data_set({"LO", "OO"});
  const std::string lost = data_set({"L", "P"});
  EXPECT_EQ(levels_in("OLO\nOOS\nGPP\n\nL.\n..\n \n\nl\np\n\n"), won + airy + lost);
  EXPECT_EQ(levels_in("OLO\nOOS\nGPP\nL\nP\n"), won + lost);
  EXPECT_EQ(levels_in("OLO\n\nOOS\n\nGPP\n\nL\n\nP\n"), won + lost);
}

TEST(UmbrellaReader, AnswersTheBareGridsBeforeABadOne) {
  EXPECT_EQ(solve_levels("L\nG\n\nLO\nG\n"),
            (Answers{"FERRET\n", "in:5:2: row 1 has 1 letter, but row 0 has 2"}));
  EXPECT_EQ(solve_levels("L\nG\n\nx\nG\n").lines, "FERRET\n");
  EXPECT_THAT(error("L\nG\n\nO\nG\n"), StartsWith("in:4:1: row 0 has no L"));
  EXPECT_THAT(error("LO\n\nOL\n\nGG\n"), StartsWith("in:3:2: found L in row 1"));
  EXPECT_THAT(error("LO\nOL\nGG\n"), StartsWith("in:2:2: found L in row 1"));
}

TEST(UmbrellaReader, RefusesAFigureThatWouldLoseARow) {
  for (const std::string row : {"\u2502SSS\u2502", "SSS", "!   !", "+---+", "a note"})
    EXPECT_THAT(error("|L  |\n" + row + "\n|GGG|\n"), StartsWith("in:2:1: this line is")) << row;
  for (const std::string row : {"\u2502GGG\u2502", "\uFF5C   \uFF5C\n[P G]", "ggg"})
    EXPECT_THAT(error("|L  |\n|   |\n" + row), StartsWith("in:3:1: this line is")) << row;
  EXPECT_EQ(solve_levels("+--+\n|L |\n|  |\n+--+\nFigure 1\n"), Answers{"GARRET\n"});
}

TEST(UmbrellaReader, TakesAFigureAndIgnoresAllOutsideItsBars) {
  EXPECT_EQ(solve_levels("Start here\n0| L |<- SG\n\n1|  S|\n2|GPP| END\n"), Answers{"FERRET\n"});
}

TEST(UmbrellaReader, NamesAShortRow) {
  EXPECT_EQ(error("START 5 4\nOOLOO\nOOOOO\nOOOO\nGGGGG\nEND\n"),
            "in:4:5: row 2 has 4 letters, but START says 5 columns");
  EXPECT_EQ(error("OLO\nOO\nGGG\n"), "in:2:3: row 1 has 2 letters, but row 0 has 3");
}

TEST(UmbrellaReader, NamesALongRow) {
  EXPECT_EQ(error("START 2 2\nLO\nGGGG\nEND\n"),
            "in:3:3: row 1 has 4 letters, but START says 2 columns");
}

TEST(UmbrellaReader, NamesTooFewRows) {
  EXPECT_EQ(error("START 2 3\nLO\nGG\nEND\n"),
            "in:3:1: the level has only 2 rows, but START says 3 rows");
  EXPECT_EQ(error("START 2 3\nLO\nOO\nEND\n"),
            "in:4:1: the level has only 2 rows, but START says 3 rows");
}

TEST(UmbrellaReader, NamesTooManyRows) {
  EXPECT_THAT(error("START 2 2\nLO\nOO\nGG\nEND\n"),
              StartsWith("in:4:1: the level has more than 2 rows"));
  EXPECT_THAT(error("START 2 2\nLO\nOS\nGG\nEND\n"),
              StartsWith("in:3:2: the level has more than 2 rows"));
}

TEST(UmbrellaReader, NamesSwappedSizes) {
  EXPECT_THAT(error("START 2 3\nOLO\nGGG\nEND\n"), HasSubstr("are x and y swapped?"));
  EXPECT_THAT(error("START 3 2\nLO\nOO\nGG\nEND\n"), HasSubstr("are x and y swapped?"));
}

TEST(UmbrellaReader, NamesTheDigitZero) {
  EXPECT_EQ(error("START 2 2\nL0\nGG\nEND\n"), "in:2:2: found the digit 0; air is the letter O");
  EXPECT_EQ(error("0L\nGG\n"), "in:1:1: found the digit 0; air is the letter O");
}

TEST(UmbrellaReader, NamesAnyOtherCharacter) {
  EXPECT_THAT(error("START 2 2\nLx\nGG\nEND\n"), StartsWith("in:2:2: found 'x' in row 0"));
  EXPECT_THAT(error("START 2 2\nL\xD0\x9E\nGG\nEND\n"), HasSubstr("non-ASCII character U+041E"));
  EXPECT_THAT(error("START 2 2\nL\xF0\x9F\x99\x82\nGG\nEND\n"), HasSubstr("U+1F642"));
}

TEST(UmbrellaReader, NamesAnInvisibleCharacterByItsCode) {
  EXPECT_THAT(error("START 2 2\nL\xE2\x80\x8BO\nGG\nEND\n"),
              StartsWith("in:2:2: found the invisible character U+200B"));
  EXPECT_THAT(error("START 2 2\nLO\x1B\nGG\nEND\n"), HasSubstr("U+001B"));
}

TEST(UmbrellaReader, NamesTextThatIsNotUtf8) {
  EXPECT_THAT(error("\xFF\xFES\0T\0A\0R\0T\0"s), HasSubstr("UTF-16"));
  EXPECT_THAT(error("S\0T\0A\0R\0T\0"s), HasSubstr("UTF-16"));
  EXPECT_THAT(error("START 2 2\nL\xD6\nGG\nEND\n"), HasSubstr("0xD6, which is not ASCII or UTF-8"));
}

TEST(UmbrellaReader, NamesNoLemmingOrTwo) {
  EXPECT_THAT(error("START 2 2\nOO\nGG\nEND\n"), StartsWith("in:2:1: row 0 has no L"));
  EXPECT_THAT(error("START 2 2\nLL\nGG\nEND\n"), StartsWith("in:2:2: found a second L"));
}

TEST(UmbrellaReader, NamesALetterInTheWrongRow) {
  EXPECT_THAT(error("START 2 3\nLO\nOL\nGG\nEND\n"), StartsWith("in:3:2: found L in row 1"));
  EXPECT_THAT(error("START 2 3\nLO\nOG\nGG\nEND\n"),
              StartsWith("in:3:2: found G (grass) in row 1"));
  EXPECT_THAT(error("START 2 2\nLP\nGG\nEND\n"), StartsWith("in:2:2: found P (lava) in row 0"));
  EXPECT_THAT(error("START 2 2\nLO\nGS\nEND\n"),
              StartsWith("in:3:2: found S (a gun) in the last row"));
}

TEST(UmbrellaReader, RefusesADataSetThatIsCutOffAnywhere) {
  for (std::size_t length = 1; length + 1 < won.size(); ++length) {
    const Answers answers = solve_levels(won + won.substr(0, length));
    EXPECT_EQ(answers.lines, "FERRET\n");
    EXPECT_THAT(answers.error, HasSubstr("cut off")) << won.substr(0, length);
  }
}

TEST(UmbrellaReader, RefusesBarsBetweenTheSquaresOfAFigure) {
  EXPECT_THAT(error("|L| |\n|P|G|\n"), StartsWith("in:1:5: found a third bar"));
  EXPECT_EQ(solve_levels("|L | the start |\n|PG|\n").lines, "FERRET\n");
}

TEST(UmbrellaReader, NamesAMistypedEnding) {
  EXPECT_THAT(error("START 1 2\nL\nG\nENDOFINPUT\n"), HasSubstr("has no END"));
  EXPECT_THAT(error("START 1 2\nL\nG\nEND OF INPUT\n"), HasSubstr("has no END"));
  EXPECT_THAT(error("START 1 2\nL\nG\nEND\nEND OF INPUT\n"), HasSubstr("as one word"));
}

TEST(UmbrellaReader, NamesTextAfterEndOfInput) {
  EXPECT_EQ(
      solve_levels(clean + "\n bye\n"),
      (Answers{clean_answers.lines, R"(in:12:2: found "bye"; expected nothing after ENDOFINPUT)"}));
}

TEST(UmbrellaReader, NamesAnEmptyInput) {
  EXPECT_THAT(error(""), StartsWith("in:1:1: the input is empty"));
  EXPECT_THAT(error(" \n\n"), HasSubstr("the input is empty"));
}

TEST(UmbrellaReader, RefusesASizeOutsideTheLimitsAtItsHeader) {
  for (const std::string size : {"0 2", "1 1", "-1 2", "100000001 2", "1 100000001", "65536 65537",
                                 "18446744073709551617 2"})
    EXPECT_THAT(error("START " + size + "\n"), StartsWith("in:1:")) << size;
  for (const std::string size : {"100000000 2", "1 100000000", "65536 65536"})
    EXPECT_THAT(error("START " + size + "\n"), StartsWith("in:2:1: the data set is cut off"));
}

TEST(UmbrellaReader, AnswersTheDataSetsBeforeAnErrorAndNoneAfterIt) {
  const Answers answers = solve_levels(won + won + "START 1 2\nO\nG\nEND\n" + won);
  EXPECT_EQ(answers.lines, "FERRET\nFERRET\n");
  EXPECT_THAT(answers.error, StartsWith("in:12:1: "));
}

TEST(UmbrellaValidate, TakesTheJudgesLimitsAndNoMore) {
  const auto sized = [](std::size_t columns, std::size_t rows) {
    return data_set(Dice(1).grid(columns, rows)) + "ENDOFINPUT\n";
  };
  EXPECT_EQ(departure(sized(9, 9)), "");
  EXPECT_EQ(departure(sized(1, 2)), "");
  EXPECT_THAT(departure(sized(10, 9)), StartsWith("in:1:7: "));
  EXPECT_THAT(departure(sized(9, 10)), StartsWith("in:1:9: "));
  EXPECT_EQ(departure(repeated(won, 100) + "ENDOFINPUT\n"), "");
  EXPECT_THAT(departure(repeated(won, 101) + "ENDOFINPUT\n"), StartsWith("in:501:1: "));
  EXPECT_THAT(departure("ENDOFINPUT\n"), StartsWith("in:1:1: "));
}

TEST(UmbrellaValidate, TakesAVariantsLargestSideAndNoMore) {
  const auto departure_at = [](Index side, const std::string& text) {
    Input input = Input::text(text, "in");
    return error_of([&] { validate(input, {.max_side = side}); });
  };
  const auto sized = [](std::size_t columns, std::size_t rows) {
    return data_set(Dice(1).grid(columns, rows)) + "ENDOFINPUT\n";
  };
  EXPECT_EQ(departure_at(100, sized(100, 100)), "");
  EXPECT_THAT(departure_at(100, sized(100, 101)), HasSubstr("from 2 to 100"));
  EXPECT_THAT(departure_at(3, sized(4, 3)), HasSubstr("from 1 to 3"));
  EXPECT_THAT(departure_at(100, replaced(sized(100, 100), "OO\n", "oO\n")),
              HasSubstr("upper case"));
  EXPECT_THAT(departure_at(100, replaced(sized(100, 100), "OO\n", "OO\r\n")),
              HasSubstr("carriage"));
}

TEST(UmbrellaValidate, RefusesAnyByteAddedOrRemoved) {
  ASSERT_EQ(departure(clean), "");
  for (std::size_t at = 0; at <= clean.size(); ++at) {
    for (const char extra : " \t\n\r0o"s)
      EXPECT_NE(departure(std::string(clean).insert(at, 1, extra)), "") << at << ' ' << int{extra};
    EXPECT_TRUE(at == clean.size() || !departure(std::string(clean).erase(at, 1)).empty()) << at;
  }
}

}  // namespace
}  // namespace evade::umbrella
