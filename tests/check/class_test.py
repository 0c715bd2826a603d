"""`check` on a whole class."""

import csv
import os
import re
import shutil

import pytest

from support.program import evade, objects, refusal

READ = "for _ in range(int(input())):\n    n = int(input())\n"
RIGHT = READ + "    print(max(0, 2 * n - 3))\n"
MISSES_1 = READ + "    print(2 * n - 3)\n"
FORMULA = '=HYPERLINK("x","y"),.py'
CLASS = {
    FORMULA: MISSES_1,
    "broken.c": "int main( {",
    "endless.py": "while True:\n    pass\n",
    "group 2/right.py": RIGHT,
    "raises.py": READ + "    print(m)\n",
    "李雷.py": MISSES_1,
}
VERDICTS = [
    "wrong-answer",
    "compile-error",
    "time-limit",
    "accepted",
    "runtime-error",
    "wrong-answer",
]
CHECK = "chase check --seed 1 --no-fix --time-limit 1"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "group 2").mkdir()
    for name, text in {**CLASS, "marks.xlsx": "", "._李雷.py": "\0\5"}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "link.py").symlink_to(tmp_path / "raises.py")
    return tmp_path


def test_a_row_for_each_then_the_mistakes_and_a_spreadsheet(folder):
    text = evade(CHECK, ".", "--csv", "table.csv", cwd=folder, status=1).stdout
    assert re.search(r"^\./raises\.py +runtime-error +3 ", text, re.M)
    assert re.search(r"^\./李雷\.py {16}  wrong-answer", text, re.M)
    counts = re.findall(r"^(\d+) solutions?: ([-\w]+)", text, re.M)
    assert counts[0] == ("2", "misses-n-1") and len(counts) == 4
    assert "    1    (the answer is 0)" in text
    assert text.endswith("1 of 6 accepted, with seed 1. Skipped 3 other files.\n")

    assert (folder / "table.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (folder / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["source"] for row in rows] == ["./" + name for name in CLASS]
    assert [row["verdict"] for row in rows] == VERDICTS
    assert (rows[0]["mistakes"], rows[4]["line"]) == ("misses-n-1", "3")
    assert "--force" in refusal(CHECK, ".", "--csv", "table.csv", cwd=folder)


def test_no_name_becomes_a_formula(folder):
    evade(CHECK, FORMULA, "--csv", "table.csv", cwd=folder, status=1)
    with (folder / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["source"] == "'" + FORMULA


def test_each_report_is_what_it_would_be_alone(folder):
    names = ["李雷.py", "group 2/right.py"]
    together = objects(CHECK, *names, cwd=folder, status=1)
    alone = [objects(CHECK, name, cwd=folder, status=None)[0] for name in names]
    for report in together + alone:
        del report["slowest_seconds"], report["peak_memory_mb"]
    assert together == alone
    assert [report["source"] for report in together] == names


def test_one_that_cannot_be_checked_stops_nothing(folder):
    variables = {**os.environ, "CC": "absent-compiler"}
    reports = objects(CHECK, "broken.c", "group 2", cwd=folder, env=variables, status=2)
    assert [report["verdict"] for report in reports] == ["not-checked", "accepted"]
    assert "absent-compiler" in reports[0]["error"]


def test_refusals(folder, tmp_path_factory):
    empty = tmp_path_factory.mktemp("empty")
    assert "found no file" in refusal(CHECK, empty)
    assert "put -- before it" in refusal(CHECK, "python3", "raises.py", cwd=folder)
    assert "--save" in refusal(CHECK, folder, "--save", "failing.in")
    (empty / "python3").symlink_to(shutil.which("python3"))
    assert "--unconfined" in refusal(CHECK, folder, env={"PATH": str(empty)})
