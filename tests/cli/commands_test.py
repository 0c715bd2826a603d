"""solve, explain, gen and validate, from the command line."""

import re

import pytest

from support.program import (
    CASES,
    GAMES,
    MISREADINGS,
    SAMPLE,
    evade,
    grids,
    level,
    objects,
    refusal,
    right_answers,
    run,
    student_program,
)


@pytest.mark.parametrize("answers", sorted(CASES.glob("*/*.ans")), ids=lambda path: path.stem)
def test_known_answers_from_a_file_and_from_a_pipe(answers):
    solve, file = answers.parent.name + " solve", answers.with_suffix(".in")
    assert evade(solve, file).stdout == answers.read_text()
    assert evade(solve, "-", text=file.read_text()).stdout == answers.read_text()


def test_an_error_has_its_place_and_follows_the_answers_before_it():
    result = evade("umbrella solve", text=level("L", "G") + level("LO", "0O", "GG"), status=2)
    assert result.stdout == "FERRET\n"
    assert re.fullmatch(r"<stdin>:7:1: .*digit 0.*letter O.*\n", result.stderr)


def test_level_picks_one_level():
    assert evade("umbrella solve --level 2", SAMPLE).stdout == "GARRET\n"
    assert [one["level"] for one in objects("umbrella explain --level 3", SAMPLE)] == [3]
    for command in ["solve", "explain"]:
        assert "has 3 levels" in refusal(f"umbrella {command} --level 4", SAMPLE)


def test_beams_changes_the_answer():
    text = level("LO", "SO", "GG")
    assert evade("umbrella solve", text=text).stdout == "GARRET\n"
    assert evade("umbrella solve --beams D-", text=text).stdout == "FERRET\n"
    assert evade("umbrella solve --beams -U", text=text).stdout == "FERRET\n"


def test_json_of_a_win_and_of_a_loss():
    win, loss = objects("umbrella explain", text=level("LO", "PG") + level("LO", "SO", "GG"))
    expected = {"level": 1, "answer": "FERRET", "route": [[0, 0], [1, 1]], "routes": 1}
    assert win.items() >= {**expected, "routes_capped": False, "lost_on_turn": None}.items()
    assert loss.items() >= {"answer": "GARRET", "route": None, "lost_on_turn": 1}.items()
    assert loss["deaths"] == [{"square": [0, 0], "cause": "shot-standing", "gun": [0, 1]}]


def test_route_counts_are_capped():
    [open_air] = objects("umbrella explain", text=level("OLO", *["OOO"] * 60, "GGG"))
    assert (open_air["routes"], open_air["routes_capped"]) == (10**15, True)


@pytest.mark.parametrize(
    ("route", "result"),
    [
        ("0,0,1", "wins"),
        ("0,1,1", "dies"),
        ("1,0,1", "wrong-start"),
        ("0,2,1", "jumps"),
        ("0,0", "stops-short"),
        ("0,0,1,1", "goes-too-far"),
    ],
)
def test_own_route_is_judged(route, result):
    [judged] = objects("umbrella explain --route " + route, text=level("LOO", "OSO", "PGP"))
    assert judged["own_route"]["result"] == result


def test_text_of_a_large_level_fits_a_terminal():
    text = evade("umbrella gen --cols 500 --rows 500 --seed 1").stdout
    lines = evade("umbrella explain", text=text).stdout.splitlines()
    assert len(lines) < 100 and max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("flags", "rounds"),
    [
        ("-n 1", 0),
        ("-n 1000000000000000000", 2 * 10**18 - 3),
        ("--cells 24 --liola 13 --eastred 20 --traps 0,2,3,4,7", 11),
        ("-n 7 --liola 11 --eastred 15 --traps 0,2,4,5,7,11,19,23 --liola-steps 1,2", -1),
    ],
)
def test_chase_positions(flags, rounds):
    assert evade("chase solve " + flags).stdout == f"{rounds}\n"
    assert objects("chase explain " + flags)[0]["rounds"] == rounds


def test_a_file_of_values_takes_other_steps():
    steps, values = "--liola-steps 3,4 --eastred-steps 1,2", [1, 2, 9, 30, 9]
    each = "".join(evade(f"chase solve {steps} -n {n}").stdout for n in values)
    text = "".join(f"{n}\n" for n in [len(values), *values])
    assert evade("chase solve " + steps, text=text).stdout == each
    assert each != evade("chase solve", text=text).stdout


def test_a_file_with_other_steps_has_the_limits_of_a_search():
    words = "chase solve --liola-steps 3,4"
    assert refusal(words, text="2\n3\n1026\n").startswith("<stdin>:3:1: found 1026; with other")
    result = evade(words + " --budget 0", text="2\n1000\n1\n", status=3)
    assert result.stdout == "unknown\n0\n" and "--budget" in result.stderr
    assert evade("chase solve --liola-steps 3,2", text="1\n2000\n").stdout == "3997\n"


def test_the_best_move_has_the_outcome_of_its_position():
    [endless] = objects("chase explain --cells 2 --liola 1 --eastred 0 --moves")
    assert endless["outcome"] == "endless"
    assert {move["outcome"] for move in endless["moves"]} == {"endless", "catch"}


def test_a_ring_too_small_for_n_is_blamed_on_the_flag_that_was_given():
    assert refusal("chase solve -n 5 --cells 7").startswith("evade: --cells: ")


def test_validate_takes_a_variants_largest_side():
    text = level("L" + "O" * 11, "G" * 12) + "ENDOFINPUT\n"
    assert evade("umbrella validate --max-side 12", text=text).stdout == "valid: 1 data set\n"
    assert "1 to 11" in refusal("umbrella validate --max-side 11", text=text, status=1)


def test_official_line_is_whole_up_to_the_judges_limit():
    assert len(objects("chase explain -n 100000")[0]["line"]) == 199_997
    assert objects("chase explain -n 100001")[0]["line"] is None
    assert len(evade("chase explain -n 100000").stdout.splitlines()) < 60


def test_first_moves_give_the_value_of_the_position():
    [start] = objects("chase explain -n 5 --moves")
    assert [move["step"] for move in start["moves"]] == [2, 3]
    assert max(move["rounds"] for move in start["moves"]) == 7
    for move in start["moves"]:
        assert move["rounds"] == min(r["rounds"] for r in move["replies"] if r["rounds"] > 0)


def test_the_stated_strategy_takes_liolas_best_first_step():
    assert "2 while Eastred is at most half the ring ahead" in " ".join(
        evade("chase explain -n 6").stdout.split()
    )
    assert [move["rounds"] for move in objects("chase explain -n 6 --moves")[0]["moves"]] == [9, 8]


@pytest.mark.parametrize("cells", [8, 9])
def test_a_trap_under_a_player_is_shown(cells):
    text = evade(f"chase explain --cells {cells} --eastred 4 --traps 4,5").stdout
    assert "Eastred (E) on 4, a trap" in " ".join(text.split())
    assert ("4Ex" in text) == (cells == 8)


def test_no_budget_gives_unknown_and_never_a_guess():
    flags = "--cells 4000 --traps 1 --budget 0"
    result = evade("chase solve " + flags, status=3)
    assert result.stdout == "unknown\n" and "--budget" in result.stderr
    [unknown] = objects("chase explain " + flags, status=3)
    assert (unknown["rounds"], unknown["outcome"]) == (None, "unknown")


@pytest.mark.parametrize("game", GAMES)
def test_generated_files_are_judge_legal_and_repeat_with_their_seed(game):
    first = evade(game + " gen")
    seed = re.fullmatch(r"seed (\d+)\n", first.stderr)[1]
    assert evade(game + " gen --seed", seed).stdout == first.stdout
    assert evade(game + " gen --seed", int(seed) + 1).stdout != first.stdout
    assert evade(game + " validate", text=first.stdout).stdout.startswith("valid: 100 ")


@pytest.mark.parametrize("word", ["ferret", "garret"])
def test_levels_to_order(word):
    text = evade("umbrella gen --seed 1 --cols 12 --rows 7 --count 30 --answer", word).stdout
    assert [(len(grid[0]), len(grid)) for grid in grids(text)] == [(12, 7)] * 30
    assert right_answers("umbrella", text).split() == [word.upper()] * 30


@pytest.mark.parametrize("mistake", MISREADINGS)
def test_ordered_levels_catch_a_students_program(mistake, tmp_path):
    text = evade("umbrella gen --seed 1 --catches", mistake).stdout
    wrong = run(student_program(tmp_path, "umbrella", mistake), text=text).stdout.split()
    right = right_answers("umbrella", text).split()
    assert [a != b for a, b in zip(wrong, right, strict=True)] == [True] * 100


def test_an_order_that_no_level_meets():
    result = evade("umbrella gen --seed 1 --cols 1 --routes 2", status=3)
    assert result.stdout == "" and "no level" in result.stderr


@pytest.mark.parametrize(
    ("game", "text", "place"),
    [
        ("umbrella", level("L", "G"), "5:1"),
        ("umbrella", level("L" + "O" * 9, "G" * 10) + "ENDOFINPUT\n", "1:7"),
        ("umbrella", level("L", "G") * 101 + "ENDOFINPUT\n", "401:1"),
        ("chase", "1\n07\n", "2:1"),
        ("chase", "1\r\n7\r\n", "1:2"),
        ("chase", "1\n100001\n", "2:1"),
    ],
)
def test_validate_refuses_what_solve_takes(game, text, place):
    assert refusal(game + " validate", text=text, status=1).startswith(f"<stdin>:{place}: ")
    assert evade(game + " solve", text=text).stdout != ""
