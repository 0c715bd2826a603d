#include "source/traps.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <set>

#include "text/snippets.hpp"

namespace evade {
namespace {

using enum Language;

// A source with `trapped` at its @ has the trap on that line. With `safe` there, it has no trap.
struct Habit {
  std::string name;
  Language language;
  std::string source;
  std::string trapped;
  std::string safe;
};

const std::string in_c = "int n, a[9]; long long big; double x; char s[9];\nint main() {\n@\n}";
const std::string in_cpp =
    "int n; string s;\nint get() { cin >> n; return n; }\nint main() {\n@\n}";
const std::string in_java =
    "class A { public static void main(String[] a) {\nScanner in = new Scanner(System.in);\n@\n}}";
const std::string unsynced = "int main() { ios::sync_with_stdio(false); cin >> n; cout << n;\n@\n}";

const std::vector<Habit> habits{
    {"mixed-output", cpp, unsynced, "puts(\"0\");", "} void unused() { puts(\"0\");"},
    {"mixed-input", cpp, unsynced, "scanf(\"%d\", &n);", "cin >> n;"},
    {"second-scanner", java, in_java, "Scanner b = new Scanner(System.in);",
     "Scanner b = new Scanner(in.nextLine());"},
    {"second-scanner", java,
     "class A { static void one() {\n@\n} void main() { while (more()) one(); } }",
     "new Scanner(System.in).next();", "} void unused() { new Scanner(System.in).next();"},
    {"never-flushed", java, in_java, "var out = new PrintWriter(System.out); out.println(1);",
     "var out = new PrintWriter(System.out, true); out.println(1);"},
    {"never-flushed", java, in_java,
     "var w = new BufferedWriter(new OutputStreamWriter(System.out)); w.write(1);",
     "var w = new BufferedWriter(new OutputStreamWriter(System.out)); w.write(1); w.close();"},
    {"line-end-unread", java, in_java, "in.nextInt(); use(in.nextLine());",
     "in.nextInt(); in.nextLine(); use(in.nextLine());"},
    {"line-end-unread", cpp, in_cpp, "cin >> n; getline(cin, s); use(s);",
     "cin >> n; getline(cin, s); getline(cin, s); use(s);"},
    {"line-end-unread", cpp, in_cpp, "cin >> n; getline(cin, s); use(s);",
     "cin >> n; getline(cin >> ws, s); use(s);"},
    {"line-end-unread", c, in_c, R"(scanf("%d", &n); gets(s); puts(s);)",
     R"(scanf("%d\n", &n); gets(s); puts(s);)"},
    {"flushed-input", c, in_c, "fflush(stdin);", "fflush(stdout);"},
    {"end-tested-early", cpp, in_cpp, "while (!cin.eof()) cin >> n;",
     "while (!cin.eof()) { if (!(cin >> n)) break; }"},
    {"carriage-return", cpp, in_cpp, "while (getline(cin, s) && s != \"END\") n++;",
     "while (getline(cin, s)) { s.pop_back(); if (s == \"END\") break; }"},
    {"wrong-format", c, in_c, R"(printf("%d", big + 1);)", R"(printf("%d%% %lld", n, big + 1);)"},
    {"wrong-format", c, in_c, R"(scanf("%f", &x);)", R"(scanf("%*d%lf", &x); printf("%f", x);)"},
    {"wrong-format", c, in_c, R"(printf("%lld", a[0]);)", R"(size_t k; printf("%lu", k);)"},
    {"wrong-format", c, in_c, R"(printf("%lld", n * 10);)", R"(printf("%lld", n * 10000000000);)"},
    {"argument-order", cpp, in_cpp, "load(get(), get());", "Pair{get(), get()};"},
    {"loose-comparator", cpp, "bool less(int a, int b) {\n@\n} int main() { sort(p, q, less); }",
     "return a <= b;", "if (a == b) return false; return a <= b;"},
    {"loose-comparator", cpp, "bool less(P a, P b) {\n@\n} int main() { sort(p, q, less); }",
     "return a.end <= b.end;", "return a.end <= b.start;"},
    {"whole-power", c, in_c, "big = pow(n, 9);", "x = pow(n, 9);"},
    {"caret", c, in_c, "n = n ^ 2 + a[0] ^ 2;", "n = n ^ 2;"},
    {"chained-comparison", c, in_c, "return 0 <= n < 9;", "return 0 <= n && n < 9;"},
    {"impossible-remainder", c, in_c, "int d = n % 4; return d == 4;",
     "int d = n % 4; d++; return d == 4;"},
    {"same-object", java, in_java, "String s = in.next(); if (s == \"END\") return;",
     "String s = in.next(); if (s == null) return;"},
    {"same-object", c, in_c, "return s == \"END\";", "return s[0] == 'E';"},
    {"shared-rows", python, "n = 3\n@", "a = [[0] * n] * n", "a = [0] * n * n; b = 0 < n < 9"},
    {"filled-bytes", c, in_c, "memset(a, 1, sizeof a);", "memset(a, 0x3f, sizeof a);"},
    {"conio", c, "\n@", "#include <conio.h>", "// #include <conio.h>"},
    {"project-header", cpp, "\n@", "#include \"stdafx.h\"", "#include \"mine.h\""},
    {"windows-header", c, "\n@", "# include<Windows.h>", "#ifdef _WIN32\n#include <windows.h>"},
    {"old-iostream", cpp, "\n@", "#include <iostream.h>", "#include <iostream>"},
    {"safe-scanf", c, in_c, R"(scanf_s("%d", &n);)", R"(puts("scanf_s(");)"},
    {"windows-type", c, in_c, "__int64 k;", "/* __int64 k; */"},
    {"windows-format", c, in_c, R"(printf("%I64d", big);)", "n = n %I64;"},
    {"void-main", c, "\n@", "void main() {}", "int main(void) {}"},
    {"pause", c, in_c, "system(\"PAUSE\");", "puts(\"pause\");"},
};

using Seen = std::vector<std::pair<std::string_view, int>>;

// The name and the line of each trap.
Seen traps_in(const std::string& text, Language language) {
  Seen seen;
  for (const syntax::Sighting& sighting : sightings_in(syntax::Tree(text, language)))
    seen.emplace_back(sighting.kind->name, sighting.line);
  return seen;
}

TEST(Traps, EachIsSeenOnItsLineAndNotInItsSafeTwin) {
  for (const Habit& habit : habits) {
    SCOPED_TRACE(habit.trapped);
    const std::string_view above = before(habit.source, "@");
    const int line = 1 + static_cast<int>(std::ranges::count(above, '\n'));
    EXPECT_EQ(traps_in(replaced(habit.source, "@", habit.trapped), habit.language),
              (Seen{{habit.name, line}}));
    EXPECT_EQ(traps_in(replaced(habit.source, "@", habit.safe), habit.language), Seen());
  }
}

TEST(Traps, EveryRowOfTheTableHasAHabitHere) {
  using Rows = std::array<syntax::Trap, sizeof syntax::traps / sizeof(syntax::Trap)>;
  std::set<std::string_view> tested;
  for (const Habit& habit : habits) tested.insert(habit.name);
  for (const syntax::Trap& kind : std::bit_cast<Rows>(syntax::traps))
    EXPECT_TRUE(tested.contains(kind.name)) << kind.name;
}

TEST(Traps, TheyComeInTheOrderOfTheLines) {
  EXPECT_EQ(traps_in("int main() {\nfflush(stdin);\n__int64 k;\nfflush(stdin);\n}", c),
            (Seen{{"flushed-input", 2}, {"windows-type", 3}, {"flushed-input", 4}}));
}

}  // namespace
}  // namespace evade
