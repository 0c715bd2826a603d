"""`check`, from source to report: right solutions, and a class."""

import json
import shutil
from collections.abc import Iterator
from statistics import median

from measure import EVADE, ROOT, WORK, duration, quoted, require, run, table

STUDENTS = ROOT / "tests/cases/students/first"
SEEDS = range(5)
CLASS_SIZE = 30


def right_solutions() -> Iterator[list[str]]:
    sources = {"C": "a.c", "C++": "b.cpp", "Python": "d.py", "Java": "Main.java"}
    for language, name in sources.items():
        command = f"{EVADE} umbrella check --json {quoted(STUDENTS / 'right' / name)} --seed"
        runs = [run(f"{command} {seed}") for seed in SEEDS]
        levels = min(json.loads(one.output)["cases"] for one in runs)
        seconds = median(one.seconds for one in runs)
        yield [f"a right solution in {language}, on {levels:,} levels", duration(seconds)]


def whole_class() -> list[str]:
    """The five right solutions, and wrong ones from all through the set."""
    folder = WORK / "class"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(STUDENTS / "right", folder)
    right = len(list(folder.iterdir()))
    bugs = json.loads((STUDENTS / "bugs.json").read_text())
    for index in range(CLASS_SIZE - right):
        bug = bugs[index * len(bugs) // (CLASS_SIZE - right)]
        parent = STUDENTS / "right" / bug["parent"]
        text = parent.read_text().replace(bug["old"], bug["new"])
        (folder / (bug["name"] + parent.suffix)).write_text(text)
    result = run(f"{EVADE} umbrella check class --seed 1", statuses=[1])
    require(f"{right} of {CLASS_SIZE} accepted" in result.output, result.output)
    return [f"a class of {CLASS_SIZE}, {right} of them right, with fixes", duration(result.seconds)]


def check() -> None:
    table(["check", "time"], [*right_solutions(), whole_class()])


def bugs() -> None:
    for folder in sorted(STUDENTS.parent.glob("*/")):
        print(
            run(f"python3 -B {quoted(ROOT)}/bench/bugs.py --evade {EVADE} {quoted(folder)}").output
        )
