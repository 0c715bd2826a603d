"""`solve`, against a plain baseline and against the cost of reading."""

from collections.abc import Iterator

from measure import (
    EVADE,
    PROGRAMS,
    brief_runs,
    built,
    duration,
    made,
    peak_megabytes,
    quoted,
    require,
    run,
    side_by_side,
    size_of,
    table,
    workload,
)

SOLVE = f"{EVADE} umbrella solve"
BASELINE = built("baseline")
BATCH = "batch 2000000 1 9 6"
HUGE = "level 16000 16000 1"


def right_answers(file: str) -> str:
    """How the output must begin, by programs that share nothing with the product."""
    if file.startswith("level"):
        return "GARRET\n" if file.endswith("lost") else "FERRET\n"
    if file.startswith("rings"):
        return run(f"(echo 100000; tail -n +2 {file}) | python3 {quoted(PROGRAMS)}/chase.py").output
    if "-1-9-" in file:
        return run(f"{BASELINE} < {file}").output
    first_levels = f"awk '{{print}} /END/ && ++n == 500 {{print \"ENDOFINPUT\"; exit}}' {file}"
    return run(f"{first_levels} | python3 {quoted(PROGRAMS)}/umbrella.py").output


def checked(command: str, answers: str) -> str:
    require(answers != "" and run(command).output.startswith(answers), command)
    return command


def headline_rows() -> Iterator[list[str]]:
    def compare(work: str, name: str, times: list[float]) -> list[str]:
        theirs, mine = times
        return [work, duration(mine), f"{name}, {duration(theirs)}", f"{theirs / mine:.2f}"]

    batch, huge = workload(BATCH), workload(HUGE)
    answers, baseline = right_answers(batch), f"{BASELINE} < {batch}"
    for work, command in [
        ("2,000,000 judge-size levels (94 MB)", f"{SOLVE} {batch}"),
        ("the same, on one thread", f"{SOLVE} --threads 1 {batch}"),
    ]:
        checked(command, answers)
        yield compare(work, "baseline", side_by_side(baseline, command, runs=2, shell=True))
    command = checked(f"{SOLVE} {huge}", right_answers(huge))
    times = side_by_side(f"wc -l {huge}", command)
    yield compare("one 16,000 x 16,000 level (256 MB)", "`wc -l`", times)
    small = workload("batch 100 1 9 6")
    checked(f"{SOLVE} < {small}", right_answers(small))
    yield compare("a 100-level judge file", "baseline", brief_runs(BASELINE, SOLVE, file=small))


def headline() -> None:
    table(["work", "evade", "against", "times as fast"], headline_rows())
    memory = [
        ("the 2,000,000 levels, from a pipe", SOLVE, BATCH),
        ("the 16,000 x 16,000 level, from a pipe", SOLVE, HUGE),
    ]
    table(
        ["work", "peak memory"],
        ([work, f"{peak_megabytes(how, workload(words)):.1f} MB"] for work, how, words in memory),
    )


def shape_rows() -> Iterator[list[str]]:
    batch = workload(BATCH)

    def row(work: str, command: str, file: str, tenth: str = "") -> list[str]:
        commands = [f"{SOLVE} {batch}", command.format(file)]
        commands += [command.format(workload(tenth))] if tenth else []
        usual, whole, *part = side_by_side(*commands, shell="|" in command)
        ratio = (whole / size_of(file)) / (usual / size_of(batch))
        growth = f"{whole / part[0]:.1f}" if part else ""
        return [work, f"{size_of(file) / 1e6:.0f}", duration(whole), f"{ratio:.1f}", growth]

    solve, piped = SOLVE + " {}", "cat {} | " + SOLVE
    for work, command, words, tenth in [
        ("the batch", solve, BATCH, "batch 200000 1 9 6"),
        ("the batch, from a pipe", piped, BATCH, "batch 200000 1 9 6"),
        ("10 to 30 a side", solve, "batch 200000 10 30 20", "batch 20000 10 30 20"),
        ("10 to 200 a side", solve, "batch 9000 10 200 60", "batch 900 10 200 60"),
        ("judge size, dense guns", solve, "batch 2000000 1 9 60", "batch 200000 1 9 60"),
        ("16,000 x 16,000, from a pipe", piped, HUGE, "level 16000 1600 1"),
        ("10,000 x 10,000, dense guns", solve, "level 10000 10000 3000", "level 10000 1000 3000"),
        ("10,000 x 10,000, lost", solve, "level 10000 10000 1 lost", "level 10000 1000 1 lost"),
        ("200 x 500,000", solve, "level 200 500000 1", "level 200 50000 1"),
        ("10 x 10,000,000", solve, "level 10 10000000 1", "level 10 1000000 1"),
        ("3 x 10,000,000", solve, "level 3 10000000 1", "level 3 1000000 1"),
        ("10,000,000 x 3", solve, "level 10000000 3 1000", "level 1000000 3 100"),
        ("values of n", EVADE + " chase solve {}", "rings 10000000 100000", "rings 1000000 100000"),
    ]:
        file = workload(words)
        checked(command.format(file), right_answers(file))
        yield row(work, command, file, tenth)

    answers = right_answers(batch)
    for work, name, change in [
        ("the batch, with CRLF", "crlf", r"sed 's/$/\r/'"),
        ("the batch, in lower case", "lower", "tr A-Z a-z"),
        ("the batch, with blank lines between levels", "blank", r"sed 's/^END$/END\n/'"),
        ("the batch, with a space after each line", "spaces", "sed 's/$/ /'"),
    ]:
        file = made(name, f"{change} < {batch}")
        checked(solve.format(file), answers)
        yield row(work, solve, file)

    # Twice round the usual cycle is another cycle to the solver, with answers that are known.
    for work, words in [("the batch", BATCH), ("3 x 10,000,000", "level 3 10000000 1")]:
        file, command = workload(words), SOLVE + " --beams URDLURDL {}"
        checked(command.format(file), right_answers(file))
        yield row(work + ", another cycle", command, file)


def shapes() -> None:
    table(["input", "MB", "time", "time a byte, batch = 1", "time, a tenth = 1"], shape_rows())
