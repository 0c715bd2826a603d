"""The docs' examples, pictures and links, held to the program."""

import os
import re
import shutil
import subprocess
import textwrap

import pytest

from support.program import BUILD, ROOT, commands_under, help_of, run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", page.read_text(), re.M | re.S)
    return [textwrap.dedent(block) for block in found]


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pages_with("console")
def test_commands_print_what_is_shown(page, tmp_path):
    for name in ["docs", "examples", "judge"]:
        shutil.copytree(ROOT / name, tmp_path / name)
    variables = {**os.environ, "PATH": f"{BUILD}/bin:{os.environ['PATH']}"}
    options = {"cwd": tmp_path, "env": variables, "stderr": subprocess.STDOUT, "status": None}
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, shown = example.split("\n", 1)
        printed = run("bash", "-c", command, **options).stdout
        pattern = ".*".join(map(re.escape, shown.split("...")))
        assert re.fullmatch(pattern, printed, re.S), f"{command}\n{printed}"
    for picture in ROOT.glob("docs/images/*"):
        assert (tmp_path / picture.relative_to(ROOT)).read_bytes() == picture.read_bytes()


@pages_with("cpp")
def test_code_compiles_and_holds(page, tmp_path):
    for code in blocks(page, "cpp"):
        (tmp_path / "example.cpp").write_text(code)
        library = ["-I", ROOT / "include", BUILD / "src/libevade.a", "-pthread"]
        run("g++", "-std=c++20", "example.cpp", *library, cwd=tmp_path)
        run(tmp_path / "a.out")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        if path.startswith("https://"):
            continue
        target = (page.parent / (path or page.name)).read_text(errors="replace")
        headings = re.findall(r"^#+ (.*)", target.lower(), re.M)
        anchors = [re.sub(r"[^-\w ]", "", heading).replace(" ", "-") for heading in headings]
        assert not anchor or anchor in anchors
    for path in re.findall(
        r"`((?:src|include|tests|web|judge|cmake|examples|scripts)/[-\w/.]*)", page.read_text()
    ):
        assert (ROOT / path).exists()


def test_every_flag_is_in_the_manual_and_the_manual_page():
    helps = "".join(map(help_of, commands_under("")))
    flags = set(re.findall(r"^  (-[-\w]+)", helps, re.M)) - {"-h", "--version"}
    assert len(flags) > 25
    manual = "".join(page.read_text() for page in PAGES)
    for text in [manual, (ROOT / "docs/evade.1").read_text().replace("\\-", "-")]:
        assert flags <= set(re.findall(r"-[-\w]+", text))
