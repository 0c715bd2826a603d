"""Packages, checkers and generators."""

import pytest

from support.problems import SUMS, adder, in_folder, report_in, text_in, write
from support.program import GAMES, evade, objects, refusal

NEW = "problem_format_version: 2025-09\n"
PACKAGE = in_folder("p/data/sample", {"1": SUMS["1"]}) | in_folder("p/data/secret/big")
SLOW = adder(top="import time\nwhile time.process_time() < {}: pass")

# Both accept a number that is somewhat above the answer.
CHECKER = """#include <fstream>
#include <iostream>
#include "verdicts.h"
int main(int, char** words) {
  std::ifstream output(words[2]), answer(words[3]);
  for (long least, got; answer >> least;) {
    if (!(output >> got) || got < least || got > least + 9) {
      std::cerr << "too little";
      return wrong;
    }
  }
}"""
VALIDATOR = """import sys
extra = int(sys.argv[4])
pairs = zip(sys.stdin.read().split(), open(sys.argv[2]).read().split())
if all(int(got) >= int(least) + extra for got, least in pairs):
    sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("too little")
sys.exit(43)
"""


def verdict(folder, body, flags="--problem p"):
    write(folder, {"a.py": adder(body)})
    return report_in(folder, "a.py --no-fix " + flags)["verdict"]


def test_tolerance_and_letter_case(tmp_path):
    write(tmp_path, {"p/1.in": "1000 0\n", "p/1.ans": "Sum 1000.0 0.0\n"})
    close = "print('Sum', a + 0.9, 0.0009)"
    assert verdict(tmp_path, close) == "wrong-answer"
    assert verdict(tmp_path, close, "--problem p --tolerance 1e-3") == "accepted"
    assert verdict(tmp_path, close, "--problem p --tolerance 8e-4") == "wrong-answer"
    assert verdict(tmp_path, "print('SUM 1000.0 0.0')") == "wrong-answer"
    assert verdict(tmp_path, "print('SUM 1000.0 0.0')", "--problem p --ignore-case") == "accepted"


@pytest.mark.parametrize(
    "files",
    [
        {"p/problem.yaml": "validator_flags: float_absolute_tolerance 0.5"},
        {
            "p/problem.yaml": "",
            "p/data/testdata.yaml": "output_validator_flags: float_tolerance .1",
        },
        {
            "p/problem.yaml": NEW,
            "p/data/sample/1.yaml": "output_validator_args: [float_tolerance, '0.1']",
            "p/data/secret/test_group.yaml": "output_validator_args: [float_tolerance, '0.1']",
        },
    ],
    ids=["legacy", "legacy group", "2025-09"],
)
def test_a_packages_flags_decide(files, tmp_path):
    write(tmp_path, PACKAGE | files | {"p/data/invalid_input/1.in": "x"})
    assert verdict(tmp_path, "print(a + b + 0.25)") == "accepted"
    assert verdict(tmp_path, "print(a + b + 0.75)") == "wrong-answer"


@pytest.mark.parametrize(
    ("files", "seconds", "origin"),
    [
        ({"p/problem.yaml": NEW + "limits: {time_limit: 1.5, memory: 99}"}, 1.5, "problem.yaml"),
        ({"p/domjudge-problem.ini": "name = x\ntimelimit='3'\n"}, 3, "domjudge-problem.ini"),
        ({"p/.timelimit": "4\n"}, 4, ".timelimit"),
        ({}, 2, "by default"),
    ],
)
def test_the_report_says_which_limits_were_used(files, seconds, origin, tmp_path):
    write(tmp_path, PACKAGE | {"p/problem.yaml": "limits:\n  memory: 99", "a.py": adder()} | files)
    text = text_in(tmp_path, "a.py --problem p", status=0)
    assert f"Limits: {seconds} s" in text and "99 MB" in text and origin in text
    assert "Limits: 7 s (as you asked)" in text_in(tmp_path, "a.py --problem p --time-limit 7")


def test_accepted_submissions_set_a_time_limit_that_is_not_stated(tmp_path):
    write(tmp_path, in_folder("p/data/sample", {"1": SUMS["1"]}) | {"a.py": SLOW.format(0.3)})
    limits = "limits: {time_resolution: 0.2, time_multipliers: {ac_to_time_limit: 5}}"
    write(tmp_path, {"p/problem.yaml": NEW + limits, "p/submissions/accepted/old.py": "print 3"})
    write(tmp_path, {"p/submissions/accepted/slow.py": SLOW.format(0.2)})
    report = report_in(tmp_path, "a.py --problem p")
    assert report["verdict"] == "accepted" and 1 <= report["time_limit"] < 2


@pytest.mark.parametrize(
    ("settings", "phrase"),
    [
        ("validation: custom interactive", "is interactive"),
        (NEW + "type: [pass-fail, multi-pass]", "is multi-pass"),
        ("name: x\nlimits:\n  memory: lots", "p/problem.yaml:3: expected a number"),
        ("name: [x", "p/problem.yaml:1:"),
        ("validation: custom", "holds no validator"),
        ("validator_flags: float_tolerance", "needs a number"),
    ],
)
def test_a_package_that_cannot_be_used(settings, phrase, tmp_path):
    write(tmp_path, PACKAGE | {"p/problem.yaml": settings, "a.py": adder()})
    assert phrase in refusal("check a.py --problem p", cwd=tmp_path)


@pytest.mark.parametrize(
    "files",
    [
        {
            "p/problem.yaml": "validation: custom\nvalidator_flags: 1",
            "p/output_validators/v/v.py": VALIDATOR,
        },
        {
            "p/problem.yaml": NEW,
            "p/output_validator/v.py": VALIDATOR,
            "p/data/test_group.yaml": "output_validator_args: ['1']",
        },
        {
            "p/problem.yaml": "problem_format_version: 2023-07-draft\nvalidator_flags: 1",
            "p/output_validators/v.py": VALIDATOR,
        },
    ],
    ids=["legacy", "2025-09", "draft"],
)
def test_a_packages_validator(files, tmp_path):
    write(tmp_path, PACKAGE | files)
    assert verdict(tmp_path, "print(a + b + 9)") == "accepted"
    assert verdict(tmp_path, "print(a + b)") == "wrong-answer"
    assert "The checker says: too little" in text_in(tmp_path, "a.py --problem p --no-fix")
    write(tmp_path, {"a.py": adder("print('x')")})
    assert "no verdict on the solution" in refusal("check a.py --problem p", cwd=tmp_path)


def test_a_checker_is_built_with_its_header_and_judges_a_fix_too(tmp_path):
    tests = {str(n): (f"{n} {3 * n + 1}\n", f"{4 * n + 1}\n") for n in range(1, 13)}
    write(tmp_path, in_folder("p", tests) | {"c/c.cpp": CHECKER, "c/verdicts.h": "int wrong = 1;"})
    write(tmp_path, {"a.py": adder("print(a - b + 9)")})
    report = report_in(tmp_path, "a.py --problem p --checker c/c.cpp")
    assert "too little" in report["findings"][0]["message"]
    assert report["fix"]["new"] == "    print(a + b + 9)"


@pytest.mark.parametrize("checker", ["exit(3)", "1 / 0", "import os; os.abort()", "def"])
def test_a_checker_that_fails_is_not_the_students_fault(checker, tmp_path):
    write(tmp_path, in_folder("p") | {"a.py": adder(), "c.py": checker})
    assert "the checker c.py" in refusal("check a.py --problem p --checker c.py", cwd=tmp_path)


GENERATOR = "import sys\nseed = int(sys.argv[1])\nprint(seed % 7, seed % 5 * 1000)"
GENERATOR_IN_C = """#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) { printf("%d %d\\n", atoi(words[1]) % 7, atoi(words[1]) % 5); }"""
IN_C = """#include <stdio.h>
int main(void) {{
  int a, b;
  while (scanf("%d %d", &a, &b) == 2) printf("%d\\n", {});
}}"""


def test_stress_finds_what_the_samples_miss_and_holds_a_fix_to_it(tmp_path):
    write(tmp_path, in_folder("p", {"1": ("2 2\n", "4\n")}))
    write(
        tmp_path,
        {"a.c": IN_C.format("a * b"), "r/r.c": IN_C.format("a + b"), "g/g.c": GENERATOR_IN_C},
    )
    assert report_in(tmp_path, "a.c --problem p")["verdict"] == "accepted"
    report = report_in(tmp_path, "a.c --problem p --generator g/g.c --reference r/r.c")
    assert (report["cases"], report["passed"]) == (36, 3)
    assert "seed" in report["findings"][0]["test"] and len(report["input"]) == 4
    assert "a + b" in report["fix"]["new"]


@pytest.mark.parametrize(
    ("flags", "phrase"),
    [
        ("--generator g.py", "needs --reference"),
        ("--generator bad.py --reference a.py", "the generator bad.py exits with status 1"),
        ("--generator g.py --reference bad.py", "the reference bad.py exits with status 1"),
    ],
)
def test_stress_needs_programs_that_work(flags, phrase, tmp_path):
    write(tmp_path, {"a.py": adder(), "g.py": GENERATOR, "bad.py": "exit(1)"})
    assert phrase in refusal("check a.py " + flags, cwd=tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_package_checks_the_same_way(game, tmp_path):
    evade(f"{game} export package --seed 1 -o p", cwd=tmp_path)
    wrong = sorted(tmp_path.glob("p/submissions/wrong_answer/*"))[:2]
    reports = objects(
        "check --no-fix --problem p p/submissions/accepted", *wrong, cwd=tmp_path, status=1
    )
    assert [report["verdict"] for report in reports] == ["accepted"] + 2 * ["wrong-answer"]


@pytest.mark.parametrize(("path", "tests"), [(".", 4), ("p/data", 4), ("p/data/secret/big", 3)])
def test_a_package_is_found_above_or_below(path, tests, tmp_path):
    write(tmp_path, PACKAGE | {"p/problem.yaml": "validator_flags: float_tolerance 0.1"})
    write(tmp_path, {"a.py": adder("print(a + b + 0.01)")})
    assert report_in(tmp_path, "a.py --problem " + path)["passed"] == tests


def test_one_flood_of_output_hides_no_other_fault(tmp_path):
    write(tmp_path, in_folder("p", {str(a): (f"{a} 1\n", f"{a + 1}\n") for a in range(1, 4)}))
    body = "print('x' * 20_000_000 if a == 1 else a)"
    write(tmp_path, {"a.py": adder(body, top="import time\nwhile time.process_time() < 0.3: pass")})
    text = text_in(tmp_path, "a.py --no-fix --problem p --time-limit 5")
    assert "Output limit exceeded on 1 of 3" in text and "wrong answer on 2 of 3" in text.lower()


def test_a_judge_that_gives_a_file_is_not_said_to_use_standard_input(tmp_path):
    source = """#include <stdio.h>
int main(void) {
  int a = 0, b = 0;
  FILE *in = fopen("inptu.txt", "r");
  if (in) fscanf(in, "%d %d", &a, &b);
  printf("%d\\n", a + b);
}"""
    write(tmp_path, in_folder("p") | {"a.c": source})
    assert "in = stdin;" in text_in(tmp_path, "a.c --problem p")
    assert "stdin" not in text_in(tmp_path, "a.c --problem p --input-file input.txt")


def test_tests_that_a_hang_was_spared_count_for_its_fix(tmp_path):
    source = """#include <stdio.h>
int main(void) {
  int n, i = 1;
  unsigned sum = 0;
  scanf("%d", &n);
  while (i <= n) {
    sum += i;
    if (i != 3) i++;
    fflush(stdout);
  }
  printf("%u\\n", sum);
}"""
    tests = {str(n): (f"{n}\n", f"{n * (n + 1) // 2}\n") for n in range(1, 21)}
    write(tmp_path, in_folder("p", tests) | {"a.c": source})
    assert report_in(tmp_path, "a.c --problem p --time-limit 0.5")["repair"]["passes"]
