#include "repair/repair.hpp"

#include <gmock/gmock.h>

#include <map>
#include <mutex>

#include "repair/exercise.hpp"

namespace evade::repair {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Verdict = Verification::Result;

// The sum of 1 to n if n is even, and else its square.
std::string sum_or_square(int n) { return std::to_string(n % 2 == 0 ? n * (n + 1) / 2 : n * n); }

const Source in_c{"a.c", Language::c, R"(#include <stdio.h>
int main(void) {
  int n, i, total = 0;
  scanf("%d", &n);
  if (n % 2 == 0) {
    for (i = 1; i <= n; i++) total += i;
  } else {
    total = n * n;
  }
  printf("%d\n", total);
  return 0;
}
)"};

const Source in_cpp{"a.cpp", Language::cpp, R"(#include <cstdio>
struct Path { int total; };
int main() {
  int n;
  Path open = {0};
  std::scanf("%d", &n);
  if (n % 2 == 0)
    for (int i = 1; i <= n; i++) open.total += i;
  else
    open.total = n * n;
  std::printf("%d\n", open.total);
}
)"};

const Source in_python{"a.py", Language::python, R"(n = int(input())
total = i = 0
while n % 2 == 0 and i <= n:
    total += i
    i += 1
if n % 2 == 1:
    total = n * n
print(total)
)"};

const Source in_java{"Main.java", Language::java, R"(public class Main {
  static int total;
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt();
    if (n % 2 == 0)
      for (int i = 1; i <= n; i++) total += i;
    else
      total = n * n;
    System.out.println(total);
  }
}
)"};

Source with(Source source, std::string_view right, std::string_view wrong) {
  source.text.replace(source.text.find(right), right.size(), wrong);
  return source;
}

// The new text of each step.
std::vector<std::string> told(const Result& result) {
  std::vector<std::string> texts;
  for (const Step& step : result.steps) texts.emplace_back(trimmed(step.changes.at(0).new_text));
  return texts;
}

const Source one_short = with(in_c, "i <= n", "i < n");

TEST(Repair, MendsTwoBugsInEachLanguage) {
  for (const Source& right : {in_c, in_cpp, in_python, in_java}) {
    const Source wrong = with(with(right, "i <= n", "i < n"), "n * n", "n + n");
    const Result result = Exercise{wrong, sum_or_square}.search();
    EXPECT_EQ(result.verification.result, Verdict::passes) << right.name << ": " << result.why;
    EXPECT_THAT(told(result), UnorderedElementsAre(trimmed(line_with(right.text, "i <= n")),
                                                   trimmed(line_with(right.text, "n * n"))));
  }
}

TEST(Repair, MendsTheFormOfAnOutputThoughNoTestPassesYet) {
  const Source wrong = with(with(in_c, R"(%d\n)", R"(Totl: %d\n)"), "i <= n", "i < n");
  const auto answer = [](int n) { return "Total: " + sum_or_square(n); };
  const Result result = Exercise{wrong, answer, {2, 4, 6, 8, 10, 12}}.search();
  EXPECT_EQ(result.verification.result, Verdict::passes);
  EXPECT_THAT(told(result), ElementsAre(HasSubstr("Total: %d"), HasSubstr("i <= n")));
}

TEST(Repair, AddsAStatementAfterALoopThatHasNoBraces) {
  const Source wrong =
      with(with(in_c, "if (n % 2 == 0) {", "switch (n % 2) {\n  case 0:"), "} else {", "case 1:");
  EXPECT_THAT(told(Exercise{wrong, sum_or_square}.search()),
              ElementsAre("for (i = 1; i <= n; i++) total += i;\n    break;"));
}

TEST(Repair, TellsAPartAsAPart) {
  const auto answer = [](int n) {
    return n % 2 == 0 ? sum_or_square(n) : std::to_string(n * n * n % 89 + 1000);
  };
  const Result result = Exercise{one_short, answer}.search();
  EXPECT_EQ(result.verification.result, Verdict::mends_part);
  EXPECT_THAT(told(result), ElementsAre("for (i = 1; i <= n; i++) total += i;"));
}

TEST(Repair, ARemovalIsNoPart) {
  // Without the wrong line the answer is right for small n, but that line was meant for the large.
  const auto answer = [](int n) {
    return n > 20 ? std::to_string(n * n * n % 89) : sum_or_square(n);
  };
  const Source wrong = with(in_c, "  printf", "  total *= n + 7;\n  printf");
  EXPECT_THAT(told(Exercise{wrong, answer}.search()), IsEmpty());
}

TEST(Repair, LinesCountInTheSourceAsItWasGiven) {
  const Source wrong = with(
      with(in_c, "  scanf(\"%d\", &n);\n", "  scanf(\"%d\", &n);\n  if (n == 4) puts(\"here\");\n"),
      "n * n", "n + n");
  const Result result = Exercise{wrong, sum_or_square}.search();
  ASSERT_EQ(result.steps.size(), 2);
  for (const Step& step : result.steps) {
    const Change& change = step.changes.at(0);
    EXPECT_EQ(lines_of(wrong.text).at(static_cast<std::size_t>(change.line - 1)), change.old_text);
  }
}

TEST(Repair, MendsTheAnswersAndThenAHarmlessOverrun) {
  const Source wrong = with(with(one_short, "int main", "char seen[40];\nint main"), "  if (n % 2",
                            "  seen[n] = 1;\n  if (seen[n] && n % 2");
  const Result result =
      Exercise{.source = wrong, .answer = sum_or_square, .has_sanitizers = true}.search();
  EXPECT_EQ(result.verification.result, Verdict::passes);
  EXPECT_THAT(told(result), ElementsAre(HasSubstr("i <= n"), HasSubstr("char seen[")));
}

TEST(Repair, LearnsFromTheWholeCheck) {
  // On 2 they agree, so for one of them the first guess is wrong.
  const auto square = [](int n) { return std::to_string(n * n); };
  const auto twice = [](int n) { return std::to_string(n + n); };
  for (const auto& [answer, fix] : {std::pair{+square, "print(n * n)"}, {+twice, "print(n * 2)"}}) {
    Exercise exercise{
        {"a.py", Language::python, "n = int(input())\nprint(n * 3)\n"}, answer, {2}, {3, 7}};
    exercise.adjust = [](Request& request) { request.is_thorough = true; };
    EXPECT_THAT(told(exercise.search()), ElementsAre(fix));
  }
}

TEST(Repair, OneTestSinglesNothingOut) {
  // Many a change gives 1 for 1.
  const Result result = Exercise{with(in_c, "n * n", "n + n"), sum_or_square, {1}}.search();
  EXPECT_EQ(result.search, Result::Search::too_few_tests);
  EXPECT_THAT(result.steps, IsEmpty());
}

TEST(Repair, WordsThatWereRightAlreadyAreNoEvidence) {
  const std::string words =
      " is what you get if you take that number and then multiply it by itself";
  const Source wrong = with(with(in_c, "n * n", "n + n"), "%d\\n", "%d" + words + "\\n");
  const Result result =
      Exercise{wrong, [&](int n) { return sum_or_square(n) + words; }, {3}}.search();
  EXPECT_EQ(result.search, Result::Search::too_few_tests);
}

TEST(Repair, OneFailureAmongManyTestsSinglesOutNoRareSlip) {
  const auto answer = [](int n) { return n == 1 ? "7" : sum_or_square(n); };
  const Result result = Exercise{in_c, answer}.search();
  EXPECT_EQ(result.why, "the failing tests are too few");
  EXPECT_THAT(result.steps, IsEmpty());
}

TEST(Repair, DoesNotMendATestByMakingItNeverTrue) {
  const Source wrong =
      with(in_c, "  printf", "  if (n > 4) {\n    n = 0;\n    return n;\n  }\n  printf");
  const Result result = Exercise{wrong, sum_or_square}.search();
  EXPECT_EQ(result.search, Result::Search::finished);
  for (const Step& step : result.steps) {
    for (const Change& change : step.changes)
      EXPECT_TRUE(!has(change.new_text, "if") || has(change.new_text, "if (n > 4)"))
          << change.new_text;
  }
}

TEST(Repair, WhatWasNotCheckedIsNotOffered) {
  Exercise exercise{one_short, sum_or_square};
  exercise.adjust = [](Request& request) {
    request.verify = [](const std::string&) { return Verification{Verdict::unchecked}; };
  };
  const Result result = exercise.search();
  EXPECT_THAT(result.steps, IsEmpty());
  EXPECT_EQ(result.search, Result::Search::cut_short);
}

TEST(Repair, ASkippedSearchSaysWhy) {
  Source large = with(in_python, "i <= n", "i < n");
  large.text += "#" + std::string(70'000, '-') + '\n';
  const Result result = Exercise{large, sum_or_square, {2}}.search();
  EXPECT_EQ(result.search, Result::Search::skipped);
  EXPECT_THAT(result.why, HasSubstr("64 KB"));
}

TEST(Repair, AnyJudgeWillDoAndSeesEachOutputOnce) {
  Exercise exercise{one_short, sum_or_square};
  std::mutex mutex;
  std::map<std::string, int> calls;
  exercise.adjust = [&](Request& request) {
    request.shares_cores = true;
    for (repair::Test& test : request.tests) {
      test.answer = "any even number\n";
      test.judge = [&, judge = test.judge, input = test.input](std::string_view output) {
        const std::lock_guard lock(mutex);
        ++calls[input + std::string(output)];
        return judge(output);
      };
    }
  };
  EXPECT_THAT(told(exercise.search()), ElementsAre(HasSubstr("i <= n")));
  EXPECT_THAT(calls, testing::Each(testing::Pair(testing::_, 1)));
}

}  // namespace
}  // namespace evade::repair
