"""The SVG pictures: well formed, true, and small."""

import math
import re
from xml.etree import ElementTree

import pytest

from support.program import SAMPLE, evade, level, refusal

SVG = "{http://www.w3.org/2000/svg}"


def draw(folder, words, *more, **options):
    evade(words, *more, "-o", folder / "x.svg", "--force", **options)
    picture = ElementTree.parse(folder / "x.svg").getroot()
    assert "var(" not in picture.find(SVG + "style").text
    return picture


def parts(node, style):
    return [part for part in node.iter() if "ev-" + style in part.get("class", "").split()]


def squares(node, style, pattern=r"M([\d.]+) ([\d.]+)"):
    """The squares in which the pieces of the paths of one style begin."""
    data = "".join(path.get("d") for path in parts(node, style))
    return [(int(float(x) // 10), int(float(y) // 10)) for x, y in re.findall(pattern, data)]


def words_in(picture):
    return " ".join(text.text for text in picture.iter(SVG + "text"))


def test_a_win_has_a_panel_a_turn_a_legend_and_a_text_alternative(tmp_path):
    picture = draw(tmp_path, "umbrella draw", SAMPLE)
    assert len(parts(picture, "panel")) == 1 + 6 + 1  # the start first, the whole route last
    assert "FERRET" in picture.find(SVG + "title").text
    assert "route" in picture.find(SVG + "desc").text
    for key in ["gun", "beam", "lava", "grass"]:
        assert key in words_in(picture)


def test_a_loss_ends_with_the_turn_that_loses_it(tmp_path):
    picture = draw(tmp_path, "umbrella draw", text=level("L", "O", "S", "O", "O", "G"))
    assert len(parts(picture, "panel")) == 1 + 1
    assert "gun at (0,2)" in picture.find(SVG + "desc").text


def test_a_square_on_the_beam_is_shown_shot(tmp_path):
    picture = draw(tmp_path, "umbrella draw", text=level("OLOSO", *["OOOOO"] * 3, "PPPPP"))
    before, turn_3 = parts(picture, "panel")[2:4]
    assert (3, 2) in squares(before, "alive")
    assert squares(turn_3, "death") == [(3, 2)]
    assert [square for square in squares(turn_3, "alive") if square[0] == 3] == []


def test_the_old_route_does_not_cross_a_new_beam(tmp_path):
    turn_4 = parts(draw(tmp_path, "umbrella draw", SAMPLE), "panel")[4]
    assert squares(turn_4, "beam") == [(3, 2)]
    assert [row for _, row in squares(turn_4, "route", r"([\d.]+) ([\d.]+)")] == [3, 4]


def test_a_gun_that_fires_off_the_edge_flashes(tmp_path):
    start, turn_1, _ = parts(draw(tmp_path, "umbrella draw", text=level("LS", "GG")), "panel")
    assert squares(start, "flash") == [] and squares(turn_1, "flash") == [(1, 0)]


@pytest.mark.parametrize(("side", "least_pixels"), [(30, 25), (200, 5)])
@pytest.mark.parametrize(("ground", "mark"), [("G", "route"), ("P", "death")])
def test_a_large_level_is_one_overview(side, least_pixels, ground, mark, tmp_path):
    rows = ["L".ljust(side, "O"), *["O" * side] * (side - 2), ground * side]
    picture = draw(tmp_path, "umbrella draw", text=level(*rows))
    [overview] = parts(picture, "panel")
    assert parts(overview, mark) and parts(overview, "reach")
    for size in [picture.get("width"), picture.get("height")]:
        assert side * least_pixels <= int(size) <= 1400


@pytest.mark.parametrize("flags", ["-n 1", "-n 2", "-n 5", "--cells 7", "--cells 2 --traps 0,1"])
def test_any_ring_is_drawn(flags, tmp_path):
    picture = draw(tmp_path, "chase draw " + flags)
    assert parts(picture, "panel") and "Liola" in words_in(picture)
    assert "nan" not in (tmp_path / "x.svg").read_text()


@pytest.mark.parametrize("flags", ["-n 4", "-n 60", "-n 200", "--cells 99 --eastred 1"])
def test_each_number_is_beside_its_own_cell_and_under_no_trap(flags, tmp_path):
    end = parts(draw(tmp_path, "chase draw " + flags), "panel")[-1]
    cells = [
        (float(cell.get("x")) + 4.4, float(cell.get("y")) + 4.4) for cell in parts(end, "cell")
    ]
    numbers = [number for number in parts(end, "number") if number.text.isdigit()]
    assert {int(number.text) for number in numbers} == set(range(len(cells)))
    for number in numbers:
        size = float(number.get("font-size"))
        middle = float(number.get("x")), float(number.get("y")) - 0.36 * size
        nearest = min(cells, key=lambda cell: math.dist(cell, middle))  # noqa: B023
        assert nearest == cells[int(number.text)]
        assert 4.4 + size / 2 < math.dist(nearest, middle) < 10 + 2 * size


def test_the_gap_shrinks_from_panel_to_panel(tmp_path):
    words = words_in(draw(tmp_path, "chase draw -n 4"))
    assert re.findall(r": (gap \d|caught)", words) == [
        *(f"gap {n}" for n in range(6, 1, -1)),
        "caught",
    ]


def test_a_files_name_stays_text(tmp_path):
    file = tmp_path / "<b a='1'>&amp;\"\x07\uffff\udcff.in"
    file.write_text(level("L", "G"))
    assert "<b a='1'>&amp;\"" in draw(tmp_path, "umbrella draw", file).find(SVG + "title").text


@pytest.mark.parametrize("ending", ["svg", "html"])
def test_judge_size_drawings_are_under_200_kilobytes(ending, tmp_path):
    crowded = level("OOOOLOOOO", *["SSSOOOSSS"] * 7, "GPGPGPGPG")
    evade(f"umbrella draw --beams U-D -o level.{ending}", text=crowded, cwd=tmp_path)
    evade(f"chase draw -n 10 -o ring.{ending}", cwd=tmp_path)
    assert [file.stat().st_size < 200_000 for file in tmp_path.iterdir()] == [True, True]


def test_another_ending_is_refused(tmp_path):
    assert ".svg" in refusal("chase draw -n 3 -o x.png", cwd=tmp_path)
