"""The editor, and that its answers are the command line's."""

import random

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from support.program import CASES, SAMPLE, evade, grids, level, objects, refusal

BLANK = "umbrella=OLO/OOO/OOO/PGP&view=edit"


def square(column, row):
    return f".ev-target[data-column='{column}'][data-row='{row}']"


def rows(page):
    return page.address.split("&")[0].removeprefix("umbrella=")


def use_text(page, text):
    page.click(".as-text")
    page.put("textarea", text)
    page.click(".use")


@pytest.mark.parametrize("beams", ["URDL", "DL-"])
def test_umbrella_answers_are_the_command_lines(page, beams):
    text = (CASES / "umbrella/rules.in").read_text().replace("ENDOFINPUT", "")
    text += evade("umbrella gen --seed 5 --count 12").stdout
    reports = objects(f"umbrella explain --beams {beams}", text=text)
    for grid, report in zip(grids(text), reports, strict=True):
        page.open(f"umbrella={'/'.join(grid)}&beams={beams}&view=edit")
        assert page.text(".answer") == report["answer"]
        assert page.text(".counts").startswith(f"{report['routes']:,} route")


def test_chase_answers_are_the_command_lines(page):
    chance = random.Random(1)
    for _ in range(15):
        cells = chance.randint(2, 16)
        keys = {
            "cells": cells,
            "liola": chance.randrange(cells),
            "eastred": chance.randrange(cells),
            "traps": ",".join(str(chance.randrange(cells)) for _ in range(2)),
            "eastred-steps": chance.choice(["1,2,3,4", "1,3", "2,5"]),
        }
        page.open("chase&view=edit" + "".join(f"&{key}={value}" for key, value in keys.items()))
        flags = [f"--{key}={value}" for key, value in keys.items()]
        assert page.text(".answer") == evade("chase solve", *flags).stdout.strip()


def test_the_answer_and_the_address_follow_each_stroke(page):
    page.open(BLANK)
    assert page.text(".counts") == "7 routes win" and "8 squares" in page.text(".reason")
    page.click(square(1, 2))
    assert rows(page) == "OLO/OOO/OSO/PGP" and page.text(".answer") == "GARRET"
    page.click(square(1, 2))
    assert page.address == BLANK and page.text(".answer") == "FERRET"


def test_a_drag_is_one_stroke_to_undo_and_back_leaves_all_the_edits(page):
    page.open(BLANK)
    drag = ActionChains(page.browser).click_and_hold(page[square(0, 1)])
    drag.move_by_offset(page[square(0, 1)].rect["width"], 0).release().perform()
    page.click(square(2, 2))
    assert rows(page) == "OLO/SSO/OOS/PGP"
    page.click("[data-view=play]")
    page.click("[data-view=edit]")
    page.click(".undo")
    assert rows(page) == "OLO/SSO/OOO/PGP"
    page.press("u")
    assert page.address == BLANK
    page.browser.back()
    page.settle()
    assert rows(page) == "OLO/SSO/OOS/PGP" and page.text(".answer") == "GARRET"


def test_painting_by_touch(page):
    page.resize(390, 720, touch=True)
    page.open(BLANK)
    page.touch(square(0, 1), square(1, 1), square(2, 1))
    page.until(lambda: rows(page) == "OLO/SSS/OOO/PGP")
    page.touch("[value=L]")
    page.until(page["[value=L]"].is_selected)
    page.touch(square(2, 0))
    page.until(lambda: rows(page) == "OOL/SSS/OOO/PGP")


def test_painting_by_keyboard(page):
    page.open(BLANK)
    page.tab_to(".stage")
    page.press("l", Keys.DOWN, Keys.RIGHT, " ", Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.RIGHT, "g")
    assert rows(page) == "LOO/OSO/OOO/PGG"
    assert page[".cursor-news"].get_property("textContent") == "Column 2, row 3: Grass"


def test_a_stroke_against_the_rules_is_explained_and_changes_nothing(page):
    page.open(BLANK)
    for tool, spot, why in [
        ("S", (0, 3), "last row"),
        ("S", (1, 0), "lemming"),
        ("G", (0, 1), "last row"),
        ("L", (0, 1), "top row"),
    ]:
        page.click(f"[value={tool}]")
        page.click(square(*spot))
        assert why in page.text("#toast") and page.address == BLANK


def test_size_and_beams(page):
    page.open("umbrella=OOL/SOO/PGP&view=edit")
    page.click("[aria-label='One row more']")
    page.click("[aria-label='One column fewer']")
    assert rows(page) == "OL/SO/OO/PG"
    page.enter("#beams", "r-")
    assert page.address == "umbrella=OL/SO/OO/PG&beams=R-&view=edit"
    for field, text, why in [("#beams", "x", "URDL"), ("#rows", "1", "from 2 to 200")]:
        page.enter(field, text)
        assert why in page.text("#toast") and "PG&beams=R-&" in page.address
    page.click(".clear")
    assert rows(page) == "OL/OO/OO/PG"


def test_placing_runners_and_traps_and_changing_the_ring(page):
    page.open("chase=3&view=edit")
    page.click("[aria-label='A larger square']")
    assert page.address == "chase=4&view=edit" and page.text(".answer") == "5"
    page.click("[data-cell='11']")
    page.click("[data-cell='7']")
    page.click("[value=E]")
    page.click("[data-cell='10']")
    page.enter("#liola-steps", "1, 2")
    assert page.address == "chase=4&eastred=10&traps=7,11&liola-steps=1,2&view=edit"
    page.enter("#cells", "9")
    assert page.address == "chase&cells=9&eastred=8&traps=7&liola-steps=1,2&view=edit"


def test_text_is_saved_as_the_judge_takes_it_and_opened_again(page, tmp_path):
    page.open(BLANK)
    page.click(".as-text")
    saved = page.download(".save", tmp_path / "umbrella.in")
    assert saved == level("OLO", "OOO", "OOO", "PGP") + "ENDOFINPUT\n"
    for number, encoding in enumerate(["utf-8-sig", "utf-16"]):
        (tmp_path / "sample.in").write_text(SAMPLE.read_text(), encoding, newline="\r\n")
        page["[type=file]"].send_keys(str(tmp_path / "sample.in"))
        page.until(lambda: len(page.all(".several button")) == 3)
        page.all(".several button")[number].click()
        assert rows(page) == "/".join(grids(SAMPLE.read_text())[number])
        page.click(".as-text")


def test_copied_text_can_be_pasted_straight_onto_the_board(page):
    page.open("umbrella=LS/OO/PG&view=edit")
    page.click(".as-text")
    page.click(".copy")
    page.open(BLANK)
    page.paste()
    assert rows(page) == "LS/OO/PG"


def test_chase_text_opens_each_n(page):
    page.open("chase=3&view=edit")
    use_text(page, "2\n5\n7\n")
    page.click(".several > :last-child")
    assert page.address == "chase=7&view=edit"


@pytest.mark.parametrize(
    "game, text", [("umbrella", "START 2 2\n<img src=x>\n"), ("chase", "1\n<b>x</b>\n")]
)
def test_bad_text_gets_the_readers_own_message(page, game, text):
    page.open(f"{game}&view=edit")
    before = page.address
    use_text(page, text)
    _, line, column, cause = (
        refusal(f"{game} solve", text=text).removeprefix("evade: ").split(":", 3)
    )
    assert page.text(".problem") == f"Line {line}, column {column}:{cause.rstrip()}"
    assert page.address == before and not page.all(".problem *")
