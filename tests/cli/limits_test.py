"""Each stated limit from both sides, with memory capped."""

import subprocess

import pytest

from support.program import BUILD, evade, level, objects, refusal


def solve_from_pipe(source, megabytes):
    with subprocess.Popen(source, stdout=subprocess.PIPE) as writer:
        return evade("umbrella solve", stdin=writer.stdout, megabytes=megabytes).stdout


@pytest.mark.parametrize(("ending", "answer"), [("won", "FERRET\n"), ("lost", "GARRET\n")])
@pytest.mark.parametrize(
    ("columns", "rows", "megabytes"), [(10**8, 2, 200), (3, 10**8, 200), (16_000, 16_000, 96)]
)
def test_the_largest_sides_are_solved(columns, rows, megabytes, ending, answer):
    workload = [BUILD / "bin/workload", "level", str(columns), str(rows), "1", ending]
    assert solve_from_pipe(workload, megabytes) == answer


@pytest.mark.parametrize(("last_guns", "answer"), [("O%sO", "FERRET\n"), ("S%sS", "GARRET\n")])
def test_the_largest_area_is_solved(last_guns, answer):
    script = f"""air=$(printf 'O%.0s' $(seq 65534)); echo START 65536 65536; echo "OL$air"
        yes "OO$air" | head -n 65533; printf '{last_guns}\\n' $air; echo "OG$air"; echo END"""
    assert solve_from_pipe(["bash", "-c", script], 1100) == answer


def test_memory_does_not_grow_with_the_levels():
    workload = [BUILD / "bin/workload", "batch", "2000000", "1", "9", "6"]
    assert solve_from_pipe(workload, 32).count("\n") == 2_000_000


@pytest.mark.parametrize(
    ("size", "cause"),
    [
        ("100000001 2", "100,000,000"),
        ("1 100000001", "100,000,000"),
        ("65536 65537", "4,294,967,296"),
        ("0 2", "from 1"),
        ("1 1", "from 2"),
        ("65536 65536", "cut off"),
        ("100000000 42", "cut off"),
    ],
)
@pytest.mark.parametrize("command", ["solve", "explain"])
def test_a_header_alone_allocates_nothing(command, size, cause):
    assert cause in refusal("umbrella " + command, text=f"START {size}\n", megabytes=32)


def test_a_large_level_is_explained_in_200_megabytes():
    text = evade("umbrella gen --cols 4000 --rows 4000 --answer ferret --seed 1").stdout
    assert len(objects("umbrella explain", text=text, megabytes=200)[0]["route"]) == 4000


def test_too_little_memory_is_an_error():
    text = "START 100000000 2\nL" + "O" * (10**8 - 1) + "\n" + "G" * 10**8 + "\nEND\n"
    assert "not enough memory" in refusal("umbrella solve", text=text, megabytes=24)


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("solve -n {}", 10**18),
        ("solve --budget 200 --traps 1 --cells {}", 4096),
        ("solve --cells 9 --liola-steps {}", 4096),
        ("explain --budget 200 --moves -n {}", 1025),
        ("draw -o x.svg -n {}", 200),
        ("draw -o x.html --cells {}", 796),
    ],
)
def test_chase_limits(words, limit, tmp_path):
    options = {"megabytes": 1024, "cwd": tmp_path}
    assert refusal("chase " + words.format(limit + 1), **options)
    assert list(tmp_path.iterdir()) == []
    evade("chase " + words.format(limit), **options)


def test_largest_n_in_a_file():
    assert evade("chase solve", text=f"1\n{10**18}\n").stdout == f"{2 * 10**18 - 3}\n"
    assert refusal("chase solve", text=f"1\n{10**18 + 1}\n").startswith("<stdin>:2:1: ")


def test_most_steps_in_a_set():
    steps = [",".join(map(str, range(1, count + 1))) for count in (64, 65)]
    assert evade("chase solve --cells 90 --eastred-steps", steps[0]).stdout == "1\n"
    assert "64" in refusal("chase solve --cells 90 --eastred-steps", steps[1])


@pytest.mark.parametrize("ending", ["svg", "html"])
def test_largest_drawn_level(ending, tmp_path):
    def open_air(columns, rows):
        return level("L".ljust(columns, "O"), *["O" * columns] * (rows - 2), "G" * columns)

    words, options = f"umbrella draw -o x.{ending}", {"megabytes": 256, "cwd": tmp_path}
    for size in [(201, 200), (200, 201)]:
        assert "explain" in refusal(words, text=open_air(*size), **options)
    evade(words, text=open_air(200, 200), **options)
    assert (tmp_path / f"x.{ending}").stat().st_size < 4_000_000
