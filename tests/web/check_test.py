"""Check my solution, done as a student does it: run the program on each input, and paste."""

import re

import pytest

from support.program import evade, right_answers, run, student_program


def current_input(page):
    return page["#check-input"].get_property("value")


def paste(page, output):
    page.put("#check-output", output)
    page.click(".submit")


def interview(page, link, solution):
    """Returns the inputs that were asked for."""
    page.open(link + "&view=check")
    inputs = []
    while text := current_input(page):
        inputs.append(text)
        assert len(inputs) <= 3
        paste(page, solution(text))
    return inputs


@pytest.mark.parametrize("game", ["umbrella", "chase"])
def test_a_right_solution_passes_on_legal_inputs(page, game):
    for text in interview(page, game, lambda text: right_answers(game, text)):
        evade(f"{game} validate", text=text)
    assert page.text("h1").endswith("answers are right") and not page.all(".finding")


def test_a_variant_is_checked_by_its_own_rules(page):
    variant = ["--beams", "DL-", "--max-side", "5"]
    link = "umbrella=L/G&beams=DL-&max-side=5"
    for text in interview(
        page, link, lambda text: evade("umbrella solve --beams DL-", text=text).stdout
    ):
        evade("umbrella validate", *variant[2:], text=text)
    assert not page.all(".finding") and "down, left, not at all" in page.text(".variant")


@pytest.mark.parametrize(
    "game, bug", [("umbrella", "extra-shot"), ("umbrella", "wraps-around"), ("chase", "gives-up")]
)
def test_a_mistake_is_described_as_on_the_command_line(page, tmp_path, game, bug):
    program = student_program(tmp_path, game, bug)
    interview(page, game, lambda text: run(program, text=text).stdout)
    report = " ".join(evade(f"{game} check --seed 1 --", program, status=1).stdout.split())
    assert re.search(r"your answers match [^(.]+\w", report)[0] in page.text(".story")

    shown, expected, got = (page.text(f".finding .{part}") for part in ["input", "expected", "got"])
    assert expected.split() == right_answers(game, shown).split()
    assert got.split() == run(program, text=shown).stdout.split() != expected.split()
    assert page.all(".case .ev-board")

    story = page.text(".story")
    page.click(".to-why")
    assert page.all(".ev-replay")
    page.browser.back()
    page.settle()
    assert page.text(".story") == story


def test_the_input_is_downloaded_and_the_output_opened_as_powershell_saves_it(page, tmp_path):
    page.open("umbrella&view=check")
    text = page.download(".save", tmp_path / "input1.txt")
    assert text == current_input(page)
    (tmp_path / "output.txt").write_text(right_answers("umbrella", text), "utf-16", newline="\r\n")
    page["[type=file]"].send_keys(str(tmp_path / "output.txt"))
    page.until(lambda: page.text("h1") == "Right so far")


def test_a_slip_in_pasting_is_caught_or_can_be_taken_back(page):
    page.open("umbrella&view=check")
    text = current_input(page)
    for slip, why in [(" \n", "empty"), (text, "input itself")]:
        paste(page, slip)
        assert why in page.text(".problem")
    paste(page, "FERRET\n")
    assert page.text(".finding h2") == "Too few answers"
    page.click(".take-back")
    assert current_input(page) == text and not page.all(".finding")


def test_markup_in_an_output_stays_text(page):
    page.open("chase&view=check")
    paste(page, "<img src=x id=planted>\n" + right_answers("chase", current_input(page)))
    assert "<img src=x" in page.text(".findings") and not page.all("#planted")
