#!/usr/bin/env python3
"""How often `evade check` mends a wrong solution, and how far its fixes can be trusted.

A set is a folder of problems, and each problem is a folder:

    tests/       NAME.in with NAME.ans, in sub-folders too; outputs are compared word by word
    tests/few/   optional: the few of them that a student would have, for --few
    wrong/       the wrong solutions, in C, C++, Python or Java
    mended/      optional: their authors' next versions, under the same names

A solution counts as mended if this script's own build of the fix passes every test of the problem.
It builds and runs under bubblewrap. A fix is on the author's line if it changes a line that the
author changed, or one beside a line that the author added. Comments and layout do not count.
"""

import argparse
import difflib
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

GUARD = ["bwrap", "--unshare-all", "--die-with-parent", "--dev", "/dev", "--proc", "/proc"]
for system_folder in ("/usr", "/etc", "/bin", "/lib", "/lib64"):
    GUARD += ["--ro-bind-try", system_folder, system_folder]

NATIVE = "-O2 -w -DONLINE_JUDGE"
# How to build the source $1, and how to run it.
TOOLCHAINS = {
    ".c": (f'gcc {NATIVE} "$1" -lm || gcc -std=gnu89 {NATIVE} "$1" -lm', "./a.out"),
    ".cpp": (f'g++ {NATIVE} "$1"', "./a.out"),
    ".py": ("true", 'python3 "$1"'),
    ".java": ('javac "$1"', 'java -Xss64m "${1%.java}"'),
}
RUN_EACH = "ulimit -t 10; ulimit -f 200000; for t in *.in; do {} <$t >$t.out && : >$t.ok; done"


def failed_tests(name: str, source: bytes, tests: Path) -> set[Path]:
    """The oracle. It shares nothing with the product."""
    inputs = sorted(tests.rglob("*.in"))
    build, start = TOOLCHAINS[Path(name).suffix]
    if name.endswith(".java") and (main := re.search(rb"(?m)^(public )?class (\w+)", source)):
        public = re.search(rb"(?m)^public (final )?class (\w+)", source)
        name = (public or main)[2].decode() + ".java"
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / name).write_bytes(source)
        for number, path in enumerate(inputs):
            (folder / f"{number}.in").write_bytes(path.read_bytes())
        script = f"({build}) || exit 0; {RUN_EACH.format(start)}; true"
        command = [*GUARD, "--tmpfs", "/tmp", "--bind", temporary, "/work", "--chdir", "/work"]
        command += ["sh", "-c", script, "sh", name]
        subprocess.run(command, capture_output=True, timeout=600, check=True)

        def passed(number: int, path: Path) -> bool:
            answer = path.with_suffix(".ans").read_bytes()
            return (folder / f"{number}.in.ok").exists() and (
                (folder / f"{number}.in.out").read_bytes().split() == answer.split()
            )

        return {path for number, path in enumerate(inputs) if not passed(number, path)}


def code_lines(path: Path) -> list[tuple[int, bytes]]:
    """The lines that hold code, with their numbers, and without comments or layout."""
    quoted = rb"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
    comment = rb"#.*" if path.suffix == ".py" else rb"//.*|/\*(?s:.*?)\*/"
    text = re.sub(
        b"|".join([quoted, comment, rb"[ \t]"]),
        lambda found: found[1] or b"\n" * found[0].count(b"\n"),
        b"\n".join(path.read_bytes().splitlines()),
    )
    return [(number, line) for number, line in enumerate(text.split(b"\n"), 1) if line]


def authors_lines(wrong: Path) -> set[int] | None:
    mended = wrong.parent.parent / "mended" / wrong.name
    if not mended.exists():
        return None
    old, new = code_lines(wrong), code_lines(mended)
    matcher = difflib.SequenceMatcher(None, [t for _, t in old], [t for _, t in new], False)
    lines: set[int] = set()
    for kind, first, end, _, _ in matcher.get_opcodes():
        if kind != "equal":
            lines.update(n for n, _ in old[first:end] or old[max(first - 1, 0) : first + 1])
    return lines


@dataclass
class Outcome:
    wrong: Path
    seconds: float
    changes: list[dict[str, Any]]
    claims_all: bool = False
    passes_given: bool = False  # the tests that check was given
    passes_all: bool = False
    on_authors_line: bool | None = None


def check(evade: Path, wrong: Path, few: bool) -> Outcome:
    tests = wrong.parent.parent / "tests"
    given = tests / "few" if few else tests
    start = time.perf_counter()
    command = [str(evade), "check", str(wrong), "--problem", str(given), "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit(f"check gave no verdict on {wrong}: {done.stderr}")
    repair = json.loads(done.stdout)["repair"]
    if not repair:
        return Outcome(wrong, seconds, [])
    lines = wrong.read_bytes().splitlines()
    for change in repair["changes"]:
        lines[change["line"] - 1] = change["new"].encode()
    failed = failed_tests(wrong.name, b"\n".join([*lines, b""]), tests)
    truth = authors_lines(wrong)
    return Outcome(
        wrong,
        seconds,
        repair["changes"],
        claims_all=repair["passes"],
        passes_given=not any(given in path.parents for path in failed),
        passes_all=not failed,
        on_authors_line=None
        if truth is None
        else any(change["line"] in truth for change in repair["changes"]),
    )


def print_outcome(outcome: Outcome) -> None:
    if not outcome.changes:
        result = "no fix"
    elif outcome.passes_all:
        result = "mended"
    else:
        result = "passes only the few tests" if outcome.passes_given else "mended in part"
    print(f"{outcome.wrong}: {result}, {outcome.seconds:.1f} s")
    for change in outcome.changes:
        print(f"  {change['line']:4} - {change['old']}")
        for line in change["new"].splitlines():
            print(f"       + {line}")
    sys.stdout.flush()


def print_figures(title: str, outcomes: list[Outcome]) -> None:
    def share(holds: Callable[[Outcome], object], group: list[Outcome]) -> str:
        count = sum(bool(holds(outcome)) for outcome in group)
        return f"{count} of {len(group)}" + (f" ({count / len(group):.0%})" if group else "")

    fixes = [outcome for outcome in outcomes if outcome.claims_all or outcome.passes_given]
    with_truth = [outcome for outcome in outcomes if outcome.on_authors_line is not None]
    parts = [outcome for outcome in with_truth if outcome not in fixes]
    mended = [outcome for outcome in with_truth if outcome.passes_all]
    times = [outcome.seconds for outcome in outcomes]
    figures = {
        title: "",
        "---": "---",
        "mended": share(lambda one: one.passes_all, outcomes),
        "of those, on the author's line": share(lambda one: one.on_authors_line, mended),
        "given a fix": share(lambda one: one in fixes, outcomes),
        "fixes that pass every test": share(lambda one: one.passes_all, fixes),
        "parts of a fix on the author's line": share(lambda one: one.on_authors_line, parts),
        "false claims": str(sum(one.claims_all and not one.passes_given for one in outcomes)),
        "median time": f"{median(times):.1f} s",
        "longest time": f"{max(times):.1f} s",
    }
    print("".join(f"| {name} | {value} |\n" for name, value in figures.items()))


def main() -> None:
    built = Path(__file__).resolve().parents[1] / "build/release/bin/evade"
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sets", metavar="SET", type=Path, nargs="+", help="a folder of problems")
    parser.add_argument("--evade", type=Path, default=built, help="the program to measure")
    parser.add_argument("--few", action="store_true", help="give check only tests/few")
    parser.add_argument("--list", action="store_true", help="print each fix, for a reviewer")
    options = parser.parse_args()
    for folder in options.sets:
        outcomes = []
        for wrong in sorted(folder.glob("*/wrong/*")):
            has_tests = not options.few or any(wrong.parent.parent.glob("tests/few/*.in"))
            if wrong.suffix in TOOLCHAINS and has_tests:
                outcomes.append(check(options.evade.resolve(), wrong, options.few))
                if options.list:
                    print_outcome(outcomes[-1])
        if not outcomes:
            sys.exit(f"{folder} has no wrong solutions with such tests; --help shows the layout")
        print_figures(folder.resolve().name, outcomes)


if __name__ == "__main__":
    main()
