#include "diagnose/diagnosis.hpp"

#include <gmock/gmock.h>

#include <iterator>
#include <random>
#include <set>

#include "diagnose/pretend.hpp"
#include "evade/umbrella/level.hpp"

namespace evade::diagnose {
namespace {

using pretend::Grid;
using pretend::Solution;
using pretend::wins;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Settings settings{.effort = {3000, 4, 100}};

// Every finding must stand on a legal file, on which the solution prints just what it is said to.
Diagnosis on_umbrella(const Solution& solution, const Settings& wishes = settings) {
  pretend::Program program(solution);
  Diagnosis diagnosis = diagnose(*umbrella_game(1), program, wishes);
  for (const Finding& finding : diagnosis.findings) {
    Input input = Input::text(finding.input);
    EXPECT_NO_THROW(umbrella::validate(input));
    EXPECT_EQ(finding.expected, pretend::umbrella(wins)(finding.input).output);
    EXPECT_EQ(finding.got, solution(finding.input).output);
  }
  EXPECT_EQ(passes(*umbrella_game(1), program, wishes), diagnosis.findings.empty());
  return diagnosis;
}

Diagnosis on_chase(const Solution& solution, const Settings& wishes = settings) {
  pretend::Program program(solution);
  Diagnosis diagnosis = diagnose(*chase_game(1), program, wishes);
  for (const Finding& finding : diagnosis.findings) {
    EXPECT_EQ(std::stol(finding.input),
              std::count(finding.input.begin(), finding.input.end(), '\n') - 1);
    EXPECT_THAT(solution(finding.input).output, testing::StartsWith(finding.got));
  }
  return diagnosis;
}

Finding only_finding(const Diagnosis& diagnosis) {
  EXPECT_EQ(diagnosis.findings.size(), 1);
  return diagnosis.findings.at(0);
}

// Loses on one rare kind of level, which no theory describes.
bool has_rare_bug(const Grid& grid) {
  return wins(grid) && !(grid.size() == 6 && grid[0].size() == 7 && grid[0][3] == 'L');
}

TEST(Diagnosis, ARightProgramIsStartedOnlyAFewTimes) {
  pretend::Program program(pretend::umbrella(wins));
  const Diagnosis diagnosis = diagnose(*umbrella_game(1), program, settings);
  EXPECT_THAT(diagnosis.findings, IsEmpty());
  EXPECT_GT(diagnosis.cases, 3000);
  EXPECT_EQ(program.inputs.size(), 5);
}

TEST(Diagnosis, AProgramThatTakesOnlyLegalFilesIsJudgedOnThose) {
  const auto overflowing = [](const Solution& solution,
                              const Response& past_the_limit) -> Solution {
    return [=](const std::string& file) {
      return pretend::grids_of(file).size() > 100 ? past_the_limit : solution(file);
    };
  };
  const Solution confused = [](const std::string& file) {
    const bool long_file = pretend::grids_of(file).size() > 100;
    return pretend::umbrella([=](const Grid& grid) { return wins(grid) != long_file; })(file);
  };
  for (const Solution& right : {overflowing(pretend::umbrella(wins), {"", Fault::crash}),
                                overflowing(pretend::umbrella(wins), {"FERRET\n"}), confused}) {
    const Diagnosis diagnosis = on_umbrella(right);
    EXPECT_THAT(diagnosis.findings, IsEmpty());
    EXPECT_GT(diagnosis.cases, 3000);
  }
  EXPECT_THAT(
      only_finding(on_umbrella(overflowing(pretend::umbrella(has_rare_bug), {"", Fault::crash})))
          .input,
      HasSubstr("START 7 6"));
}

TEST(Diagnosis, ASeedRepeatsEveryRun) {
  pretend::Program first(pretend::umbrella(pretend::takes_air_for_grass));
  pretend::Program second(pretend::umbrella(pretend::takes_air_for_grass));
  diagnose(*umbrella_game(7), first, settings);
  diagnose(*umbrella_game(7), second, settings);
  EXPECT_EQ(first.inputs, second.inputs);
}

TEST(Diagnosis, AMistakeIsDescribedOnTheSmallestLevelAndCanBeAllowed) {
  const Solution solution = pretend::umbrella(pretend::takes_air_for_grass);
  const Diagnosis diagnosis = on_umbrella(solution);
  EXPECT_THAT(diagnosis.mistakes, ElementsAre("air-is-grass"));
  EXPECT_THAT(only_finding(diagnosis).cases, ElementsAre("START 1 2\nL\nO\nEND\n"));
  EXPECT_THAT(only_finding(diagnosis).claim,
              HasSubstr("your program answers like one that counts"));
  EXPECT_THAT(only_finding(diagnosis).message,
              testing::AllOf(Not(HasSubstr("like one")), HasSubstr("(column,row)")));
  Settings lenient = settings;
  lenient.allowed = {umbrella_game(1)->theorist()->find("air-is-grass")};
  EXPECT_THAT(on_umbrella(solution, lenient).findings, IsEmpty());
}

TEST(Diagnosis, ATheoryThatMissesOneAnswerInHundredsIsNotTold) {
  const Diagnosis diagnosis = on_umbrella(pretend::umbrella([](const Grid& grid) {
    return pretend::takes_air_for_grass(grid) && has_rare_bug(grid) == wins(grid);
  }));
  EXPECT_THAT(diagnosis.mistakes, IsEmpty());
  EXPECT_THAT(only_finding(diagnosis).reasoning, HasSubstr("No known mistake"));
  EXPECT_EQ(only_finding(diagnosis).claim, "");
}

TEST(Diagnosis, ALateGunIsMissed) {
  for (const int kept : {16, 30}) {
    const Solution solution = pretend::umbrella([=](Grid grid) {
      int guns = 0;
      for (std::string& row : grid)
        std::replace_if(
            row.begin(), row.end(), [&](char c) { return c == 'S' && ++guns > kept; }, 'O');
      return wins(grid);
    });
    EXPECT_EQ(only_finding(on_umbrella(solution)).fault, Fault::wrong_answer);
  }
}

TEST(Diagnosis, AFlagThatIsNeverResetShowsOnTwoTinyLevels) {
  for (const Effort effort : {settings.effort, Effort{3000, 3, 12}}) {
    const Finding finding = only_finding(on_umbrella(pretend::stays_won(), {.effort = effort}));
    EXPECT_EQ(finding.input, "START 1 2\nL\nG\nEND\nSTART 1 2\nL\nP\nEND\nENDOFINPUT\n");
    EXPECT_EQ(finding.mistake, "state-carries-over");
    EXPECT_THAT(finding.reasoning, HasSubstr("not reset"));
  }
}

TEST(Diagnosis, AnIndexOutsideTheLevelIsNotBlamedOnAMissingReset) {
  // It looks for guns in all nine columns of its array, where wider levels have left theirs.
  const Solution solution = pretend::umbrella([array = Grid(9, "OOOOOOOOO")](Grid grid) mutable {
    const std::size_t columns = grid[0].size();
    for (std::size_t row = 0; row < grid.size(); ++row) array[row].replace(0, columns, grid[row]);
    return wins(grid) && (grid.size() < 5 || array[3].find('S', columns) == std::string::npos);
  });
  const Finding finding = only_finding(on_umbrella(solution));
  EXPECT_THAT(finding.reasoning, HasSubstr("an index that goes outside the level"));
  EXPECT_THAT(finding.reasoning, Not(HasSubstr("reset")));
  EXPECT_EQ(finding.cases.size(), 2);
}

TEST(Diagnosis, RandomAnswersGetNoName) {
  std::mt19937 dice(1);
  pretend::Program program(
      pretend::umbrella([&](const Grid& grid) { return wins(grid) != (dice() % 20 == 0); }));
  const Diagnosis diagnosis = diagnose(*umbrella_game(1), program, settings);
  EXPECT_THAT(diagnosis.mistakes, IsEmpty());
  EXPECT_THAT(only_finding(diagnosis).reasoning, HasSubstr("Run twice on one input"));
}

TEST(Diagnosis, AStopIsShrunkAndFoundInTheLongFileToo) {
  const Solution solution = [](const std::string& file) {
    Response response;
    for (const Grid& grid : pretend::grids_of(file)) {
      if (has_rare_bug(grid) != wins(grid)) return Response{response.output, Fault::crash, "", 12};
      response.output += pretend::line_for(wins(grid));
    }
    return response;
  };
  pretend::Program program(solution);
  for (const Finding& finding : {only_finding(on_umbrella(solution)),
                                 find_stop(*umbrella_game(1), program, settings).value()}) {
    EXPECT_EQ(finding.line, 12);
    EXPECT_EQ(finding.cases.size(), 1);
  }
  pretend::Program wrong(pretend::stays_won());
  EXPECT_FALSE(find_stop(*umbrella_game(1), wrong, settings));
}

TEST(Diagnosis, ReadingOutOfStepIsOneFinding) {
  const Finding finding = only_finding(on_umbrella([](const std::string& file) {
    Response response;
    std::istringstream words(file);
    std::size_t rows = 0;
    for (std::string word; words >> word >> rows >> word;) {
      Grid grid(rows);
      for (std::string& row : grid) words >> row;
      words >> word;
      const bool whole = word == "END";
      response.output += whole ? pretend::line_for(wins(grid))
                               : std::string(rows % 2 == 0 ? "" : "GARRET\nGARRET\n");
    }
    return response;
  }));
  EXPECT_EQ(finding.mistake, "size-swapped");
}

TEST(Diagnosis, AClosingWordThatIsTakenForALevelIsNamed) {
  for (const auto& [line, name] :
       {std::pair{"\nEND\n", "mishandles-end"}, {"\nENDOFINPUT\n", "mishandles-endofinput"}}) {
    const auto solve = [closing = line](const std::string& file) {
      Response response = pretend::umbrella(wins)(file);
      if (file.find(closing) != std::string::npos) response.output += "GARRET\n";
      return response;
    };
    EXPECT_EQ(only_finding(on_umbrella(solve)).mistake, name);
  }
}

TEST(Diagnosis, AMiscountThatShowsOnlyLateLosesNoAnswers) {
  int since_long_file = 0;
  pretend::Program program([&](const std::string& file) {
    Response response = pretend::umbrella(pretend::takes_air_for_grass)(file);
    if (since_long_file != 0 || pretend::grids_of(file).size() > 100) ++since_long_file;
    if (since_long_file > 4) response.output += response.output;
    return response;
  });
  const Diagnosis diagnosis = diagnose(*umbrella_game(1), program, settings);
  EXPECT_EQ(diagnosis.findings.back().fault, Fault::too_many_answers);
  EXPECT_GT(diagnosis.cases, 3000);
}

TEST(Diagnosis, TheFormOfAnAnswerIsNamed) {
  const Finding decimal =
      only_finding(on_chase(pretend::chase([](long n) { return pretend::rounds(n) + ".0"; })));
  EXPECT_EQ(decimal.fault, Fault::wrong_answer);
  EXPECT_THAT(decimal.message, HasSubstr("not a whole number"));
  EXPECT_EQ(decimal.mistake, "misspelt-answer");

  const Finding mark = only_finding(on_chase([](const std::string& file) {
    return Response{"\xEF\xBB\xBF" + pretend::chase(pretend::rounds)(file).output};
  }));
  EXPECT_THAT(mark.message, HasSubstr("byte-order mark"));
  EXPECT_EQ(mark.mistake, "byte-order-mark");

  const Diagnosis labelled =
      on_chase(pretend::chase([](long n) { return "Case 1: " + std::to_string(2 * n - 3); }));
  EXPECT_THAT(labelled.mistakes, ElementsAre("misses-n-1"));
  EXPECT_EQ(labelled.findings.back().fault, Fault::debug_output);
}

TEST(Diagnosis, CommasInANumberAreOneFinding) {
  const Finding finding = only_finding(on_chase(pretend::chase([](long n) {
    std::string text = pretend::rounds(n);
    return text.size() > 3 ? text.insert(text.size() - 3, ",") : text;
  })));
  EXPECT_THAT(finding.message, HasSubstr(R"(You print "1,001")"));
}

TEST(Diagnosis, AnswersInAnotherOrderAreNotBlamedOnAMissingReset) {
  const Finding finding = only_finding(on_chase([](const std::string& file) {
    std::istringstream numbers(file.substr(file.find('\n')));
    const std::multiset<long> sorted{std::istream_iterator<long>(numbers), {}};
    Response response;
    for (const long n : sorted) response.output += pretend::rounds(n) + '\n';
    return response;
  }));
  EXPECT_THAT(finding.reasoning, HasSubstr("in another order"));
}

TEST(Diagnosis, AFaultThatNeedsTheWholeFileIsShownOnIt) {
  const Solution solution = [](const std::string& file) {
    const bool full = file.starts_with("1000\n");
    return pretend::chase([=](long n) { return pretend::rounds(full && n == 500 ? 5 : n); })(file);
  };
  const Finding finding = only_finding(on_chase(solution));
  EXPECT_EQ(solution(finding.input).output, finding.got);
  EXPECT_NE(finding.got, finding.expected);
  EXPECT_EQ(finding.mistake, "");
  EXPECT_THAT(finding.reasoning, HasSubstr("the rest of the input"));
}

TEST(Diagnosis, TheReasonForChasesAnswerStandsApartFromTheMessage) {
  const Finding finding = only_finding(
      on_chase(pretend::chase([](long n) { return n == 7 ? "10" : pretend::rounds(n); })));
  EXPECT_EQ(finding.message, "You print 10; the answer is 11.");
  EXPECT_THAT(finding.trick, HasSubstr("The gap starts at 12 cells"));
}

TEST(Diagnosis, TakingTheCountForAValue) {
  const Diagnosis diagnosis = on_chase(
      [](const std::string& file) { return pretend::chase(pretend::rounds)('\n' + file); });
  EXPECT_EQ(only_finding(diagnosis).mistake, "ignores-count");
}

TEST(Diagnosis, AnsweringOnlyTheCount) {
  const Finding finding = only_finding(on_chase(
      [](const std::string& file) { return Response{pretend::rounds(std::stol(file)) + '\n'}; }));
  EXPECT_EQ(finding.mistake, "ignores-count");
  EXPECT_EQ(finding.claim, "");
}

TEST(Diagnosis, AChaseProgramThatTakesOnlyLegalFilesIsTriedOnEveryN) {
  const auto legal_only = [](long wrong_n) -> Solution {
    return [=](const std::string& file) {
      if (std::stol(file) > 1000) return Response{"", Fault::crash};
      Response response =
          pretend::chase([=](long n) { return pretend::rounds(n == wrong_n ? 1 : n); })(file);
      response.seconds = 0.5;
      return response;
    };
  };
  std::string progress;
  const Settings java{effort_for_java, {}, [&](const std::string& text) { progress = text; }};
  const Diagnosis right = on_chase(legal_only(0), java);
  EXPECT_THAT(right.findings, IsEmpty());
  EXPECT_GE(right.cases, 100'000);
  EXPECT_THAT(progress, HasSubstr("values of n tried"));
  EXPECT_EQ(only_finding(on_chase(legal_only(77'777), java)).input, "1\n77777\n");
  pretend::Program wrong(legal_only(99'998));
  EXPECT_FALSE(passes(*chase_game(1), wrong, java));
}

TEST(Diagnosis, TwoBuffersAreNeitherCarryOverNorChance) {
  // The answers for n = 1 go through a stream that is flushed last.
  const Diagnosis diagnosis = on_chase([](const std::string& file) {
    std::istringstream numbers(file.substr(file.find('\n')));
    std::string early;
    std::string late;
    for (long n = 0; numbers >> n;) (n == 1 ? late : early) += pretend::rounds(n) + '\n';
    return Response{early + late};
  });
  EXPECT_THAT(diagnosis.mistakes, IsEmpty());
  EXPECT_THAT(only_finding(diagnosis).reasoning, testing::EndsWith("but in another order."));
  EXPECT_EQ(only_finding(diagnosis).cases.size(), 2);
}

TEST(Diagnosis, ATimeLimitHidesNoWrongAnswer) {
  // With no rule to its wrong answers, as well as with one.
  for (const long period : {1, 7}) {
    const Diagnosis diagnosis = on_chase([=](const std::string& file) {
      Response response;
      std::istringstream numbers(file.substr(file.find('\n')));
      for (long n = 0, steps = 0; !response.stop && numbers >> n;) {
        if ((steps += n) > 1'000'000)
          response = {response.output, Fault::time_limit, "", {}, 2};
        else
          response.output +=
              (n % period == 2 % period ? std::to_string(2 * n - 2) : pretend::rounds(n)) + '\n';
      }
      return response;
    });
    ASSERT_EQ(diagnosis.findings.size(), 2);
    EXPECT_EQ(diagnosis.findings[0].fault, Fault::time_limit);
    EXPECT_EQ(diagnosis.findings[1].input, "1\n2\n");
  }
}

TEST(Diagnosis, AListOfWrongAnswersIsNoDescription) {
  const Diagnosis diagnosis = on_chase(pretend::chase([](long n) {
    return n >= 46'341 && n < 46'345 ? std::to_string(-n * n) : pretend::rounds(n);
  }));
  EXPECT_THAT(diagnosis.mistakes, IsEmpty());
  EXPECT_EQ(only_finding(diagnosis).input, "1\n46341\n");
  EXPECT_THAT(only_finding(diagnosis).reasoning, HasSubstr("wrong on 4 of the 100,000 values"));
}

Diagnosis interviewed(Interview interview, const Solution& solution) {
  int files = 0;
  for (; interview.input(); ++files) interview.answer(solution(*interview.input()).output);
  EXPECT_LE(files, Interview::most_inputs);
  EXPECT_THROW(interview.answer(""), Error);
  return interview.diagnosis();
}

Diagnosis interviewed(const Solution& solution) {
  return interviewed(Interview::umbrella(1), [&](const std::string& file) {
    Input input = Input::text(file);
    EXPECT_NO_THROW(umbrella::validate(input));
    return solution(file);
  });
}

TEST(Interview, ARightSolutionHasNoFindingEvenIfTheTerminalEchoesItsInput) {
  const Diagnosis diagnosis = interviewed([](const std::string& file) {
    return Response{file + pretend::umbrella(wins)(file).output};
  });
  EXPECT_THAT(diagnosis.findings, IsEmpty());
  EXPECT_EQ(diagnosis.cases, 300);
}

TEST(Interview, DescribesAMistake) {
  const Diagnosis diagnosis = interviewed(pretend::umbrella(pretend::takes_air_for_grass));
  EXPECT_THAT(diagnosis.mistakes, ElementsAre("air-is-grass"));
  EXPECT_THAT(only_finding(diagnosis).cases, ElementsAre("START 1 2\nL\nO\nEND\n"));
  EXPECT_THAT(only_finding(diagnosis).message, HasSubstr("your program answers like one that"));
  EXPECT_THAT(interviewed(pretend::stays_won()).mistakes, ElementsAre("state-carries-over"));

  const Solution short_by_one =
      pretend::chase([](long n) { return std::to_string(n == 1 ? 0 : 2 * n - 4); });
  EXPECT_THAT(interviewed(Interview::chase(1), short_by_one).mistakes,
              ElementsAre("one-round-short"));
}

}  // namespace
}  // namespace evade::diagnose
