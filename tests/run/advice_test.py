"""Advice is given when its cause is there, and not otherwise."""

import os

import pytest

from support.program import PROGRAMS
from support.solutions import in_c, in_java, in_python, report_on, said_in, saved, text_on

HABITS = {
    "conio.c": (in_c("#include <conio.h>"), "compile-error", "conio.h is only"),
    "stdafx.cpp": (in_c('#include "stdafx.h"'), "compile-error", "Visual Studio"),
    "iostream.cpp": (in_c("#include <iostream.h>"), "compile-error", "<iostream>"),
    "safe.cpp": (in_c().replace("scanf(", "scanf_s("), "compile-error", "use scanf"),
    "wide.c": (in_c("__int64 x;"), "compile-error", "write long long"),
    "format.c": (in_c(first='if (0) printf("%I64d", 1LL);'), "accepted", "%lld"),
    "void.cpp": (in_c(main="void main()"), "compile-error", "write int main"),
    "pause.c": (in_c("#include <stdlib.h>", last='system("pause");'), "accepted", "presses a key"),
    "print.py": ('print "7"\n', "compile-error", "Python 2"),
    "input.py": ("raw_input()\n", "runtime-error", "Python 2"),
    "utf16.cpp": (in_c().encode("utf-16"), "compile-error", "plain UTF-8"),
    "utf16.py": (in_python().encode("utf-16"), "compile-error", "plain UTF-8"),
    "gbk.py": (in_python("# 答案").encode("gbk"), "compile-error", "plain UTF-8"),
    "Gbk.java": (in_java("// 答案").encode("gbk"), "compile-error", "plain UTF-8"),
    "Mark.java": (in_java().encode("utf-8-sig"), "compile-error", "byte-order mark"),
    "typed.c": (in_c(first="t = 0\uff1b"), "compile-error", "full-width"),
    "gets.cpp": (in_c(first="char s[9]; if (0) gets(s);"), "accepted", "built as C++11"),
    "size.cpp": (
        in_c("#include <vector>\nusing namespace std;\nint size;", "size = 1;"),
        "accepted",
        "built as C++14",
    ),
}


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_gets_one_line_of_advice(name, tmp_path):
    text, verdict, advice = HABITS[name]
    report = report_on(saved(tmp_path, name, text))
    [remark] = report["remarks"]
    assert report["verdict"] == verdict and advice in remark


def test_a_habit_is_told_once_however_often_it_occurs(tmp_path):
    twice = 'if (0) printf("%I64d", 1LL);\n' * 2
    assert len(report_on(saved(tmp_path, "mine.c", in_c(first=twice)))["remarks"]) == 1


def test_what_is_harmless_gets_no_advice(tmp_path):
    local = '\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif'
    text = in_c('// 答案 #include <conio.h>\n/* system("pause"); */', local).replace("\n", "\r\n")
    report = report_on(saved(tmp_path, "mine.c", text.encode("gbk")))
    assert (report["verdict"], report["remarks"]) == ("accepted", [])


def test_a_header_beside_the_source_is_found_only_if_its_folder_is_named(tmp_path):
    saved(tmp_path, "mine.h", "#define THREE 3\n")
    source = saved(tmp_path, "mine.c", in_c('#include "mine.h"').replace("- 3", "- THREE"))
    report = report_on(source, cwd=tmp_path)
    assert report["verdict"] == "compile-error" and "CPATH=." in said_in(report)
    assert (
        report_on(source, cwd=tmp_path, env={**os.environ, "CPATH": "."})["verdict"] == "accepted"
    )


def test_a_compile_error_has_its_line_and_the_users_name_for_the_file(tmp_path):
    saved(tmp_path, "mine.c", in_c(each="total = 1;"))
    report = report_on("mine.c", cwd=tmp_path)
    [finding] = report["findings"]
    assert (report["source"], finding["line"], report["fix"]) == ("mine.c", 9, None)
    assert "\nmine.c:9:" in finding["stderr"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.c", in_c(first='freopen("data.in", "r", stdin);').replace("int t,", "int t = 0,")),
        ("mine.py", in_python("sys.stdin = open('data.in')")),
    ],
    ids=["c", "python"],
)
def test_a_missing_input_file_is_named(name, text, tmp_path):
    source = saved(tmp_path, name, text)
    [finding] = report_on(source)["findings"]
    assert "--input-file data.in" in finding["message"] and finding["line"] is not None
    report = report_on(source, "--input-file", "data.in")
    assert report["verdict"] == "accepted" and "standard input" in said_in(report)


def test_a_file_in_another_folder_is_named_without_the_flag(tmp_path):
    source = saved(tmp_path, "mine.py", in_python(f"sys.stdin = open('{tmp_path}/data.in')"))
    said = said_in(report_on(source))
    assert "data.in, which is not there" in said and "--input-file" not in said


def test_a_file_that_is_not_the_cause_is_not_blamed(tmp_path):
    text = in_python("if total: sys.stdin = open('data.in')")
    said = said_in(report_on(saved(tmp_path, "mine.py", text)))
    assert "NameError" in said and "data.in" not in said


def test_an_output_file_is_named(tmp_path):
    source = saved(tmp_path, "mine.c", in_c(first='freopen("out.txt", "w", stdout);'))
    [finding] = report_on(source)["findings"]
    assert "answers to the file out.txt" in finding["message"] and finding["line"] == 5


@pytest.mark.parametrize(
    ("more", "remarks"),
    [
        ("// #include <bits/stdc++.h>\nlong long fine;", []),
        ("#include <bits/stdc++.h>", ["bits/stdc++.h"]),
        ("auto newer = 1;", ["mine.cpp:1"]),
    ],
)
def test_poj_compiles_only_cpp98(more, remarks, tmp_path):
    model = (PROGRAMS.parents[1] / "judge/umbrella.cpp").read_text()
    report = report_on(saved(tmp_path, "mine.cpp", f"{more}\n{model}"), game="umbrella")
    assert report["verdict"] == "accepted" and len(report["remarks"]) == len(remarks)
    assert all("POJ" in said_in(report) and remark in said_in(report) for remark in remarks)


def test_nothing_of_a_programs_upsets_the_terminal(tmp_path):
    nasty = "\x1b[2J\x9b\u202e"
    for text in [f"raise Exception('{nasty}')", f"print('{nasty}')", f"{nasty} )"]:
        said = text_on(saved(tmp_path, "mine.py", text), "--verbose")
        assert "[2J" in said and not set(said) & set("\x1b\x9b\u202e")


def test_one_cause_gets_one_finding(tmp_path):
    model = (PROGRAMS / "umbrella.py").read_text()
    swap = "re.sub(r'START (.) (.)', r'START \\2 \\1', sys.stdin.read())"
    source = saved(
        tmp_path, "mine.py", f"import io, re, sys\nsys.stdin = io.StringIO({swap})\n{model}"
    )
    assert len(report_on(source, game="umbrella")["findings"]) == 1


def test_a_report_fits_a_screen(tmp_path):
    text = (PROGRAMS / "umbrella.py").read_text()
    noisy = "import atexit, os\nprint('debug')\natexit.register(lambda: os._exit(3))\n" + text
    said = text_on(saved(tmp_path, "mine.py", noisy.replace("GARRET", "FERRET")), game="umbrella")
    assert len(said.splitlines()) <= 40
