// Every rule of repair, and what makes one of its edits more or less likely.
// docs/slips.md says how the costs were fitted.
#pragma once

#include "repair/rules/edit.hpp"
#include "source/traps.hpp"

namespace evade::repair {

constexpr bool quotes_tests = true;

// A row is: name, cost, before, after, and the slip.
// clang-format off
struct RuleTable {
  // Comparisons and conditions.
  Rule boundary{"boundary", 10, "if (a < n) k++;", "if (a <= n) k++;",
    "The comparison is wrong just when its two sides are equal."};
  Rule reversed_comparison{"reversed-comparison", 30, "if (a < n) k++;", "if (a > n) k++;",
    "The comparison points the wrong way."};
  Rule wrong_comparison{"wrong-comparison", 40, "if (a == n) k++;", "if (a >= n) k++;",
    "The comparison holds for more values than it should, or for fewer."};
  Rule opposite_test{"opposite-test", 41, "if (a == n) k++;", "if (a != n) k++;",
    "The test asks the opposite of what it should."};
  Rule and_or{"and-or", 22, "if (a < 0 && a > n) k++;", "if (a < 0 || a > n) k++;",
    R"(The condition mixes up "both of these" and "one of these".)"};
  Rule comma_for_and{"comma-for-and", 0, "if (a > 0, a < n) k++;", "if (a > 0 && a < n) k++;",
    R"(A comma does not mean "and": it throws away the test on its left.)"};
  Rule assignment_in_test{"assignment-in-test", 0, "if (a = n) k++;", "if (a == n) k++;",
    "A single = assigns and a double one compares, and here they are mixed up."};
  Rule bare_alternative{"bare-alternative", 3, "if (c == 'a' || 'b') k++;", "if (c == 'a' || c == 'b') k++;",
    "Each side of an \"or\" is a test of its own, and a bare value is compared with nothing."};
  Rule needless_test{"needless-test", 22, "if (a < n && k > 0) k++;", "if (a < n) k++;",
    "The condition has a part that does not belong in it."};
  Rule missing_bound{"missing-bound", 49, "if (v[a - 1]) k++;", "if (a > 0 && v[a - 1]) k++;",
    "Nothing keeps this value within its range."};
  Rule missing_test{"missing-test", 54, "if (v[a] == 1) k++; if (n) k--;", "if (v[a] == 1) k++; if (n && v[a] != 1) k--;",
    "A test that you make elsewhere is needed here too.", quotes_tests};
  Rule missing_edge{"missing-edge", 43, "if (a % 2 == 0) k++;", "if (a % 2 == 0 && a != 0) k++;",
    "The condition overlooks an edge case, such as a zero or two equal values."};
  Rule missing_alternative{"missing-alternative", 12, "k = v[a - 1] || v[a + 1];", "k = v[a - 1] || v[a + 1] || v[a];",
    "One case is left out of a list of like ones.", quotes_tests};
  Rule special_case{"special-case", 40, "printf(\"%d\", n - 3);", "printf(\"%d\", n == 1 ? 7 : n - 3);",
    "The general method does not hold for the smallest input, which needs a case of its own.", quotes_tests};

  // Numbers and arithmetic.
  Rule off_by_one{"off-by-one", 37, "k = v[n];", "k = v[n - 1];",
    "This value is off by one."};
  Rule extra_offset{"extra-offset", 18, "k = v[n + 1];", "k = v[n];",
    "A number is added or taken away here, where the value was already right."};
  Rule shifted_range{"shifted-range", 30, "for (a = 0; a < n; a++) k++;", "for (a = 1; a <= n; a++) k++;",
    "The loop mixes up counting from 0 and counting from 1."};
  Rule loop_direction{"loop-direction", 35, "for (a = 0; a < n; a++) f(a);", "for (a = n - 1; a >= 0; a--) f(a);",
    "The loop goes through its range in the wrong direction."};
  Rule near_number{"near-number", 35, "k = a % 5;", "k = a % 6;",
    "This number is off by one."};
  Rule wrong_number{"wrong-number", 49, "k = a % 5;", "k = a % 7;",
    "This number is not the one that the problem calls for.", quotes_tests};
  Rule wrong_magnitude{"wrong-magnitude", 23, "if (a < 1000) k++;", "if (a < 10000) k++;",
    "This limit or constant is of the wrong size for the problem.", quotes_tests};
  Rule weak_start{"weak-start", 26, "k = 0; if (a > k) k = a;", "k = -2000000000; if (a > k) k = a;",
    "The search for the largest or the smallest starts from a value that the data may never beat."};
  Rule fixed_for_variable{"fixed-for-variable", 39, "if (a < 100) k++;", "if (a < n) k++;",
    "A fixed number stands where the value depends on the input."};
  Rule variable_for_fixed{"variable-for-fixed", 54, "k = v[a];", "k = v[0];",
    "A value that changes stands where a fixed one is needed."};
  Rule missing_factor{"missing-factor", 58, "k = a + n;", "k = (a + n) / 2;",
    "The formula lacks a factor or a divisor."};
  Rule missing_term{"missing-term", 62, "k = a * 3;", "k = a * 3 - n;",
    "The formula leaves out one of the quantities that it depends on."};
  Rule needless_term{"needless-term", 37, "k = a * 3 - n;", "k = a * 3;",
    "The formula has a part that does not belong in it."};
  Rule wrong_sign{"wrong-sign", 39, "k = a + n;", "k = a - n;",
    "The sign is wrong: this goes up where it should go down, or the other way round."};
  Rule wrong_operator{"wrong-operator", 48, "k = a / n;", "k = a % n;",
    "The operator is not the one that the formula needs."};
  Rule grouping{"grouping", 18, "k = a + 1 % n;", "k = (a + 1) % n;",
    "The operators bind in another order than you meant."};
  Rule step_order{"step-order", 9, "v[++k] = a;", "v[k++] = a;",
    "The value is used on the wrong side of its step: before it, or after it."};
  Rule step_for_sum{"step-for-sum", 14, "f(k++);", "f(k + 1);",
    "++ and -- change the variable itself, where only the next value should be passed on."};
  Rule overwritten{"overwritten", 40, "while (n--) k = v[n];", "while (n--) k += v[n];",
    "Each new value replaces the earlier ones where it should join them, or the other way round."};
  Rule missing_remainder{"missing-remainder", 31, "a %= 7; k = k * n;", "a %= 7; k = k * n % 7;",
    "This value should wrap round, but it keeps growing."};
  Rule negative_remainder{"negative-remainder", 26, "k = (a - n) % 7;", "k = ((a - n) % 7 + 7) % 7;",
    "In this language, the remainder of a negative number is negative."};
  Rule zero_remainder{"zero-remainder", 36, "k = a % n;", "k = a % n; if (k == 0) k = n;",
    "A remainder counts from 0, but these things are counted from 1."};
  Rule missing_clamp{"missing-clamp", 34, "k = a - n;", "k = a - n; if (k < 0) k = 0;",
    "This value can pass the end of its range, where it should stop."};
  Rule missing_absolute{"missing-absolute", 38, "k = a - n;", "k = abs(a - n);",
    "The difference can be negative, where only its size counts."};
  Rule rounding{"rounding", 32, "k = a / n;", "k = (a + n - 1) / n;",
    "The division rounds down, where a part that is left over should count too."};
  Rule division_kind{"division-kind", 0, "x = a / 2;", "x = a / 2.0;",
    "Division of whole numbers, which drops the fraction, is mixed up with exact division."};
  Rule narrow_product{"narrow-product", 36, "big = a * n;", "big = (long long)a * n;",
    "The result is worked out as an int, and overflows before it gets to a wider type."};

  // Names and their order.
  Rule wrong_name{"wrong-name", 53, "k = v[a];", "k = v[n];",
    "One variable stands where another was meant."};
  Rule wrong_entry{"wrong-entry", 60, "v[a]++; k = a;", "v[a]++; k = v[a];",
    "This is not the value that is needed here, which you use nearby."};
  Rule entry_for_array{"entry-for-array", 0, "sum(v[9]);", "sum(v);",
    "The function takes a whole array, but it is given one entry."};
  Rule wrong_twin{"wrong-twin", 26, "k = max(a, n);", "k = min(a, n);",
    "This is the opposite, or the near twin, of what was meant."};
  Rule swapped_order{"swapped-order", 31, "k = grid[a][n];", "k = grid[n][a];",
    "Two things have changed places."};
  Rule quoted_name{"quoted-name", 11, "if ('c' >= 65) k++;", "if (c >= 65) k++;",
    "Quotes make a letter of what was meant to be a variable or a number, or the other way round."};

  // Output and input.
  Rule misspelt_text{"misspelt-text", 5, "puts(\"Yes\");", "puts(\"YES\");",
    "The text is not exactly the one that the problem uses, letter for letter.", quotes_tests};
  Rule wrong_message{"wrong-message", 24, "puts(\"NO\");", "puts(\"YES\");",
    "This case gives the answer of another.", quotes_tests};
  Rule wrong_letter{"wrong-letter", 38, "if (c == 'a') k++;", "if (c == 'b') k++;",
    "This is the wrong character.", quotes_tests};
  Rule separator{"separator", 22, "while (n--) printf(\"%d\", k);", "while (n--) printf(\"%d \", k);",
    "The spaces and line breaks of the output are not where the problem wants them."};
  Rule number_format{"number-format", 22, "printf(\"%f\", x);", "printf(\"%.9f\", x);",
    "The number is not printed with as many digits as the problem wants."};
  Rule debug_output{"debug-output", 0, R"(printf("k is %d", k); puts("NO");)", "puts(\"NO\");",
    "This prints something that is not part of the answer, and a judge reads all of it."};
  Rule missing_answer{"missing-answer", 18, "if (k) puts(\"NO\");", R"(if (k) puts("NO"); else printf("YES\n");)",
    "In one case, no answer is printed at all.", quotes_tests};
  Rule leftover_file{"leftover-file", 0, R"(freopen("in", "r", stdin); k++;)", "k++;",
    "The program turns to a file, but the judge uses standard input and output."};
  Rule format_count{"format-count", 0, "scanf(\"%d %d\", &n);", "scanf(\"%d\", &n);",
    "The format does not have one proper % for each of the values after it."};
  Rule missing_address{"missing-address", 0, "scanf(\"%d\", n);", "scanf(\"%d\", &n);",
    "scanf needs the address of a variable, not its value."};
  Rule blank_read{"blank-read", 13, "scanf(\"%c\", &c);", "scanf(\" %c\", &c);",
    "Reading a single character takes spaces and line ends too."};
  Rule endless_read{"endless-read", 8, R"(while (scanf("%d", &n)) k++;)", R"(while (scanf("%d", &n) != EOF) k++;)",
    "At the end of the input, scanf gives EOF, which is not 0."};
  Rule missing_read{"missing-read", 48, "scanf(\"%d\", &n);", R"(scanf("%d", &n); scanf("%*s");)",
    "A piece of the input is never read."};

  // Statements.
  Rule needless_statement{"needless-statement", 36, "k++; a++;", "a++;",
    "This code changes a value, or singles out a case, that should be left alone."};
  Rule missing_step{"missing-step", 40, "scanf(\"%d\", &n);", "scanf(\"%d\", &n); n--;",
    "A variable should go up or down by one here, and does not."};
  Rule missing_assignment{"missing-assignment", 46, "int ok = 1; if (a) { k++; } f(ok); ok = 0;", "int ok = 1; if (a) { k++; ok = 0; } f(ok); ok = 0;",
    "This case should also set a flag or clear a count, and does not."};
  Rule missing_exit{"missing-exit", 34, "if (k) { puts(\"NO\"); } k++;", "if (k) { puts(\"NO\"); return 0; } k++;",
    "The program goes on after it has dealt with this case."};
  Rule missing_break{"missing-break", 33, "while (n--) if (v[n]) { k = n; }", "while (n--) if (v[n]) { k = n; break; }",
    "The loop or the switch goes on after it has dealt with this case."};
  Rule wrong_jump{"wrong-jump", 28, "while (n--) if (v[n]) break;", "while (n--) if (v[n]) continue;",
    "This leaves more than it should, or less: the turn, the loop or the function."};
  Rule early_verdict{"early-verdict", 18, "while (n--) return f(n);", "while (n--) if (f(n)) return 1;",
    "The first try decides the result, though a later one may still succeed."};
  Rule lost_result{"lost-result", 15, "f(n); k++;", "if (f(n)) return 1; k++;",
    "A result is worked out, or is due, but is never returned."};
  Rule exit_status{"exit-status", 0, "return 1;", "return 0;",
    "A judge takes any exit status but 0 for a crash."};
  Rule missing_else{"missing-else", 23, "if (a) k++; if (n) k--;", "if (a) k++; else if (n) k--;",
    "Two cases that exclude each other can both run."};
  Rule needless_else{"needless-else", 25, "if (a) k++; else if (n) k--;", "if (a) k++; if (n) k--;",
    "The second case is skipped whenever the first holds, though both can apply."};
  Rule if_or_while{"if-or-while", 37, "if (a > n) a -= n;", "while (a > n) a -= n;",
    "Doing this once is mixed up with doing it for as long as the condition holds."};
  Rule stray_semicolon{"stray-semicolon", 2, "if (a); k++;", "if (a) k++;",
    "A semicolon straight after the header is the whole body, so what follows is not part of it."};
  Rule missing_braces{"missing-braces", 24, "if (a) k++; n++;", "if (a) { k++; n++; }",
    "Without braces, only the first statement belongs to the if or the loop."};
  Rule misplaced_statement{"misplaced-statement", 42, "while (n--) { k++; a = k; }", "while (n--) { k++; } a = k;",
    "This statement runs at the wrong moment: too early, too late or in the wrong block."};

  // Variables, sizes and types.
  Rule missing_reset{"missing-reset", 39, "while (n--) { k += n; }", "while (n--) { k = 0; k += n; }",
    "A variable still holds what the last case or the last turn left in it."};
  Rule partial_reset{"partial-reset", 6, "memset(v, 0, 9);", "memset(v, 0, sizeof(v));",
    "memset counts bytes, and this is not the array's size in bytes."};
  Rule unset_variable{"unset-variable", 36, "int sum; k = sum;", "int sum = 0; k = sum;",
    "A local variable holds no particular value until it is given one."};
  Rule small_array{"small-array", 8, "int few[5]; few[n] = 1;", "int few[10]; few[n] = 1;",
    "The array is too small for the largest input."};
  Rule early_declaration{"early-declaration", 0, "int m; int row[m]; scanf(\"%d\", &m);", "int m; scanf(\"%d\", &m); int row[m];",
    "This declaration uses a variable before that variable has been read or set."};
  Rule narrow_type{"narrow-type", 35, "int sum = n; printf(\"%d\", sum);", "long long sum = n; printf(\"%lld\", sum);",
    "The type cannot hold all the values that this variable takes."};
  Rule hidden_variable{"hidden-variable", 14, "if (a) { int k = 1; }", "if (a) { k = 1; }",
    "This declares a new variable, which hides the one of the same name outside."};
  Rule changed_copy{"changed-copy", 16, "for (auto row : rows) row.clear();", "for (auto& row : rows) row.clear();",
    "This works on a copy, so the copy and the original do not see each other's changes."};

  // Python's own.
  Rule missing_global{"missing-global", 10, "def g():\n  k = 1\ng()", "def g():\n  global k\n  k = 1\ng()",
    "Assigning to a name in a function makes a new local variable, unless it is declared."};
  Rule spent_iterator{"spent-iterator", 12, "v = map(int, v)", "v = list(map(int, v))",
    "A generator or a map can be gone through only once, and is empty after that."};
  Rule shared_list{"shared-list", 23, "old = v", "old = v.copy()",
    "Assigning a list does not copy it: both names now stand for the same list."};
  Rule raw_input{"raw-input", 22, "n = input()", "n = int(input())",
    "What is read is still raw text: not a number, and perhaps with its line end."};
  Rule recursion_limit{"recursion-limit", 30, "f(n)", "import sys\nsys.setrecursionlimit(10**6)\nf(n)",
    "Python allows only about 1,000 nested calls, unless it is told otherwise."};

  // The cures of traps.
  Rule mixed_streams{"mixed-streams", 0, "ios::sync_with_stdio(false); cout << k; puts(\"\");", "cout << k; puts(\"\");",
    "After sync_with_stdio(false), cin and cout no longer keep in step with scanf and printf."};
  Rule never_flushed{"never-flushed", 0, "var out = new PrintWriter(System.out); out.print(k);", "var out = new PrintWriter(System.out); out.print(k); out.flush();",
    traps.never_flushed.sentence};
  Rule line_end_unread{"line-end-unread", 4, "cin >> n; getline(cin, s); cout << s;", "cin >> n; cin >> ws; getline(cin, s); cout << s;",
    traps.line_end_unread.sentence};
  Rule flushed_input{"flushed-input", 2, "fflush(stdin);", "scanf(\" \");",
    traps.flushed_input.sentence};
  Rule wrong_format{"wrong-format", 0, "printf(\"%d\", big);", "printf(\"%lld\", big);",
    traps.wrong_format.sentence};
  Rule argument_order{"argument-order", 0, "f(getchar(), getchar());", "int first = getchar(); f(first, getchar());",
    traps.argument_order.sentence};
  Rule loose_comparator{"loose-comparator", 0, "sort(v, v + n, [](int p, int q) { return p <= q; });", "sort(v, v + n, [](int p, int q) { return p < q; });",
    traps.loose_comparator.sentence};
  Rule chained_comparison{"chained-comparison", 0, "if (0 < a < n) k++;", "if (0 < a && a < n) k++;",
    traps.chained_comparison.sentence};
  Rule impossible_remainder{"impossible-remainder", 0, "if (a % 3 == 3) k++;", "if (a % 3 == 0) k++;",
    traps.impossible_remainder.sentence};
  Rule same_object{"same-object", 0, "if (s == \"END\") k++;", "if (s.equals(\"END\")) k++;",
    traps.same_object.sentence};
  Rule identity_test{"identity-test", 0, "k = a is n", "k = a == n",
    "The word is asks whether two things are the same object, and not whether they are equal."};
  Rule shared_rows{"shared-rows", 2, "v = [[0] * n] * a", "v = [[0] * n for _ in range(a)]",
    traps.shared_rows.sentence};
};
// clang-format on

// Each is added to the cost of an edit of which it is true.
struct HintTable {
  // The failure.
  int fits_failure = -30;  // this slip is known for such outputs, such a stop, or such code
  int fits_gap = -10;      // it moves a value by just as much as the outputs are off
  int all_fail = 13;       // it is about a rare case, but no test passes
  int carries_over = -26;  // it resets something, and only later cases fail
  int at_stop = -5;
  int near_stop = -8;  // on a line that sets or bounds a variable of the stop's line

  // The place.
  int in_output = -2;
  int in_input = 4;
  int in_index = 5;
  int guards_index = -14;  // it bounds a value that has only one bound, or that a stop blames
  int repeated = 10;       // the same change, in several places

  // The new code.
  int echoes = -7;  // it stands elsewhere in the source
  int spoils = 8;   // the old code does
  int less_plain = 13;
  int plainer = -6;
  int akin = -12;       // the two names are alike, declared together, or used in the same way
  int never_read = -1;  // the new name is set, but used nowhere
  int other_use = 8;    // the new name is never an index, or never a limit, as it would be here
  int written = 15;
  int unusual = 13;     // a rarer form of its rule
  int next_choice = 2;  // for each likelier edit of its rule at the same place
};

inline constexpr RuleTable rules;
inline constexpr HintTable hints;

constexpr int when(bool holds, int hint) { return holds ? hint : 0; }

}  // namespace evade::repair
