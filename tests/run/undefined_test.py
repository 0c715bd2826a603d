"""Undefined behaviour and exceptions are told as the student's own line and a plain sentence."""

import os

import pytest

from support.solutions import in_c, in_java, in_python, report_on, said_in, saved, text_on

ANSWER = "n == 1 ? 0 : 2 * n - 3"


def printing(value, **parts):
    return in_c(**parts).replace(ANSWER, value)


BUGS = {
    "index.c": (
        in_c("int a[100000];", each="a[n] = 1;"),
        9,
        "line 9 writes a[100000], but a, declared at line 2, has 100000 places: 0 to 99999.",
    ),
    "scanf.c": (
        in_c("enum { N = 3, M }; char g[2][N];", 'sscanf("OLO", "%s", g[1]);'),
        5,
        "takes 4 places, but each row of g, declared at line 2, has only 3 places.",
    ),
    "neighbour.c": (
        in_c(
            "#include <string.h>",
            'char s[99], w[99], x[200] = ""; memset(x, 65, 150); sscanf(x, "%s", s); puts(w);',
        ),
        5,
        "takes 151 places, but s, declared at line 5, has only 99 places.",
    ),
    "cin.cpp": (
        in_c("#include <sstream>", 'char w[5]; std::istringstream in("START"); in >> w;'),
        5,
        "stores 5 letters",
    ),
    "overflow.c": (printing("n == 1 ? 0 : n * n - (n - 1) * (n - 1) - 2"), 10, "does not fit"),
    "zero.c": (in_c(each="t += 1 / (n - 7) / 9;"), 9, "divides by zero"),
    "address.c": (in_c().replace("&n", "n"), 8, "needs &"),
    "return.cpp": (
        printing("f(n)", top="int f(int n) {\n if (n > 1) return 2 * n - 3;\n}"),
        4,
        "ends the function f, declared at line 2, without a return",
    ),
    "return.c": (
        printing("f(n)", top="int f(int n) {\n if (n > 1) return 2 * n - 3;\n}"),
        4,
        "ends the function f, declared at line 2, without a return",
    ),
    "unset.cpp": (
        printing("one ? 0 : 2 * n - 3", each="bool one; if (n == 1) one = true;"),
        10,
        "uses one, declared at line 9, before it is given a value",
    ),
    "beside_a_global.cpp": (
        in_c("int seen[9];", each="bool one; if (n == 1) one = true; if (one) n = 1;"),
        9,
        "uses one, declared at line 9, before it is given a value",
    ),
    "lucky.cpp": (
        printing("many ? 2 * n - 3 : 0", each="bool many; if (n > 1) many = t >= 0;"),
        10,
        "uses many, declared at line 9, before it is given a value",
    ),
    "lucky.c": (
        printing("r", each="int r; if (n > 1) r = 2 * n - 3;"),
        10,
        "uses r, declared at line 9, before it is given a value",
    ),
    "passed.c": (
        in_c(
            "int a[9] = {0, 1};\nint at(int i) { return a[i]; }",
            each="int k; if (n > 1) k = 0; n += at(k);",
        ),
        10,
        "uses k, declared at line 10, before it is given a value",
    ),
    "table.c": (
        printing(
            "n > 1 ? 2 * n - 3 : a[t % 9]", first="int a[9];", each="if (n > 9) a[n % 9] = 0;"
        ),
        5,
        "a place of a, declared at line 5, before it is given a value",
    ),
    "index.py": (
        in_python("a = [[0] * 7]", "a[0][n % 8] = 1"),
        5,
        "line 5 uses a[0][7], but a[0] has 7 places: 0 to 6.",
    ),
    "name.py": (in_python("print(total)"), 2, "name 'total' is not defined"),
    "library.py": (in_python("import json; json.loads('')"), 2, "JSONDecodeError"),
    "Index.java": (
        in_java("int[] a = new int[9];", "a[n % 10] = 1;"),
        8,
        "line 8 uses index 9 of an array or list that has 9 places: 0 to 8.",
    ),
    "Reads.java": (in_java(each="if (t == 1) in.nextInt();"), 8, "none left"),
}


def assert_told(name, tmp_path, **options):
    text, line, sentence = BUGS[name]
    saved(tmp_path, name, text)
    report = report_on(name, cwd=tmp_path, **options)
    finding = report["findings"][0]
    assert (finding["verdict"], finding["line"]) == ("runtime-error", line), report
    assert sentence.replace("line ", f"{name}:") in finding["message"]
    assert "--input-file" not in said_in(report)
    if name.endswith((".c", ".cpp")):
        assert finding["stderr"] is None


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_gets_its_line_and_a_sentence(name, tmp_path):
    assert_told(name, tmp_path)


@pytest.mark.parametrize("name", ["cin.cpp", "lucky.c"])
def test_clang_tells_the_same(name, tmp_path):
    assert_told(name, tmp_path, env={**os.environ, "CC": "clang", "CXX": "clang++"})


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        (
            "mine.py",
            in_python("import threading as t; t.Thread(target=lambda: 1 // 0).start(); exit()"),
            2,
        ),
        (
            "Main.java",
            in_java(
                "try { words[0] = null; } catch (Exception e) { e.printStackTrace(); return; }"
            ),
            4,
        ),
    ],
    ids=["thread", "caught"],
)
def test_an_exception_that_leaves_the_status_at_0(name, text, line, tmp_path):
    [finding] = report_on(saved(tmp_path, name, text))["findings"]
    assert (finding["kind"], finding["line"]) == ("too-few-answers", line)


def test_endless_recursion(tmp_path):
    text = in_c("int f(int n) { volatile int k = 1; return n ? f(n - 2) + k : 0; }", each="f(n);")
    finding = report_on(saved(tmp_path, "mine.c", text), "--memory-limit", 16)["findings"][0]
    assert (finding["verdict"], finding["line"]) == ("runtime-error", 2)
    assert "recursion" in finding["message"]


@pytest.mark.parametrize(
    ("name", "dump"), [("scanf.c", "AddressSanitizer"), ("name.py", "Traceback")]
)
def test_the_dump_is_shown_only_on_request(name, dump, tmp_path):
    text, line, _ = BUGS[name]
    source = saved(tmp_path, name, text)
    plain = text_on(source)
    assert dump not in plain and f"{line} | {text.splitlines()[line - 1].strip()}" in plain
    assert dump in text_on(source, "--verbose")


RIGHT_BUT_ODD = """#include <stdlib.h>
int say(int n) { if (n < 0) return 1; }
int sign(int n) { if (n > 0) return 1; else if (n <= 0) return 0; }"""


def test_a_right_program_raises_no_alarm(tmp_path):
    first = "int set, i, none[0], part[9]; volatile char* leak = malloc(9); leak[0] = 1;"
    each = "for (i = 0; i < 2; i++) if (i == n % 2) set = 1; part[n % 9] = set; say(1 << 31 != 0);"
    value = "n == 1 ? 0 : 2 * n - 3 * part[n % 9] * sign(n)"
    source = saved(tmp_path, "mine.c", printing(value, top=RIGHT_BUT_ODD, first=first, each=each))
    report = report_on(source)
    assert (report["verdict"], report["remarks"]) == ("accepted", [])


def test_a_false_warning_does_not_hide_the_real_mistake(tmp_path):
    each = "int set, i; for (i = 0; i < n; i++) if (i == n % 2 || n == 1) { set = 3; break; }"
    report = report_on(saved(tmp_path, "mine.c", printing("2 * n - set", each=each)))
    assert report["mistakes"] == ["misses-n-1"]


def test_a_telling_warning_is_a_remark_on_a_wrong_program(tmp_path):
    report = report_on(saved(tmp_path, "mine.c", in_c(each="if (n = 1) {}")))
    assert report["verdict"] == "wrong-answer"
    assert "mine.c:9" in said_in(report) and "has = in a condition" in said_in(report)


@pytest.mark.parametrize(
    ("refusal", "remark"),
    [
        ("exit 1", "cannot be built"),
        ('set -- "$@" -DSANITIZED', "cannot start"),
    ],
)
def test_sanitizers_that_fail_earn_only_a_remark(refusal, remark, tmp_path):
    compiler = saved(
        tmp_path, "cc", f'#!/bin/sh\ncase "$*" in *-fsanitize*) {refusal};; esac\ncc "$@"\n'
    )
    compiler.chmod(0o755)
    failure = 'fputs("AddressSanitizer failed to allocate", stderr); return 1;'
    source = saved(tmp_path, "mine.c", in_c(first=f"\n#ifdef SANITIZED\n{failure}\n#endif"))
    report = report_on(source, env={**os.environ, "CC": str(compiler)})
    assert report["verdict"] == "accepted" and remark in said_in(report)


def test_a_seed_repeats_the_report(tmp_path):
    source = saved(tmp_path, "mine.c", BUGS["lucky.c"][0])
    assert text_on(source) == text_on(source)
