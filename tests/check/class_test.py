"""`check` on a whole class."""

import csv
import os
import re
import signal
import subprocess
import unicodedata

import pytest

from support.problems import SUMS, adder, in_folder, write
from support.program import EVADE, evade, objects, refusal

READ = "for _ in range(int(input())):\n    n = int(input())\n"
RIGHT = READ + "    print(max(0, 2 * n - 3))\n"
MISSES_1 = READ + "    print(2 * n - 3)\n"
FORMULA = '=HYPERLINK("x","y"),;=1+1.py'
CLASS = {
    FORMULA: MISSES_1,
    "broken.c": "int main( {",
    "endless.py": "while True:\n    pass\n",
    "group 2/right.py": RIGHT,
    "raises.py": READ + "    print(m)\n",
    "李雷.py": MISSES_1 + "\n",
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
    write(tmp_path, CLASS | {"marks.xlsx": "", "._李雷.py": "\0\5"})
    (tmp_path / "link.py").symlink_to(tmp_path / "raises.py")
    return tmp_path


def rows_in(table, **dialect):
    with table.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **dialect))


def test_a_row_for_each_then_the_mistakes_and_a_spreadsheet(folder):
    text = evade(CHECK, ".", "--csv", "table.csv", cwd=folder, status=1).stdout
    assert re.search(r"^raises\.py +runtime-error +3 ", text, re.M)
    counts = re.findall(r"^(\d+) solutions?: ([-\w]+)", text, re.M)
    assert counts[0] == ("2", "misses-n-1") and len(counts) == 4
    assert "    1\n    1\n    (the answer is 0)" in text
    assert text.endswith(
        "1 of 6 accepted, with seed 1.\nSkipped 2 other files: ./link.py, ./marks.xlsx.\n"
    )

    assert (folder / "table.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = rows_in(folder / "table.csv")
    assert [row["source"] for row in rows[1:]] == ["./" + name for name in CLASS][1:]
    assert [row["verdict"] for row in rows] == VERDICTS
    assert (rows[0]["mistakes"], rows[4]["line"]) == ("misses-n-1", "3")
    assert "--force" in refusal(CHECK, ".", "--csv", "table.csv", cwd=folder)


def test_no_name_becomes_a_formula_whatever_the_separator(folder):
    evade(CHECK, FORMULA, "--csv", "table.csv", cwd=folder, status=1)
    assert rows_in(folder / "table.csv")[0]["source"] == "'" + FORMULA.replace(";", ";'")
    cells = re.split("[;\t\n]", (folder / "table.csv").read_text())
    assert not any(cell.lstrip('" ').startswith("=") for cell in cells)


@pytest.mark.parametrize("flag", ["--csv", "--save"])
@pytest.mark.parametrize("name", ["raises.py", "main.cpp.txt", "ada.txt", "ada.RAR"])
def test_a_solution_is_never_written_over(flag, name, folder):
    write(folder, {name: "#include"})
    for force in [[], ["--force"]]:
        assert "--force" not in refusal(CHECK, flag, name, "broken.c", *force, cwd=folder)
    assert (folder / name).read_text() == "#include"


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
    assert "unzip" in refusal(CHECK, write(folder, {"week3.zip": ""}) / "week3.zip")
    assert "holds solutions" in refusal(CHECK, folder, "--feedback", folder, "--force")


def upload(name):
    return f"week/{name}_assignsubmission_file_"


LONG = "A student whose name is far too long for any column_7"
WRONG_IN_SECRET = adder("print(a + b if a != 500 else int(f'{a}x'))")
WEEK = {
    upload(LONG) + "/src/main.py": adder(),
    upload(LONG) + "/docs/report.pdf": "",
    upload("copy_2") + "/copied.py": WRONG_IN_SECRET,
    upload("disguised_3") + "/main.cpp.txt": "int main() {}",
    upload("packed_4") + "/work.zip": "",
    upload("一个名字很长很长很长很长很长的学生_5") + "/main.py": WRONG_IN_SECRET,
    "p/problem.yaml": "",
    **in_folder("p/data/sample", {"1": SUMS["1"]}),
    **in_folder("p/data/secret"),
}
CHECK_WEEK = "check week --problem p --no-fix"


def test_nobody_vanishes_and_rows_keep_their_columns(tmp_path):
    text = evade(CHECK_WEEK, "--csv", "t.csv", cwd=write(tmp_path, WEEK), status=2).stdout
    rows = rows_in(tmp_path / "t.csv")
    assert [(row["verdict"], row["passed"]) for row in rows] == [
        ("accepted", "4"),
        ("runtime-error", "3"),
        ("not-checked", ""),
        ("not-checked", ""),
        ("runtime-error", "3"),
    ]
    assert "main.cpp.txt" in rows[2]["cause"] and "work.zip" in rows[3]["cause"]
    assert rows[4]["same_as"] == rows[1]["student"] == "copy_2_assignsubmission_file_"
    assert "1 of 5 accepted" in text and re.search(r"^copy_2 +runtime-error +3/4 +5 ", text, re.M)
    starts = re.findall(r"^(.*  )(?:verdict|accepted|runtime-error|not-checked)", text, re.M)
    widths = {sum(1 + (unicodedata.east_asian_width(c) == "W") for c in start) for start in starts}
    assert len(starts) == 6 and len(widths) == 1


def test_feedback_names_no_classmate_and_no_secret(tmp_path):
    def feedback(*flags):
        evade(CHECK_WEEK, "--feedback", "back", *flags, cwd=tmp_path, status=2)
        return [file.read_text() for file in sorted(tmp_path.glob("back/*_file_.txt"))]

    write(tmp_path, WEEK)
    right, first, _, packed, twin = feedback("--verbose")
    assert "passes these 4 tests" in right and "work.zip" in packed
    assert "secret/10.in" in twin and "main.py:5" in twin and "copied.py:5" in first
    assert "500x" not in twin and "500 600" not in twin and "cop" not in twin
    assert "--force" in refusal(CHECK_WEEK, "--feedback", "back", cwd=tmp_path)
    twin = feedback("--force", "--show-secret", "--verbose")[4]
    assert "500 600" in twin and "Traceback" in twin and "cop" not in twin


def test_ctrl_c_keeps_the_rows_so_far(tmp_path):
    write(tmp_path, in_folder("t") | {"week/a.py": adder(), "week/b.py": "while True: pass"})
    command = [EVADE, *["check", "week", "--problem", "t", "--time-limit", "600", "--csv", "t.csv"]]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as check:
        assert "verdict" in check.stdout.readline() and "accepted" in check.stdout.readline()
        check.send_signal(signal.SIGINT)
        assert "Stopped after 1 of 2" in check.communicate(timeout=60)[1]
    assert check.returncode == -signal.SIGINT
    assert [row["student"] for row in rows_in(tmp_path / "t.csv")] == ["a.py"]


def test_neighbours_of_a_source_keep_their_rows(tmp_path):
    files = [
        "group/ada.py",
        "group/bo.cpp.txt",
        "group/cy/work.zip",
        "di_4_assignsubmission_file_a.zip",
    ]
    extras = ["ed/main.py", "ed/main.py.bak", "ed/bin/main.exe"]
    write(tmp_path, in_folder("t") | {"week/" + name: adder() for name in files + extras})
    evade("check week --problem t --csv t.csv", cwd=tmp_path, status=2)
    students = [row["student"] for row in rows_in(tmp_path / "t.csv")]
    assert students == [files[3], "ed", "group/ada.py", "group/bo.cpp.txt", "group/cy"]


def test_feedback_never_goes_into_a_students_folder(tmp_path):
    write(tmp_path, in_folder("t") | {"ada/a.py": adder(), "bo/a.py": adder()})
    assert "holds solutions" in refusal("check --problem t --force --feedback ada bo", cwd=tmp_path)


def test_a_fix_gives_no_secret_text_away(tmp_path):
    tests = {str(n): (f"{n} 1\n", f"{n + 1}\n" if n % 5 else "MARMALADE\n") for n in range(20)}
    write(tmp_path, in_folder("p/data/secret", tests) | {"p/problem.yaml": ""})
    write(tmp_path, {"a.py": adder('print(a + b if a % 5 else "MARMELADE")')})
    evade("check a.py --problem p --feedback back --csv t.csv", cwd=tmp_path, status=1)
    fix = rows_in(tmp_path / "t.csv")[0]["fix"]
    text = (tmp_path / "back/a.py.txt").read_text()
    assert "MARMALADE" in fix and "MARMALADE" not in text and "a.py:5" in text


@pytest.mark.parametrize(
    "body",
    [
        "print(a + b)",
        "print(a + b if a != 1 else exit(a + 6))",
        'print(a + b, file=open(f"out_{a + 6}.txt", "a"))',
        'print(a + b if a != 1 else (_ for _ in ()).throw(type(f"Was{a + 6}", (Exception,), {})))',
    ],
)
def test_no_secret_number_reaches_the_feedback(body, tmp_path):
    tests = {"a" * n: (f"{n} 1\n", "7\n" if n == 1 else f"{n + 1}\n") for n in range(1, 20)}
    write(tmp_path, in_folder("p/data/secret", tests) | {"p/problem.yaml": "", "a.py": adder(body)})
    evade("check a.py --problem p --feedback back", cwd=tmp_path, status=1)
    assert "7" not in (tmp_path / "back/a.py.txt").read_text()


def test_reveal_holds_back_from_the_files_too(tmp_path):
    write(tmp_path, in_folder("t") | {"a.py": adder("print(a // (b - 2))")})
    evade(
        "check a.py --problem t --reveal input --feedback back --csv t.csv", cwd=tmp_path, status=1
    )
    [row] = rows_in(tmp_path / "t.csv")
    assert (row["verdict"], row["cause"], row["line"], row["fix"]) == ("runtime-error", "", "", "")
    text = (tmp_path / "back/a.py.txt").read_text()
    assert "1 2" in text and "zero" not in text and "a.py" not in text
