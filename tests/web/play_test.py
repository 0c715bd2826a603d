"""Playing, by keys, mouse and touch; the replay; the course; and the worksheet."""

import base64
import re

import pytest
from selenium.webdriver.common.keys import Keys

from support.program import ROOT, evade, grids, level, objects

ARROWS = {-1: Keys.LEFT, 0: Keys.DOWN, 1: Keys.RIGHT}
TWO_WAYS = "umbrella=OLO/OOO/PPG"
LONG_SEARCH = "chase&cells=795&eastred-steps=1,2,3,4,5&budget=600"


def explained(link):
    return objects("umbrella explain", text=level(*link.split("=")[1].split("/")))[0]


def moves_of(link):
    route = [square[0] for square in explained(link)["route"]]
    return [after - before for before, after in zip(route, route[1:], strict=False)]


def wait_for(page, words, selector=".news"):
    page.until(lambda: words in page.text(selector))


def test_both_games_can_be_played_on_the_first_screen(page):
    page.open("")
    page.press(Keys.LEFT, "1")
    wait_for(page, "Turn 2", ".home [data-game=umbrella] .news")
    wait_for(page, "Round 2", ".home [data-game=chase] .news")
    page.press(Keys.DOWN, Keys.DOWN, Keys.LEFT)
    assert page.text(".home [data-game=umbrella] .result") == "You win!"


def test_the_whole_course_is_won_by_the_command_lines_routes(page):
    course = grids((ROOT / "src/play/levels.in").read_text())
    page.open("umbrella")
    for number, rows in enumerate(course, 1):
        assert page.address == "umbrella=" + "/".join(rows)
        assert page.text("h1") == f"Level {number} of 12"
        assert page.text(".lesson")
        page.press(*[ARROWS[move] for move in moves_of(page.address)])
        assert page.text(".result") == "You win!"
        page.click(".choose" if number == 12 else ".next")
    assert sum(tick.is_displayed() for tick in page.all(".tick")) == 12


def test_play_gives_nothing_away_until_asked(page):
    page.open(TWO_WAYS)
    assert not re.search("FERRET|GARRET|route", page.text("body") + page.browser.title)
    assert not page.all(".ev-route, .ev-reach, [data-rating=good]")
    page.press("h")
    assert [move.get_attribute("data-rating") for move in page.all(".move")] == [
        "bad",
        "good",
        "good",
    ]


def test_a_loss_is_explained_and_can_be_undone_or_restarted(page):
    page.open(TWO_WAYS)
    page.click(".move[data-move='-1']")
    page.click(".ev-target[data-column='0'][data-row='2']")
    assert page.text(".result") == "You lose" and "lava" in page.text(".message")
    page.click("[data-action=undo]")
    assert page.text(".message").startswith("Turn 2")
    page.press("r")
    assert page.text(".message").startswith("Turn 1")


def test_both_games_by_touch(page):
    page.resize(390, 720, touch=True)
    page.open(TWO_WAYS)
    page.touch(".ev-target[data-column='2'][data-row='1']")
    wait_for(page, "Turn 2")
    page.touch(".move[data-move='0']")
    wait_for(page, "You win!")
    page.open("chase=3")
    page.touch(".ev-target[data-move='1']")
    wait_for(page, "Round 2")


def test_the_keyboard_alone_reaches_the_next_level(page):
    page.open("chase=2&as=liola")
    page.tab_to(".move[data-move='2']")
    page.press(Keys.ENTER)
    wait_for(page, "You win!")
    page.press(Keys.ENTER)
    assert page.address == "chase=3&as=liola"


@pytest.mark.parametrize("side", ["eastred", "liola"])
def test_following_the_hints_takes_the_rounds_of_the_answer(page, side):
    page.open(f"chase=4&as={side}")
    while "Round" in (round_shown := page.text(".result")):
        page.press("h")
        page.until(lambda: page.all("[data-rating=good]"))
        page.click("[data-rating=good]")
        page.until(lambda: page.text(".result") != round_shown)
    assert page.text(".result") == "You win!"
    assert "5 rounds" in page.text(".message")


def test_a_large_level_keeps_the_lemming_in_view(page):
    page.open("umbrella=" + "/".join(["L" + "O" * 59, *["O" * 60] * 78, "G" * 60]))
    page.press(*[Keys.RIGHT] * 30)
    stage, lemming = (
        page.run("return arguments[0].getBoundingClientRect()", page[name])
        for name in [".stage", ".ev-target[data-column='30'][data-row='31']"]
    )
    assert lemming["width"] > 20
    assert stage["left"] < lemming["left"] < stage["right"]
    assert stage["top"] < lemming["top"] < stage["bottom"]


def test_why_steps_through_the_replay_and_lets_go_of_the_keys(page):
    page.open("umbrella=LS/OO/PG&beams=L")
    page.click("[data-view=why]")
    assert page.text("h1").startswith("GARRET")
    page.press(Keys.END)
    assert "gun at (1,0)" in page.text(".ev-story")
    page.open("chase=5&view=why")
    assert "7 rounds" in page.text("h1") and page.all(".ev-chart svg")
    page.open(TWO_WAYS)
    page.press(Keys.RIGHT, Keys.DOWN)
    assert page.text(".result") == "You win!"


def test_a_long_search_shows_progress_and_can_be_cancelled(page):
    page.open(LONG_SEARCH + "&view=why", wait=False)
    page.until(lambda: page["#progress-bar"].get_property("value") > 0)
    assert "up to 600 s" in page.text("#progress")
    page.click("#cancel")
    assert page.text("h1") == "Cancelled" and not page["#progress"].is_displayed()

    page.open(LONG_SEARCH + "&view=edit", wait=False)
    page.until(page["#progress"].is_displayed)
    page.press(Keys.ESCAPE)
    assert page.text(".answer") == "unknown"

    page.open(LONG_SEARCH + "&view=why", wait=False)
    page.until(page["#progress"].is_displayed)
    page.open("chase=3&view=why")
    assert "3 rounds" in page.text("h1")


@pytest.mark.parametrize("grade, side", [("easy", 5), ("medium", 7), ("hard", 9)])
def test_a_new_puzzle_has_its_grade(page, grade, side):
    page.open(TWO_WAYS)
    page.click(".choose")
    page.click(f"[data-grade={grade}]")
    page.until(lambda: page.address != TWO_WAYS)
    assert len(moves_of(page.address)) == side - 1
    assert grade != "hard" or explained(page.address)["routes"] == 1


@pytest.mark.parametrize("paper", [(8.27, 11.69), (8.5, 11)], ids=["a4", "letter"])
def test_a_worksheet_is_one_sheet_without_spoilers_and_one_of_answers(page, paper):
    page.open(TWO_WAYS)
    page.click(".choose")
    page.click(".make-worksheet")
    page.until(lambda: page.all(".worksheet"))
    assert "Every gun fires" in page.text(".questions")
    assert not page.all(".questions :is(.ev-route, .ev-reach)") and not page[".key"].is_displayed()
    printed = page.command("Page.printToPDF", paperWidth=paper[0], paperHeight=paper[1])
    assert len(re.findall(rb"/Type /Page\b", base64.b64decode(printed["data"]))) == 2

    page.click(".show-key")
    levels = page.address.removeprefix("worksheet=").split(",")
    assert len(set(levels)) == 6
    for rows, words in zip(levels, page.all(".key .route"), strict=True):
        route = [rows.index("L")]
        for word in words.text.split(", "):
            route.append(route[-1] + ["left", "down", "right"].index(word) - 1)
        evade("umbrella explain --route", ",".join(map(str, route)), text=level(*rows.split("/")))
