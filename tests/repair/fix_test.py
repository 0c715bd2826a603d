"""`check` offers a fix for a solution to a game, and only one that passes."""

import json
import math
import os
import signal
import subprocess
import time

import pytest

from support.problems import in_folder, report_in, write
from support.program import CASES, EVADE, ROOT, evade, objects, run

RIGHT = CASES / "students/first/right"
DRIVERS = ROOT / "src/repair/mutants"

CHASE_C = """#include <stdio.h>
#define EACH(i, n) for (i = 0; i < (n); i++)
static const int first[3] = {0, 0, 1};
int answers[100001];
int main(void) {
  int t, n, i;
  EACH(i, 100001) answers[i] = i < 3 ? first[i] : answers[i - 1] + 2;
  scanf("%d", &t);
  EACH(i, t) {
    scanf("%d", &n);
    printf("%d\\n", answers[n]);
  }
}
"""


def check(game, path, *more, **options):
    before = path.read_bytes()
    [report] = objects(f"{game} check --seed 1", path, *more, status=1, **options)
    assert path.read_bytes() == before
    return report


def spoilt(folder, name, text, old, new):
    assert text.count(old) == 1
    (folder / name).write_bytes(text.replace(old, new).encode())
    return folder / name


def undoing(text, old, new):
    number = text[: text.index(old)].count("\n")
    line = text.splitlines()[number]
    return {"line": number + 1, "old": line.replace(old, new), "new": line}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.c", "nc >= w", "nc > w"),
        ("b.cpp", "vis[nr][nc] = true", "vis[nc][nr] = true"),
        ("c.cpp", "x > 0 && dp", "dp"),
        ("Main.java", "if (safe(x, y + 1", "else if (safe(x, y + 1"),
        ("d.py", "    return False", "        return False"),
        ("Main.java", "x < cols - 1 &&", "x < rows - 1 &&"),
    ],
)
def test_the_fix_undoes_the_slip(name, old, new, tmp_path):
    text = (RIGHT / name).read_text()
    report = check("umbrella", spoilt(tmp_path, name, text, old, new))
    assert report["fix"] == undoing(text, old, new)


def test_a_row_that_is_too_short_gets_more_room_and_no_more_rows(tmp_path):
    source = spoilt(tmp_path, "a.c", (RIGHT / "a.c").read_text(), "g[9][10]", "g[9][9]")
    assert check("umbrella", source)["fix"]["new"] == "char g[9][20];"


@pytest.mark.parametrize(
    ("old", "new"),
    [("{0, 0, 1}", "{0, 1, 1}"), ("i < (n); i++", "i < (n); i--"), ("&n", "n")],
)
def test_tables_macros_and_crashes_in_a_file_as_windows_saves_it(old, new, tmp_path):
    text = "\ufeff// 追逐\r\n" + CHASE_C.replace("\n", "\r\n").replace("  ", "\t")
    report = check("chase", spoilt(tmp_path, "mine.c", text, old, new))
    assert report["fix"] == undoing(text, old, new)


def test_a_missing_special_case_in_a_program_that_reads_a_file(tmp_path):
    source = tmp_path / "mine.py"
    source.write_text(
        'numbers = open("in.txt").read().split()\n'
        "for n in map(int, numbers[1:]):\n"
        "    print(2 * n - 3)\n"
    )
    fix = check("chase", source, "--input-file", "in.txt")["fix"]
    assert fix["new"] == "    print(max(0, 2 * n - 3))"


def test_a_table_one_short_is_enlarged_not_filled_less(tmp_path):
    source = spoilt(tmp_path, "mine.c", CHASE_C, "answers[100001]", "answers[100000]")
    assert check("chase", source)["fix"]["new"] == "int answers[100005];"


def test_a_memory_error_does_not_hide_the_wrong_answers(tmp_path):
    text = CHASE_C.replace("answers[100001]", "answers[100000]")
    report = check("chase", spoilt(tmp_path, "mine.c", text, "+ 2", "+ 3"))
    assert report["fix"] is None
    assert report["repair"]["passes"]
    assert {change["line"] for change in report["repair"]["changes"]} == {4, 7}


def test_a_wrong_test_is_not_mended_by_making_it_never_true(tmp_path):
    source = spoilt(tmp_path, "mine.c", CHASE_C, "answers[n]);", "n > 4 ? -1 : answers[n]);")
    assert check("chase", source)["fix"]["new"].endswith('", answers[n]);')


def test_no_fix_gives_nothing_away(tmp_path):
    source = spoilt(tmp_path, "mine.c", CHASE_C, "+ 2", "+ 3")
    assert "+  " in evade("chase check --seed 1", source, status=1).stdout
    assert check("chase", source, "--no-fix")["fix"] is None


def test_ctrl_c_stops_the_search_and_leaves_nothing(tmp_path):
    text = (RIGHT / "d.py").read_text().replace("% 4 == 1", "% 4 == 9")
    source = spoilt(tmp_path, "mine.py", text, "% 4 == 2", "% 4 == 9")
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with subprocess.Popen(
        [EVADE, "umbrella", "check", source],
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "TMPDIR": str(temporary)},
    ) as process:
        assert process.stdout.readline().startswith("Wrong answer")
        while process.poll() is None and not list(temporary.glob("*/fix-0")):
            time.sleep(0.005)
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    assert list(temporary.iterdir()) == []


def test_the_drivers_compile_without_a_warning(tmp_path):
    strictly = ["-Wall", "-Wextra", "-Werror", "-fsyntax-only", DRIVERS / "driver.c"]
    run("cc", "-std=gnu89", *strictly)
    run("c++", "-xc++", "-std=gnu++98", *strictly)
    run(
        "javac",
        "--release",
        "8",
        "-Xlint:all,-options",
        "-Werror",
        "-d",
        tmp_path,
        DRIVERS / "Driver.java",
    )


def test_names_that_trade_values_may_be_swapped(tmp_path):
    source = "a, b = map(int, input().split())\nwhile b:\n    a, b = a % b, b\nprint(a)\n"
    tests = {str(n): (f"{6 * n} 20\n", f"{math.gcd(6 * n, 20)}\n") for n in range(1, 21)}
    write(tmp_path, in_folder("t", tests) | {"a.py": source})
    assert report_in(tmp_path, "a.py --problem t")["fix"]["new"] == "    a, b = b, a % b"


def test_a_step_that_the_later_ones_can_do_without_is_dropped(tmp_path):
    folder = CASES / "students/fourth"
    bugs = {bug["name"]: bug for bug in json.loads((folder / "bugs.json").read_text())}
    bug = bugs["c_missing_break_and_last_square"]
    right = (folder / "right" / bug["parent"]).read_text()
    repair = check("umbrella", spoilt(tmp_path, "a.c", right, bug["old"], bug["new"]))["repair"]
    assert repair["passes"] and [change["line"] for change in repair["changes"]] == [18, 60]
