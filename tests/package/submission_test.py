"""The model answers, compiled as judges compile them and held to the library."""

import pytest

from support.program import CASES, GAMES, ROOT, evade, level, run

STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]


def built(game, folder, flags=""):
    evade(f"{game} export submission {flags} -o", folder / "main.cpp")
    run("g++", "-O1", "-std=c++98", *STRICT, folder / "main.cpp", "-o", folder / "main")
    return folder / "main"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    return {game: built(game, tmp_path_factory.mktemp(game)) for game in GAMES}


def assert_agrees(program, game, text, flags=""):
    answers = evade(f"{game} solve {flags}", text=text).stdout
    assert len(set(answers.split())) > 1
    assert run(program, text=text, megabytes=16).stdout == answers


@pytest.mark.parametrize("standard", ["98", "11", "14", "17", "20"])
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_they_compile_cleanly(compiler, standard):
    sources = [ROOT / f"judge/{game}.cpp" for game in GAMES]
    run(compiler, "-fsyntax-only", "-std=c++" + standard, *STRICT, *sources)


@pytest.mark.parametrize(("game", "most_lines"), [("umbrella", 80), ("chase", 30)])
def test_each_is_the_short_plain_file_in_judge(game, most_lines):
    source = evade(game + " export submission").stdout
    assert source == (ROOT / f"judge/{game}.cpp").read_text()
    assert source.count("\n") <= most_lines and source.isascii()
    for tie in ['#include "', ".h>", "#pragma", "__"]:
        assert tie not in source


@pytest.mark.parametrize("size", ["", "--cols 16 --rows 16", "--cols 1"])
def test_umbrella_agrees_with_the_library(programs, size):
    text = evade("umbrella gen --seed 1 --count 2000 " + size).stdout
    assert_agrees(programs["umbrella"], "umbrella", text)


def test_umbrella_settles_each_open_point(programs):
    text = (CASES / "umbrella/rules.in").read_text() + level("not", "read")
    assert run(programs["umbrella"], text=text).stdout == (CASES / "umbrella/rules.ans").read_text()


def test_chase_agrees_with_the_library_for_every_n(programs):
    text = "".join(f"{n}\n" for n in [100_000, *range(1, 100_001)])
    assert_agrees(programs["chase"], "chase", text)


@pytest.mark.parametrize("beams", ["L", "d-rul-u"])
def test_a_variant_agrees_with_the_library(beams, tmp_path):
    program = built("umbrella", tmp_path, f"--beams {beams} --max-side 100")
    for side in [9, 100]:
        text = evade(f"umbrella gen --seed 1 --count 100 --beams {beams} --max-side {side}").stdout
        assert_agrees(program, "umbrella", text, "--beams " + beams)


@pytest.mark.parametrize("game", GAMES)
def test_they_read_files_as_judges_hold_them(programs, game):
    text = evade(game + " gen --seed 1 --count 50").stdout
    answers = evade(game + " solve", text=text).stdout
    for held in [
        text.replace("\n", "\r\n"),
        text.replace("\n", "\r"),
        "\n" + text.replace(" ", " \t").replace("\n", " \n\n "),
        text.rstrip(),
        text.rstrip() + "\x1a",
        text + "\nnotes 1 2 3\n",
        text + text,
        text.removesuffix("ENDOFINPUT\n"),
        text.removesuffix("ENDOFINPUT\n") + "notes 1 2 3\n",
    ]:
        assert run(programs[game], text=held).stdout == answers
