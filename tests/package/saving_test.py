"""How `export` writes its files: whole, with their modes, and never among stale ones."""

import subprocess

import pytest

from support.program import EVADE, GAMES, evade, refusal

CHASE = "chase export package --seed 1 -o"


def contents(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


@pytest.mark.parametrize("game", GAMES)
def test_one_seed_gives_one_package_and_force_deletes_nothing(game, tmp_path):
    command = game + " export package --seed 1 -o"
    evade(command, f"{tmp_path}/new/first/")
    again = tmp_path / "again"
    mine = ["notes.txt", "data/testdata.yaml", "submissions/wrong_answer/mine.cpp"]
    for name in mine:
        (again / name).parent.mkdir(parents=True, exist_ok=True)
        (again / name).write_text("mine")
    assert "not empty" in refusal(command, again)
    evade(command, again, "--force")
    assert contents(again) == contents(tmp_path / "new/first") | dict.fromkeys(mine, b"mine")


def test_force_refuses_to_leave_stale_tests_and_names_them(tmp_path):
    folder = tmp_path / "problem"
    evade("umbrella export package --seed 1 -o", folder)
    evade("umbrella export package --seed 2 --force -o", folder)
    (folder / "data/sample/old.ans").write_text("FERRET\n")
    before = contents(folder)
    message = refusal("umbrella export package --seed 1 --beams U --force -o", folder)
    assert contents(folder) == before
    assert "data/sample/old.*" in message and "wrong_answer/beams-early.cpp" in message
    assert "01-smallest" not in message
    for pattern in message.split(": ")[-1].split():
        for file in folder.glob(pattern):
            file.unlink()
    evade("umbrella export package --seed 1 --beams U --force -o", folder)
    evade("umbrella export package --seed 1 --beams U -o", tmp_path / "fresh")
    assert contents(folder) == contents(tmp_path / "fresh")


@pytest.mark.parametrize("mode", [0o600, 0o666, 0o750])
def test_force_keeps_a_files_mode(mode, tmp_path):
    for command, target, name in [
        ("chase export submission -o", "a.cpp", "a.cpp"),
        (CHASE, "a.xml", "a.xml"),
        (CHASE, "a", "a/data/secret/01-smallest.ans"),
    ]:
        evade(command, tmp_path / target, umask=0o027)
        file = tmp_path / name
        assert file.stat().st_mode & 0o777 == 0o640
        file.write_text("old")
        file.chmod(mode)
        evade(command, tmp_path / target, "--force", umask=0o027)
        assert file.stat().st_mode & 0o777 == mode and file.read_text() != "old"


@pytest.mark.parametrize("exists", [False, True])
def test_a_killed_export_leaves_only_whole_files(exists, tmp_path):
    evade(CHASE, tmp_path / "whole")
    whole = contents(tmp_path / "whole")
    for attempt in range(20):
        folder = tmp_path / str(attempt)
        if exists:
            folder.mkdir()
        with subprocess.Popen([EVADE, *CHASE.split(), folder]) as export:
            while export.poll() is None and not (folder / "problem.yaml").exists():
                pass
            export.kill()
        left = {name: text for name, text in contents(folder).items() if ".evade-" not in name}
        assert left and left.items() <= whole.items()
        assert exists or left == whole


def test_only_force_replaces_an_fps_file(tmp_path):
    (tmp_path / "a.XML").write_text("mine")
    assert "--force" in refusal("chase export package -o", tmp_path / "a.XML")
    assert contents(tmp_path) == {"a.XML": b"mine"}


@pytest.mark.parametrize("name", ["My", "a-b", "a_b", "a.zip", "é"])
def test_a_bad_folder_name_is_refused(name, tmp_path):
    assert "a-z and 0-9" in refusal("chase export package -o", tmp_path / name)
    assert list(tmp_path.iterdir()) == []
