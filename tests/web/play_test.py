"""Playing, by keys, mouse and touch; the course; and the worksheet."""

import base64
import re

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from support.program import ROOT, grids, level, objects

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


def test_the_first_screen_has_the_rules_and_a_restart_on_a_phone(page):
    page.resize(390, 720)
    page.open("")
    assert "dotted lines" in page.text(".pitch")
    for game, rule in [("umbrella", "Every gun fires"), ("chase", "Liola sets a trap")]:
        card = f".home [data-game={game}] "
        page.click(card + ".show-rules")
        assert rule in page.text("dialog")
        page.press(Keys.ESCAPE)
        start = page.text(card + ".news")
        page.click(card + ".move")
        page.until(lambda: page.text(card + ".news") != start)  # noqa: B023
        page.click(card + "[data-action=restart]")
        wait_for(page, start, card + ".news")


def test_a_missed_catch_ends_the_game(page):
    page.open("chase=3")
    for _ in range(6):
        if "Round" not in (shown := page.text(".result")):
            break
        page.all(".move[aria-disabled=false]")[-1].click()
        page.until(lambda: page.text(".result") != shown)  # noqa: B023
    assert page.text(".result") == "You lose" and "missed the catch" in page.text(".message")


def test_the_first_ring_that_is_offered_has_a_move_to_make(page):
    page.open("chase=4")
    page.click(".choose")
    page.click(".tile")
    assert page.text(".result") == "Round 1"


@pytest.mark.parametrize("move", [-1, 1])
def test_a_double_tap_on_the_last_move_presses_nothing_else(page, move):
    page.open("umbrella=OLO/GGG")
    ActionChains(page.browser).double_click(page[f".move[data-move='{move}']"]).perform()
    page.settle()
    assert page.address == "umbrella=OLO/GGG" and page.text(".result") == "You win!"
    page.click(".see-why")
    assert page.address.endswith("why")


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
    page.reload()
    page.click(".choose")
    assert sum(tick.is_displayed() for tick in page.all(".tick")) == 12

    # This is how a win has been stored since 0.2.0.
    key = "evade solved umbrella=" + "/".join(course[0])
    page.run("localStorage.clear(); localStorage.setItem(arguments[0], 'yes')", key)
    page.reload()
    page.click(".choose")
    assert sum(tick.is_displayed() for tick in page.all(".tick")) == 1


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


def test_no_easy_worksheet_holds_a_puzzle_twice_and_a_reload_keeps_the_grade(page):
    page.open("worksheet=LS/OO/PG")
    page.run("let seed = 0; crypto.getRandomValues = () => [seed += 100]")
    Select(page["select"]).select_by_visible_text("Easy")
    sheets = {"worksheet=LS/OO/PG"}
    while len(sheets) < 16:
        page.until(lambda: page.address not in sheets)
        page.settle()
        sheets.add(page.address)
        assert len(set(page.address.removeprefix("worksheet=").split(","))) == 6
        page.click(".renew")
    page.reload()
    assert Select(page["select"]).first_selected_option.text == "Easy"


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
        steps = ",".join(map(str, route))
        [judged] = objects(f"umbrella explain --route {steps}", text=level(*rows.split("/")))
        assert judged["own_route"]["result"] == "wins"
