"""Whole games, through a real pseudo-terminal."""

import signal
import termios

import pytest

from support.program import GAMES, ROOT, level, refusal
from support.terminal import Terminal

LEFT, DOWN, RIGHT = "\x1b[D", "\x1b[B", "\x1b[C"
LINE_EDITING = termios.ECHO | termios.ICANON


def edits_lines(terminal):
    return termios.tcgetattr(terminal.child.child_fd)[3] & LINE_EDITING == LINE_EDITING


def test_umbrella_lose_undo_hint_win_and_restart(tmp_path):
    file = tmp_path / "level.in"
    file.write_text(level("LOO", "OSO", "PGP"))
    with Terminal("umbrella play", file) as terminal:
        terminal.see("Turn 1: the guns fire up")
        terminal.press(LEFT, "outside the grid")
        terminal.press(RIGHT, "You lose")
        assert "gun at (1,1)" in terminal.text()
        terminal.press(DOWN + "xu", "Turn 1:")
        terminal.press("h", "down: 1 route wins; right: loses by turn 1")
        terminal.press(DOWN + RIGHT, "You win")
        terminal.press("r", "Turn 1:")
        terminal.child.send("q")
        assert terminal.finish() == 0


def test_a_tall_level_scrolls_to_its_end(tmp_path):
    file = tmp_path / "level.in"
    file.write_text(level("L" + "O" * 99, *["O" * 100] * 58, "P" * 59 + "G" * 41))
    with Terminal("umbrella play", file) as terminal:
        terminal.see("Turn 1")
        terminal.press(RIGHT * 59, "You win")
        assert "P GLG" in terminal.text()


def test_creeping_wins_as_eastred_in_nine_rounds():
    with Terminal("chase play") as terminal:
        for round_number in range(1, 10):
            terminal.see(f"round {round_number}, as Eastred")
            terminal.child.send("1")
        terminal.see("You win")
        assert "without a proof" not in terminal.text()


def test_as_liola_lasting_longest_wins_and_leads_to_the_next_n():
    with Terminal("chase play -n 4 --as liola --budget 5") as terminal:
        terminal.see("last as many rounds as you can")
        terminal.press("7", "You cannot step 7")
        terminal.press("3" * 5, "You lose")
        terminal.press("rh", "step 2: catch in 5")
        terminal.press("2" * 5, "You win")
        assert "You lasted 5 rounds" in terminal.text()
        terminal.press("n", "n = 5: round 1, as Liola")


def test_the_next_key_goes_through_the_course_and_a_file(tmp_path):
    lessons = (ROOT / "src/play/lessons.txt").read_text().splitlines()
    with Terminal("umbrella play --level 11") as terminal:
        terminal.see(lessons[10])
        terminal.press("n", lessons[11])
        terminal.press("n", "no next level")
    file = tmp_path / "two.in"
    file.write_text(level("L", "G") + level("LO", "PG") + "nonsense")
    with Terminal("umbrella play", file) as terminal:
        terminal.see("level 1")
        terminal.press("n", "level 2")
        terminal.press(RIGHT, "You win")


@pytest.mark.parametrize("way", ["stop", "quit", "interrupt", "hang up"])
def test_a_long_search_shows_itself_and_can_be_ended(way):
    with Terminal("chase play -n 1025 --as liola --budget 1000") as terminal:
        terminal.see("h hint")
        terminal.press("h", "Thinking")
        if way == "stop":
            terminal.press("s", "The search was stopped")
        if way == "hang up":
            terminal.child.kill(signal.SIGHUP)
        else:
            terminal.child.send("\x03" if way == "interrupt" else "q")
        assert -terminal.finish() == {"interrupt": signal.SIGINT, "hang up": signal.SIGHUP}.get(
            way, 0
        )


@pytest.mark.parametrize("game", GAMES)
def test_resizing(game):
    with Terminal(game + " play") as terminal:
        terminal.see("h hint")
        terminal.resize(8, 30)
        terminal.see("too small")
        terminal.resize(30, 100)
        terminal.see("h hint")


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", -signal.SIGINT)])
@pytest.mark.parametrize("game", GAMES)
def test_the_terminal_is_given_back(game, key, status):
    with Terminal(game + " play") as terminal:
        terminal.see("q quit")
        assert not edits_lines(terminal) and terminal.screen.cursor.hidden
        terminal.child.send(key)
        assert terminal.finish() == status
        assert edits_lines(terminal) and not terminal.screen.cursor.hidden


@pytest.mark.parametrize("game", GAMES)
def test_without_a_terminal(game):
    assert "needs a terminal" in refusal(game + " play")
    # ncurses leaks a little when it cannot start.
    with Terminal(game + " play", TERM="unheard-of", ASAN_OPTIONS="detect_leaks=0") as terminal:
        terminal.see("set TERM")
        assert terminal.finish() == 2
    with Terminal(game + " play", TERM="dumb") as terminal:
        terminal.see("can move its cursor")
        assert terminal.finish() == 2
        assert terminal.text().startswith("evade: play needs") and edits_lines(terminal)
