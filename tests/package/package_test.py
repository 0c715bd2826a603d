"""What a problem package holds: its statement, tests, validator and submissions."""

import base64
import difflib
import itertools
import re
import uuid
import zlib
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from support.program import MISTAKES, ROOT, evade, grids, level, right_answers, run, student_program


@dataclass
class Package:
    game: str
    flags: str
    folder: Path

    def __post_init__(self):
        self.export(self.folder)

    def export(self, path):
        evade(f"{self.game} export package --seed 1 {self.flags} -o", path)

    def read(self, name):
        return (self.folder / name).read_text()

    def tests(self):
        files = sorted(self.folder.glob("data/*/*.in"))
        return [(file.read_text(), file.with_suffix(".ans").read_text()) for file in files]

    def statements(self):
        names = ["problem_statement/problem.en.tex", "problem.html"]
        return [" ".join(self.read(name).split()) for name in names]

    def wrong(self):
        return {file.stem: file for file in self.folder.glob("submissions/wrong_answer/*")}

    def files_failed(self, program):
        return sum(run(program, text=text).stdout != answers for text, answers in self.tests())


def compiled(source, folder, *flags):
    run("g++", "-std=c++11", "-Wall", "-Werror", *flags, source, "-o", folder / source.stem)
    return folder / source.stem


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    return {
        "umbrella": Package("umbrella", "", folder / "umbrella"),
        "chase": Package("chase", "", folder / "chase"),
        "variant": Package("umbrella", "--beams LD-RU --max-side 12", folder / "variant"),
    }


@pytest.fixture(params=["umbrella", "chase", "variant"])
def package(request, packages):
    return packages[request.param]


def test_settings(package):
    settings = yaml.safe_load(package.read("problem.yaml"))
    assert set(settings) == {"name", "uuid", "source", "license", "limits", "validator_flags"}
    assert uuid.UUID(settings["uuid"]).version == 4
    assert (settings["license"], settings["validator_flags"]) == ("unknown", "case_sensitive")
    assert settings["limits"] == {"memory": 256}
    assert package.read("domjudge-problem.ini") == "timelimit = 1\n"


def test_a_variant_is_another_problem(packages):
    assert len({yaml.safe_load(p.read("problem.yaml"))["uuid"] for p in packages.values()}) == 3


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("umbrella", ["no shot follows the landing", "up, right, down, left", "the only grass"]),
        ("chase", ["either player lands", "the ring has 4 cells"]),
        ("variant", ["left, down, hold fire, right, up", "12", "Data set 3 is"]),
    ],
)
def test_both_statements_settle_the_open_points_and_explain_the_sample(packages, name, points):
    latex, html = packages[name].statements()
    assert latex.startswith("\\problemname{") and not set(latex) & set("<>&")
    for point, statement in itertools.product(points, [latex, re.sub("<img.*?>", "", html)]):
        assert point in statement


def test_the_notes_give_the_samples_own_answers(packages):
    for name in ["umbrella", "variant"]:
        told = re.findall(r"Data set \d is <code>(\w+)", packages[name].read("problem.html"))
        assert told == packages[name].read("data/sample/sample.ans").split()


def test_both_statements_show_the_figure(package):
    png = (package.folder / "problem_statement/figure.png").read_bytes()
    assert png.startswith(b"\x89PNG\r\n\x1a\n")
    width, height = int.from_bytes(png[16:20], "big"), int.from_bytes(png[20:24], "big")
    pixels = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])
    assert len(pixels) == (3 * width + 1) * height and len(set(pixels)) > 100
    latex, html = package.statements()
    assert "\\includegraphics[width=\\textwidth]{figure.png}" in latex
    assert f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}"' in html


def test_every_file_is_legal_answered_and_described(package):
    assert len(list(package.folder.glob("data/sample/*.in"))) == 1
    for file in package.folder.glob("data/*/*.in"):
        evade(f"{package.game} validate {package.flags}", file)
        assert file.with_suffix(".desc").read_text().count("\n") == 1
        if package.flags:
            answers = evade("umbrella solve --beams LD-RU", file).stdout
        else:
            answers = right_answers(package.game, file.read_text())
        assert file.with_suffix(".ans").read_text() == answers


def test_the_edges_of_the_limits_are_covered(package):
    texts = [text for text, _ in package.tests()]
    if package.game == "chase":
        assert {"1", "1000"} <= {text.split()[0] for text in texts}
        assert {"1", "2", "100000"} <= {n for text in texts for n in text.split()[1:]}
        return
    assert {1, 100} <= {len(grids(text)) for text in texts}
    sizes = {(len(grid[0]), len(grid)) for text in texts for grid in grids(text)}
    side = 12 if package.flags else 9
    assert {(1, 2), (1, side), (side, 2), (side, side)} <= sizes
    assert package.flags or len(sizes) == 9 * 8


def broken_copies(text):
    yield from [text + "\n", text + text, text.replace("\n", "\r\n"), "\ufeff" + text, text.lower()]
    for at in range(len(text)):
        yield text[:at]
        yield text[:at] + text[at + 1 :]
        yield text[:at] + "0 S\n+\0"[at % 6] + text[at:]
        yield text[:at] + "LGS0P"[at % 5] + text[at + 1 :]


def files_at_the_limits(game):
    if game == "chase":
        yield from (
            f"1\n{n}\n" for n in [-1, 0, 1, "01", "+1", 100_000, 100_001, 2**32 + 1, 10**30]
        )
        yield from (f"{count}\n" + "7\n" * count for count in [0, 1000, 1001])
        return
    yield from (level("L", "G") * count + "ENDOFINPUT\n" for count in [0, 100, 101])
    for columns, rows in itertools.product([1, 9, 10, 12, 13], [1, 2, 9, 10, 12, 13]):
        yield level("L".ljust(columns, "S"), *["O" * columns] * (rows - 1)) + "ENDOFINPUT\n"


def test_the_validator_says_what_validate_says(package, tmp_path):
    validator = compiled(package.folder / "input_validators/validate.cpp", tmp_path, "-Wextra")
    for text, _ in package.tests():
        run(validator, text=text, status=42)
    texts = list(files_at_the_limits(package.game))
    if not package.flags:
        texts += broken_copies(package.read("data/sample/sample.in"))
        texts += [f.read_text(errors="replace") for f in ROOT.glob(f"tests/fuzz/{package.game}/*")]
    for text in texts:
        ours = evade(f"{package.game} validate {package.flags}", text=text, status=None)
        assert run(validator, text=text, status=None).returncode == 42 + ours.returncode, text


def test_each_submission_gets_its_verdict(package, tmp_path):
    [accepted] = package.folder.glob("submissions/accepted/*")
    assert accepted.read_text() == evade(f"{package.game} export submission {package.flags}").stdout
    assert package.files_failed(compiled(accepted, tmp_path)) == 0
    expected = MISTAKES[package.game] + (["original-cycle"] if package.flags else [])
    assert sorted(package.wrong()) == sorted(expected)
    for name, source in package.wrong().items():
        assert package.files_failed(compiled(source, tmp_path)) >= 3, name
        changes = difflib.ndiff(*(file.read_text().splitlines() for file in [accepted, source]))
        marks = [line[0] for line in changes if not line.startswith("+ //")]
        assert 1 <= max(marks.count("+"), marks.count("-")) <= 2, name


@pytest.mark.parametrize("game", MISTAKES)
def test_students_own_mistakes_are_caught_three_times(packages, game, tmp_path):
    for mistake in MISTAKES[game]:
        assert packages[game].files_failed(student_program(tmp_path, game, mistake)) >= 3, mistake


@pytest.mark.parametrize("kept", [16, 30])
def test_a_solver_that_keeps_only_the_first_guns_fails(packages, kept):
    def fails(text, answers):
        levels = ["/".join(grid).replace("S", "s", kept).replace("S", "O") for grid in grids(text)]
        thinned = "".join(level(*rows.upper().split("/")) for rows in levels)
        return evade("umbrella solve", text=thinned).stdout != answers

    assert sum(fails(*test) for test in packages["umbrella"].tests()) >= 2


def test_just_the_mistakes_that_a_variant_cannot_show_are_left_out(packages, tmp_path):
    small = Package("umbrella", "--beams U --max-side 3", tmp_path / "small")
    every_level = "".join(
        level(*map("".join, rows))
        for columns, middle in itertools.product([1, 2, 3], [0, 1])
        for rows in itertools.product(
            *(itertools.product(row, repeat=columns) for row in ["LOS", *["OS"] * middle, "OGP"])
        )
        if rows[0].count("L") == 1
    )
    answers = evade("umbrella solve --beams U", text=every_level).stdout
    left_out = set(MISTAKES["umbrella"]) - set(small.wrong())
    assert {"beams-stop", "beams-early", "counter-clockwise"} <= left_out
    for name in left_out:
        source = tmp_path / f"{name}.cpp"
        source.write_text(packages["umbrella"].wrong()[name].read_text().replace("URDL", "U"))
        assert run(compiled(source, tmp_path), text=every_level).stdout == answers, name
    for name, source in small.wrong().items():
        assert small.files_failed(compiled(source, tmp_path)) >= 3, name


def test_the_largest_variant(tmp_path):
    large = Package("umbrella", "--beams RRDU --max-side 100", tmp_path / "large")
    validator = compiled(large.folder / "input_validators/validate.cpp", tmp_path)
    for text, _ in large.tests():
        run(validator, text=text, status=42)
    assert any(text.count("START 100 100\n") == 100 for text, _ in large.tests())
    accepted = large.folder / "submissions/accepted/evade.cpp"
    assert large.files_failed(compiled(accepted, tmp_path, "-O2")) == 0


def test_the_fps_file_holds_the_same_problem(package, tmp_path):
    package.export(tmp_path / "My problem.xml")
    root = ElementTree.parse(tmp_path / "My problem.xml").getroot()
    assert (root.tag, root.attrib) == ("fps", {"version": "1.2"})
    assert len(root.findtext("item/source").split()) == 1
    [item] = root
    assert item.findtext("title") == yaml.safe_load(package.read("problem.yaml"))["name"]
    assert item.findtext("time_limit[@unit='s']") == "1"
    assert item.findtext("memory_limit[@unit='mb']") == "256"

    tests = package.tests()
    for prefix, pairs in [("sample_", tests[:1]), ("test_", tests)]:
        found = [(part.tag, part.text) for part in item if part.tag.startswith(prefix)]
        tags = [prefix + "input", prefix + "output"]
        assert found == [part for pair in pairs for part in zip(tags, pair, strict=True)]
    solution = item.findtext("solution[@language='C++']")
    assert solution == package.read("submissions/accepted/evade.cpp")

    # Each importer replaces the picture's name in the description; Hydro only the first mention.
    name, picture = item.findtext("img/src"), item.findtext("img/base64")
    assert name.endswith(".png") and item.findtext("description").count(name) == 1
    page = package.statements()[1].replace("data:image/png;base64," + picture, name)
    for part in ["description", "input", "output", "hint"]:
        assert item.findtext(part).startswith("<p>") and item.findtext(part).strip() in page
