#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "repair/rules/table.hpp"
#include "rules/invariants.hpp"

namespace evade::repair {
namespace {

using enum Language;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

const Clues grid_clues = clues_from(
    {{"2 2\nab\nbc\nEND\n", "SAFE\n", "LOST\n"}, {"1 9\na\nEND\n", "LOST\n"}}, {}, false);

// Every edited source, the likeliest first.
std::vector<std::string> edited(const std::string& text, Language language,
                                const Clues& clues = grid_clues) {
  const Tree tree(text, language);
  std::vector<std::string> texts;
  for (const Edit& edit : list_edits(tree, clues))
    texts.push_back(with_lines(tree.tokens, edit.lines));
  return texts;
}

// Each «wrong¦right» in the text, read one way or the other.
std::string reading(std::string text, bool mended) {
  for (std::size_t open = 0; (open = text.find("«")) != std::string::npos;) {
    const std::size_t bar = text.find("¦", open);
    const std::size_t close = text.find("»", bar);
    const std::size_t begin = (mended ? bar : open) + 2;
    text.replace(open, close + 2 - open, text.substr(begin, (mended ? close : bar) - begin));
  }
  return text;
}

// To the byte, and among the first `rank` edits.
void expect_mended(Language language, const std::string& text, int rank = 50,
                   const Clues& clues = grid_clues) {
  const std::vector<std::string> texts = edited(reading(text, false), language, clues);
  const auto found = std::find(texts.begin(), texts.end(), reading(text, true));
  ASSERT_NE(found, texts.end()) << text;
  EXPECT_LT(found - texts.begin(), rank) << text;
}

std::string in_function(const std::string& body) {
  return "int w, h, dx[4], seen[9][9];\nchar g[9][10];\nint f(int r, int c) {\n" + body +
         "\n}\nint main() { return f(w, h); }";
}

std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

TEST(Edits, MendExpressions) {
  for (const char* body : {
           "return r < «w¦h»;",
           "return dx[«r¦r % 4»];",
           "return 2 * «r¦(r - 1)»;",
           "if (r < 0 && «c || h¦(c || h)») return 1;",
           "return g[r][c] «!= 'a'¦== 'c'»;",
           "if (r) puts(«\"SAFE\"¦\"LOST\"»);\nelse puts(«\"LOST\"¦\"SAFE\"»);",
           "int d[4] = {0, «-1, 0, 1¦1, 0, -1»}; return d[r];",
           "return r<«h¦h-1»;",
           "return r «&&¦&» c;",
           "return g[r][c] == 'a' || g[r][c] == 'b'«¦ || g[r][c] == 'c'»;",
           "if (r < w) h++;\nwhile (r--) { if (c < 0«¦ || c >= w») continue;\nseen[r][c]++; }",
       })
    expect_mended(c, in_function(body), 200);
}

TEST(Edits, ReachIntoMacrosTemplatesAndLambdas) {
  const std::string head = "#define rep(i, n) for (int i = «1¦0»; i < n; i++)\n";
  expect_mended(cpp, head + "int main() { rep(k, 3) puts(\"\"); }");
  expect_mended(cpp, reading(head, true) + "int n; int main() { rep(k, «n¦n - 1») n++; }");
  expect_mended(cpp, "#define IN(y) (y < «w¦h»)\nint w, h; int main() { return IN(w + h); }");
  expect_mended(
      cpp, "template <class T> bool f(T a, T b) { return a «<¦<=» b; } int main() { f(1, 2); }");
  expect_mended(cpp,
                "struct P { int x, y; }; int main() { auto f = [&](P p) { return p.«x¦y»; }; }");
  expect_mended(cpp, "int main() { for (int k : {-1, «¦0, »1}) go(k); }");
}

TEST(Edits, MendPython) {
  for (const char* text : {
           "for x in a:\n\tg(x)\n«¦\t»print(x)",
           "n = 4\nprint(n «/¦//» 2)",
           "x = w = 1\nif «¦0 <= »x < w: pass",
           "for x in range(«1, 5¦5»): pass",
           "x = 1\nprint(a[«x - 1¦max(0, x - 1)»:])",
           "a = set()\nb = set()\np = (1, 2)\nif p not in a«¦ and p not in b»: b.add(1)",
       })
    expect_mended(python, text);
}

TEST(Edits, ASlipThatIsRepeatedIsMendedAtOnce) {
  expect_mended(c, in_function("if (r «>¦>=» c) w++;\nif (c «<¦<=» h) h++;"), 10);
  expect_mended(
      c, in_function("«freopen(\"in\", \"r\", stdin);¦»\n«freopen(\"out\", \"w\", stdout);¦»"), 3);
  expect_mended(
      c, in_function("«printf(\"r=%d\\n\", r);¦»\nw++;\n«puts(\"here\");¦»\nprintf(\"%d\", w);"), 5,
      clues_from({{"1", "5\n", "r=1\nhere\n5"}}, {}, false));
  expect_mended(
      c, in_function("if (r) printf(\"It is %d«¦.»\\n\", r);\nelse puts(\"«none¦None.»\");"), 3,
      clues_from({{"1", "It is 1.\n", "It is 1\n"}, {"0", "None.\n", "none\n"}}, {}, false));
}

TEST(Edits, AnAddedStatementGetsALineOfItsOwn) {
  const Clues later = clues_from({}, {}, true);
  expect_mended(cpp,
                "vector<int> v;\nint main() {\n  while (more()) {\n    int n;  // size\n«¦    "
                "v.clear();\n»    v.push_back(n);\n  }\n}",
                1, later);
  expect_mended(python, "n = 0\nwhile more():\n«¦\tn = 0\n»\tn += 1\n\tprint(n)", 3, later);
  expect_mended(c,
                "int k;\r\nint main() {\r\n\tfor (;;)\r\n\t\tif (k)«¦ "
                "{»\r\n\t\t\tk--;\r\n«¦\t\t\tbreak;\r\n\t\t}\r\n»}");
  expect_mended(
      c,
      "int k;\nint main() {\n  if (k)« ¦ {\n    »puts(\"a\");«¦\n    return 0;\n  }»\n  k++;\n}");
}

TEST(Edits, TheStopChoosesTheArrayAndItsSize) {
  const Stop stop{.kind = Stop::Kind::text_too_long,
                  .line = 3,
                  .variable = "g",
                  .declared_on = 2,
                  .index = 9,
                  .size = 9};
  expect_mended(c, "char a[9];\nchar g[20][«9¦10»];\nint main() { scanf(\"%s %s\", a, g[0]); }", 1,
                clues_from({{"123456789", "1", ""}}, {stop}, false));
  const Stop index{.kind = Stop::Kind::bad_index,
                   .line = 3,
                   .variable = "a",
                   .declared_on = 2,
                   .index = 100'000};
  expect_mended(cpp, "#define N «100'000¦100005»\nint a[N];\nint main() { return a[n]; }", 1,
                clues_from({{"100000", "1", ""}}, {index}, false));
}

TEST(Edits, ThePlainestComesFirst) {
  const std::vector<std::string> texts = edited(in_function("return r < h - 1;"), c);
  const auto place = [&](const char* body) {
    return std::find(texts.begin(), texts.end(), in_function(body));
  };
  EXPECT_LT(place("return r < h;"), place("return r <= h - 1;"));
  EXPECT_NE(place("return r <= h - 1;"), texts.end());
  EXPECT_EQ(place("return r < h - 0;"), texts.end());
}

TEST(Edits, KeepTheFileAsItWasSaved) {
  expect_mended(c, "\xEF\xBB\xBFint main() {\treturn 1 «<¦<=» 2; }");
  expect_mended(
      c, "// 激光\r\nint main() {\r\n\treturn 1 /* 左 */ «<¦<=» 2; // \xBC\xA4\xB9\xE2\r\n}\r\n");
  expect_mended(python, "\xEF\xBB\xBF# 激光\rif 1:\r\tprint(1 «<¦<=» 2)  # 左\r");
}

TEST(Fences, NoEditChangesAPathOrACommand) {
  const std::vector<std::string> texts =
      edited(in_function(R"(if (w < 2) fopen("ENd", "r"), system("SAFe");)"), c);
  EXPECT_THAT(texts, Contains(HasSubstr("w <= 2")));
  EXPECT_THAT(texts, Each(HasSubstr("fopen(\"ENd\", \"r\"), system(\"SAFe\")")));
}

TEST(Fences, NoEditRemovesAVariablesFirstValue) {
  const auto keeps_the_read = Each(HasSubstr("read(&"));
  EXPECT_THAT(edited(in_function("int n;\nread(&n);\nreturn n;"), c), keeps_the_read);
  EXPECT_THAT(edited(in_function("int n = 0;\nread(&n);\nreturn n;"), c), Not(keeps_the_read));
}

TEST(Fences, NoEditMakesATestThatAlwaysHolds) {
  const auto has_the_edge = Contains(HasSubstr("|| r == 0"));
  EXPECT_THAT(edited(in_function("if (r > 1) w = 2;"), c), has_the_edge);
  EXPECT_THAT(edited(in_function("if (r) w = 2;"), c), Not(has_the_edge));
}

TEST(Fences, ASpecialCaseHasAShortAnswer) {
  const auto edits_for = [](const char* answer) {
    return edited("int main() {\nint n;\nscanf(\"%d\", &n);\nif (n > 1) printf(\"2\");\n}", c,
                  clues_from({{"1\n", answer, ""}, {"2\n", "2\n"}}, {}, false));
  };
  const auto has_the_case = Contains(HasSubstr("if (n == 1) {"));
  EXPECT_THAT(edits_for("none\n"), has_the_case);
  EXPECT_THAT(edits_for("2 3 5 7 11\n"), Not(has_the_case));
}

TEST(Edits, AMacroThatIsNestedDeeplyGetsNoSwitches) {
  const auto switches_in_macro = [](const std::string& call) {
    const Tree tree("#define top(x, y) (x > y ? x : y)\n" + in_function("return " + call + ";"), c);
    return std::ranges::count_if(list_edits(tree, grid_clues), [](const Edit& edit) {
      return edit.lines[0].line == 1 && !edit.toggles.empty();
    });
  };
  EXPECT_GT(switches_in_macro("top(w, top(h, r))"), 0);
  EXPECT_EQ(switches_in_macro("top(w, top(h, top(r, c)))"), 0);
}

TEST(Fences, OnlyAPathThatIsWorkedOutNeedsAGuard) {
  EXPECT_TRUE(computes_a_path(Tree(in_function("remove(g[0]);"), c)));
  EXPECT_TRUE(computes_a_path(Tree("def remove(x): pass\nos.remove(f'{n}.txt')", python)));
  EXPECT_TRUE(computes_a_path(Tree("open('a' + str(n))", python)));
  EXPECT_FALSE(computes_a_path(Tree("row.remove(n)\nopen(0)", python)));
  EXPECT_FALSE(computes_a_path(Tree("struct Path { int x, y; }; Path p{a, b};", cpp)));
  EXPECT_FALSE(computes_a_path(Tree("int main() { vector<bool> open(n); }", cpp)));
}

TEST(Fences, NoEditSwitchesOffATableOfVisits) {
  const std::string search = "if (seen[r][c]) return 0;\nseen[r][c] = 1;\nreturn f(r + 1, c);";
  const auto switches_off = [](const std::string& text) {
    return text.find("seen[r][c] = 1;") == std::string::npos ||
           text.find("if (!seen") != std::string::npos ||
           text.find("memset") != std::string::npos ||
           text.find("seen[r][c]") == text.rfind("seen[r][c]");
  };
  std::vector<std::string> texts = edited(in_function(search), c);
  EXPECT_THAT(texts, Contains(HasSubstr("f(r + 2, c)")));
  // The test and the mark may change together.
  std::erase_if(
      texts, [](const std::string& text) { return text.find("seen[r][c]") == std::string::npos; });
  for (const std::string& text : texts) EXPECT_FALSE(switches_off(text)) << text;
  expect_mended(
      c, in_function("if (seen[r][c]) return 0;\nseen[«c][r¦r][c»] = 1;\nreturn f(r + 1, c);"));
}

TEST(Fences, NoEditWorksByAccident) {
  const auto expect_never = [](Language language, const std::string& text, const char* piece,
                               const char* instead) {
    const std::vector<std::string> texts = edited(text, language);
    EXPECT_THAT(texts, Each(Not(HasSubstr(piece))));
    EXPECT_THAT(texts, Contains(HasSubstr(instead)));
  };
  expect_never(c, in_function("fgets(g[r], 10, stdin);"), ", 11,", "g[c]");
  expect_never(cpp, in_function("vector<int> best(w, h);"), "best(h, w)", "best(r, h)");
  expect_never(c, in_function("int won = 0;\nif (r) won = 1;\nreturn dx[r] + won;"), "dx[won]",
               "dx[c]");
  expect_never(c, in_function("int later;\nw = dx[r];\nlater = w + 2;"), "dx[later]", "dx[c]");
  EXPECT_THAT(edited(in_function("if (r) puts(\"SAFE\");"), c,
                     clues_from({{"1", "SAFE\n", ""}}, {}, false)),
              Each(Not(HasSubstr("else"))));
  const std::string rows = in_function("for (r = 0; r < h; r++) scanf(\"%s\", g[r]);");
  expect_never(c, rows, "r = 0; r <= h", "r < w");
  expect_never(c, rows, "< h + 1", "scanf(\"%*s\")");
  expect_never(cpp,
               "int get() { return getchar(); }\nvoid load(int w, int h) { f(w - h); }\nint main() "
               "{ load(get(), get()); }",
               "load(int h, int w)", "int first = get();");
}

TEST(Fences, AJoinedTestComesWithTheEditsThatSwitchItsBlockOff) {
  const Tree tree(in_function("if (r < w && c) h++;"), c);
  for (const Edit& edit : list_edits(tree, grid_clues)) {
    if (edit.lines[0].text != "if (r < w && c && r != 0) h++;") continue;
    ASSERT_NE(edit.switch_offs, nullptr);
    EXPECT_EQ(edit.switch_offs->at(0).lines[0].text, "if (0) h++;");
    return;
  }
  FAIL();
}

TEST(Fences, TheLastTestOfAChainIsNotSwitchedOffByHolding) {
  const Tree tree(in_function("if (r % 2 == 1) w++;\nelse if (r % 2 == 2) h++;"), c);
  const Edit likeliest = list_edits(tree, grid_clues).at(0);
  EXPECT_EQ(likeliest.lines[0].text, "else if (r % 2 == 0) h++;");
  ASSERT_EQ(likeliest.switch_offs->size(), 1);
  EXPECT_EQ(likeliest.switch_offs->at(0).lines[0].text, "else if (0) h++;");
}

// The source as its toggles make it, which is what the search runs.
std::string toggled(const Tree& tree, std::vector<Toggle> toggles) {
  using enum Toggle::Form;
  std::map<std::size_t, std::string> tokens;
  for (std::size_t at = 0; at < tree.tokens.size(); ++at) tokens[at] = tree.tokens[at].text;
  std::sort(toggles.begin(), toggles.end(),
            [](const Toggle& a, const Toggle& b) { return a.form < b.form; });
  for (const auto& [node, form, text] : toggles) {
    for (std::size_t at = node->first; at < node->end && form <= statement; ++at) tokens[at] = "";
    const std::string sign = form < and_before ? "" : form < or_before ? "&&" : "||";
    if (form == after || form == and_after || form == or_after)
      tokens[node->end - 1] += sign + text;
    else
      tokens[node->first].insert(0, text + sign);
  }
  std::string text;
  for (const auto& [at, token] : tokens) text += token;
  return text;
}

TEST(Edits, TheirTogglesSayWhatTheirLinesSay) {
  const auto bare = [](std::string text) {
    std::erase_if(text, [](char letter) {
      return std::string_view(" \t(){}").find(letter) != std::string::npos;
    });
    return text;
  };
  int compared = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(EVADE_TESTS_DIR "/cases/students/first/right")) {
    const std::string ending = entry.path().extension();
    if (ending == ".py") continue;
    const Tree tree(text_of(entry), ending == ".c" ? c : ending == ".cpp" ? cpp : java);
    std::map<const Rule*, int> counts;
    for (const Edit& edit : list_edits(tree, grid_clues)) {
      // A first value is tried as an assignment.
      if (edit.toggles.empty() || edit.rule == &rules.unset_variable || ++counts[edit.rule] > 8)
        continue;
      const Tree changed(with_lines(tree.tokens, edit.lines), tree.tokens.language);
      ASSERT_EQ(bare(toggled(tree, edit.toggles)), bare(toggled(changed, {}))) << edit.rule->name;
      ++compared;
    }
  }
  EXPECT_GT(compared, 500);
}

TEST(Edits, AnyBytesWillDo) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(EVADE_TESTS_DIR "/fuzz/source")) {
    const std::string text = text_of(entry);
    const auto language = static_cast<Language>(static_cast<unsigned char>(text[0]) % 4);
    for (std::size_t length = text.size(); length > 1; length -= std::min<std::size_t>(length, 23))
      EXPECT_EQ(test::fault_in_edits(text.substr(1, length), language), "")
          << entry << " cut at " << length;
    ++files;
  }
  EXPECT_GE(files, 4);
  for (const char* piece : {"(", "{", "1 + ", "if (1) ", "-", "a."}) {
    std::string deep = "int main() { ";
    for (int i = 0; i < 3000; ++i) deep += piece;
    EXPECT_EQ(test::fault_in_edits(deep + "1; }", cpp), "");
  }
}

}  // namespace
}  // namespace evade::repair
