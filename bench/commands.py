"""The other commands, at the judge's size and at their limits."""

from collections.abc import Iterator

from measure import EVADE, built, duration, made, peak_megabytes, run, side_by_side, table, workload


def rows() -> Iterator[list[str]]:
    def generated(side: int, more: str) -> str:
        order = f"umbrella gen --seed 1 --cols {side} --rows {side} {more}"
        return made(f"gen-{side}-{more.split()[-1]}", f"{EVADE} {order}")

    small, drawn = generated(9, "--answer ferret"), workload("level 200 200 20")
    won, lost = generated(4000, "--answer ferret"), generated(4000, "--answer garret")
    draw = "draw --force -o drawing"
    for work, words in [
        ("`explain`, 100 levels of 9 x 9", f"umbrella explain {small}"),
        ("`explain`, a 4,000 x 4,000 win", f"umbrella explain {won}"),
        ("`explain --json`, a 4,000 x 4,000 loss", f"umbrella explain --json {lost}"),
        ("`explain`, 3 x 10,000,000", f"umbrella explain {workload('level 3 10000000 1')}"),
        ("`explain`, 10,000,000 x 3", f"umbrella explain {workload('level 10000000 3 1000')}"),
        ("`explain`, n = 10^18", f"chase explain -n {10**18}"),
        ("`explain --json`, n = 100,000", "chase explain --json -n 100000"),
        ("`explain --moves`, n = 100", "chase explain --moves -n 100"),
        ("`solve`, a position on 4,096 cells", "chase solve --cells 4096 --traps 1"),
        ("`draw`, 9 x 9", f"umbrella {draw}.svg {small}"),
        ("`draw`, 200 x 200", f"umbrella {draw}.svg {drawn}"),
        ("`draw`, n = 10", f"chase {draw}.html -n 10"),
        ("`draw`, n = 200", f"chase {draw}.html -n 200"),
        ("`validate`, 100 levels of 9 x 9", f"umbrella validate {small}"),
        ("`gen`, 100,000 levels", "umbrella gen --seed 1 --count 100000"),
        ("`gen`, 50 hard puzzles", "umbrella gen --seed 1 --difficulty hard --count 50"),
        ("`gen`, 100 with one route", "umbrella gen --seed 1 --cols 9 --rows 9 --routes 1"),
        ("`gen`, 100 that catch a mistake", "umbrella gen --seed 1 --catches extra-shot"),
        ("`gen`, 4,000 x 4,000", "umbrella gen --seed 1 --cols 4000 --rows 4000"),
        ("`gen`, 10,000,000 values of n", "chase gen --seed 1 --count 10000000"),
        ("`export package`", "umbrella export package --seed 1 --force -o package"),
        (
            "`export package`, sides of 100",
            "umbrella export package --max-side 100 --force -o 100.xml",
        ),
    ]:
        [seconds] = side_by_side(f"{EVADE} {words}", runs=1)
        yield [work, duration(seconds), f"{peak_megabytes(f'{EVADE} {words}'):.0f} MB"]


def commands() -> None:
    table(["command", "time", "peak memory"], rows())


def library() -> None:
    print(run(built("library_bench")).output)
