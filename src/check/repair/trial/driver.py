"""Tries edits of a Python solution, all in one interpreter; bench.hpp tells how.

An edit is a line's number, a space and its new text.
"""

from __future__ import annotations

import ast
import atexit
import contextlib
import io
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable
from types import CodeType
from typing import Any

STEPS_A_SECOND = 50_000_000


class Endless(BaseException):
    """Not an Exception, so that a solution's handlers let it through."""


class NoThread(threading.Thread):
    """Solutions start a thread only to get a deep stack, and an alarm could not stop one."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: object = None) -> None:
        pass


class Solution:
    """Compiled a top-level statement at a time, so that an edit costs only its own."""

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.lines = file.read().splitlines()
        tree = ast.parse(b"\n".join(self.lines))
        starts = {
            min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
            for node in tree.body
        }
        self.starts = sorted(starts | {0, len(self.lines)})
        self.parts = [self.compile(self.lines, i, i + 1) for i in range(len(self.starts) - 1)]
        # A first import is slow, and must not be cut short.
        for node in ast.walk(tree):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                with contextlib.suppress(Exception):
                    exec(compile(ast.Module([node], []), path, "exec"), {})

    def compile(self, lines: list[bytes], first: int, end: int) -> CodeType:
        text = b"\n".join(lines[self.starts[first] : self.starts[end]])
        # Only the first part can declare an encoding, and comments may need one.
        code: CodeType = compile(
            text.decode("utf-8-sig", "replace"), "solution.py", "exec", 0, True
        )
        return code

    def edited(self, edit: bytes) -> list[CodeType]:
        number, _, text = edit.partition(b" ")
        line = int(number) - 1
        end = next(i for i, start in enumerate(self.starts) if start > line)
        # A first line that is indented joins the statement before it.
        first = max(end - (2 if self.starts[end - 1] == line else 1), 0)
        lines = [*self.lines[:line], text, *self.lines[line + 1 :]]
        return [*self.parts[:first], self.compile(lines, first, end), *self.parts[end:]]


class Runner:
    """Gives each run its own input, output and globals."""

    def __init__(self) -> None:
        self.output = os.open("output", os.O_RDWR | os.O_CREAT | os.O_APPEND)
        self.at_exit: list[Callable[[], object]] = []
        self.alarms = 0
        signal.signal(signal.SIGPROF, self.stop)
        vars(threading)["Thread"] = NoThread
        vars(atexit)["register"] = self.at_exit.append

    def stop(self, *_: object) -> None:
        self.alarms += 1
        if self.alarms > 5:
            os._exit(1)
        raise Endless

    def run(self, parts: list[CodeType], path: str, steps: int) -> bytes:
        if input_file := os.environ.get("EVADE_INPUT_FILE"):
            with contextlib.suppress(OSError):
                os.unlink(input_file)
            os.symlink(path, input_file)
        given = os.open(path, os.O_RDONLY)
        if given != 0:
            os.dup2(given, 0)
            os.close(given)
        os.dup2(self.output, 1)
        start = os.lseek(1, 0, os.SEEK_END)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", closefd=False)), "utf-8")
        sys.setrecursionlimit(1000)
        self.alarms = 0
        names: dict[str, Any] = {"__name__": "__main__"}
        try:
            signal.setitimer(signal.ITIMER_PROF, 0.008 + steps / STEPS_A_SECOND, 0.01)
            self.execute(parts, names)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            self.at_exit.clear()
            names.clear()
            with contextlib.suppress(ValueError):
                sys.stdout.flush()
        return os.pread(self.output, 1 << 16, start)

    def execute(self, parts: list[CodeType], names: dict[str, Any]) -> None:
        try:
            for part in parts:
                exec(part, names)
        except SystemExit as ending:
            if ending.code:
                raise
        for action in self.at_exit:
            action()


def main() -> None:
    warnings.simplefilter("ignore")
    report = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    with open("job", "rb") as job:
        first_line, *edits = job.read().splitlines()
    tests = []
    for number, limit in enumerate(first_line.split()):
        with open(f"../fix-tests/{number}.ans", "rb") as answers:
            tests.append((number, int(limit), answers.read().split()))
    solution = Solution(sys.argv[1])
    runner = Runner()

    def passes(parts: list[CodeType], test: tuple[int, int, list[bytes]]) -> bool:
        number, steps, expected = test
        try:
            return runner.run(parts, f"../fix-tests/{number}.in", steps).split() == expected
        except BaseException:
            return False

    if edits == [b"0"]:
        for test in tests:
            start = time.thread_time()
            failed = -1 if passes(solution.parts, test) else test[0]
            os.write(report, b"%d %d\n" % (failed, (time.thread_time() - start) * STEPS_A_SECOND))
        os._exit(0)

    for edit in edits:
        passed = 0
        with contextlib.suppress(SyntaxError, ValueError):
            parts = solution.edited(edit)
            while passed < len(tests) and passes(parts, tests[passed]):
                passed += 1
        os.write(report, b"%d\n" % (tests[passed][0] if passed < len(tests) else -1))
        if passed == len(tests):
            break
        if passed > 3:
            tests.insert(3, tests.pop(passed))
    os._exit(0)


main()
