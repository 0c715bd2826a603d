// Every rule is held to the before and after that the table gives for it.
#include "repair/rules/table.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <fstream>
#include <map>
#include <sstream>

namespace evade::repair {
namespace {

using enum Language;

// What the rule's example needs round it: a language, and the failure that calls for the rule.
struct Setting {
  Language language = c;
  Example failure{"1 2\n", "5\n", "9\n"};
  std::vector<Stop> stops{};
  bool in_main = true;
};

const std::map<std::string_view, Setting> settings{
    {"special-case", {.failure = {"1\n", "7\n", "-2\n"}}},
    {"missing-term", {.failure = {"1\n", "7\n", "5\n"}}},
    {"wrong-twin", {cpp}},
    {"misspelt-text", {.failure = {"1\n", "YES\n", "Yes\n"}}},
    {"wrong-message", {.failure = {"1\n", "YES\n", "NO\n"}}},
    {"wrong-letter", {.failure = {"b\n", "5\n", "9\n"}}},
    {"separator", {.failure = {"1\n", "1 2\n", "12"}}},
    {"number-format", {.failure = {"1\n", "0.333333333\n", "0.333333\n"}}},
    {"debug-output", {.failure = {"1\n", "NO\n", "k is 0NO\n"}}},
    {"missing-answer", {.failure = {"1\n", "YES\n", ""}}},
    {"early-verdict", {.in_main = false}},
    {"lost-result", {.in_main = false}},
    {"exit-status", {.stops = {{.kind = Stop::Kind::exit_status}}}},
    {"small-array", {.stops = {{.kind = Stop::Kind::bad_index, .line = 9, .index = 5}}}},
    {"narrow-type", {.failure = {"1\n", "5000000000\n", "705032704\n"}}},
    {"changed-copy", {cpp}},
    {"missing-global", {python}},
    {"spent-iterator", {python}},
    {"shared-list", {python}},
    {"raw-input", {python}},
    {"recursion-limit", {.language = python, .stops = {{.kind = Stop::Kind::deep_recursion}}}},
    {"mixed-streams", {cpp}},
    {"never-flushed", {java}},
    {"line-end-unread", {cpp}},
    {"loose-comparator", {cpp}},
    {"same-object", {java}},
    {"identity-test", {python}},
    {"shared-rows", {python}},
};

std::string program(const Setting& setting, std::string_view piece) {
  const std::string code(piece);
  if (setting.language == python) return code + "\nk = 0\nv = [k]\n";
  if (setting.language == java)
    return "class A { static int k; static String s;\nstatic void main() {\n" + code + "\n}}";
  const std::string head =
      "#include <stdlib.h>\nint a, n, k, v[9], grid[9][9];\n\nlong long big; double x; char c;\n"
      "string s;\nvoid read() { scanf(\"%d %d\", &a, &n); } int f(int m) { return m; } int "
      "sum(int* row) { return *row; }\n\n";
  if (setting.in_main) return head + "int main() {\n" + code + "\nread(); }";
  return head + "int g(int m) {\n" + code + "\nreturn 0; } int main() { g(1); }";
}

std::string without_blanks(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

std::vector<Rule> all_rules() {
  const auto rows = std::bit_cast<std::array<Rule, sizeof rules / sizeof(Rule)>>(rules);
  return {rows.begin(), rows.end()};
}

TEST(Table, EachRuleTurnsItsBeforeIntoItsAfterEarlyInTheList) {
  constexpr int worst_rank = 120;
  for (const Rule& rule : all_rules()) {
    const Setting setting = settings.contains(rule.name) ? settings.at(rule.name) : Setting{};
    const Tree tree(program(setting, rule.before), setting.language);
    const Example passing{"4 4\n", setting.failure.answer};
    const std::vector<Edit> edits =
        list_edits(tree, clues_from({setting.failure, passing}, setting.stops, false));
    const auto found = std::find_if(edits.begin(), edits.end(), [&](const Edit& edit) {
      return without_blanks(with_lines(tree.tokens, edit.lines)) ==
             without_blanks(program(setting, rule.after));
    });
    EXPECT_EQ(found == edits.end() ? "no edit" : found->rule->name, rule.name);
    if (found == edits.end()) continue;
    EXPECT_LE(found - edits.begin(), worst_rank) << rule.name;
  }
}

TEST(Table, TheManualNamesEachRule) {
  std::ostringstream manual;
  manual << std::ifstream(EVADE_TESTS_DIR "/../docs/slips.md").rdbuf();
  for (const Rule& rule : all_rules())
    EXPECT_NE(manual.str().find('`' + std::string(rule.name) + '`'), std::string::npos)
        << rule.name;
}

}  // namespace
}  // namespace evade::repair
