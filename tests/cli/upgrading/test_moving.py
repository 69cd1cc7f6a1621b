"""Finding the old folder, and moving its files in."""

import os
import shlex
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from bot.cli.output import Trouble
from bot.cli.upgrading import finding, moving
from bot.settings import load_settings
from bot.store import formats
from bot.store.file import DatabaseTrouble, copying
from tests.cli.upgrading.conftest import BACKUP, SETTINGS, owners_files, unzip
from tests.rig.manager import export
from tests.rig.players.database import DATABASE
from tests.rig.stand_in import ROOT, TOKEN
from tests.rig.systems import WINDOWS
from tests.store.file.mishaps import damage, killed_at_step, with_room_for

WHOLE = [".env", BACKUP, "data/hazard.db", "data/hazard.log"]


def change(database, sql):
    with closing(sqlite3.connect(database)) as db:
        db.executescript(sql)


def test_everything_moves_and_stays_as_private(old, new, record):
    backup = (old.path / BACKUP).read_bytes(), (old.path / BACKUP).stat().st_mtime
    assert moving.move(old) == []
    assert (owners_files(new), sorted(os.listdir(old.path))) == (WHOLE, ["cogs", "launch.py"])  # noqa: PTH208
    assert (export(DATABASE), Path(".env").read_text()) == (record, SETTINGS)
    assert (Path(BACKUP).read_bytes(), Path(BACKUP).stat().st_mtime) == backup
    assert WINDOWS or {Path(name).stat().st_mode & 0o777 for name in WHOLE[:3]} == {0o600}


@pytest.fixture
def kills(old, new, tmp_path):
    """Each step of this leaves the two folders as a move that was killed one call later does."""
    shutil.copytree(games := old.path.parent, before := tmp_path / "before")

    def each_kill():
        for step in count(0, 25 if WINDOWS else 1):  # where a new process takes seconds
            for folder in (old.path, new):
                shutil.rmtree(folder / "data", ignore_errors=True)
                for path in folder.glob(".*"):
                    path.unlink()
            shutil.copytree(before, games, dirs_exist_ok=True)
            if not killed_at_step(step, partial(moving.move, old)):
                return
            yield step

    return each_kill()


def test_a_kill_at_any_step_leaves_one_whole_set_and_the_next_start_goes_on(
    old, new, record, kills
):
    whole_in = set()
    for step in kills:
        whole = new if DATABASE.exists() else old.path
        assert {*WHOLE} <= {*owners_files(whole)}, step
        whole_in.add(whole)
        # Until the note is written nothing has changed, and the folder is offered again.
        if again := moving.unfinished() or next(iter(dict(finding.nearby())), None):
            assert moving.move(again) == [], step
        assert (owners_files(new), owners_files(old.path)) == (WHOLE, []), step
        assert (export(DATABASE), Path(".env").read_text()) == (record, SETTINGS), step
    assert whole_in == {old.path, new}


@pytest.mark.parametrize("has_token", [True, False])
def test_an_old_database_that_was_played_on_after_its_copy_is_not_lost(old, new, has_token):
    moving.NOTE.write_text("It is being moved.")
    copying.fold_wal(old.database)
    shutil.copytree(old.path / "data", "data")
    change(old.database, "UPDATE servers SET season = 2")
    played_on = old.database.read_bytes()
    if not has_token:
        (old.path / ".env").rename(".env")
    assert moving.move(old) == ([] if has_token else [old.database])
    assert (DATABASE if has_token else old.database).read_bytes() == played_on


def test_a_copy_that_comes_out_wrong_removes_nothing(old, new, monkeypatch):
    monkeypatch.setattr(shutil, "copyfile", lambda _, copy: copy.write_text("A failing disk's"))
    with pytest.raises(Trouble, match="came out wrong"):
        moving.move(old)
    assert ({*WHOLE} <= {*owners_files(old.path)}, owners_files(new / "data")) == (True, [])


def test_a_full_disk_leaves_the_old_folder_whole(old, new, record):
    def fails():
        with pytest.raises(Trouble, match="could not be copied here"):
            moving.move(old)

    assert (with_room_for(50_000, fails), DATABASE.exists()) == (0, False)
    assert (moving.move(moving.unfinished()), export(DATABASE)) == ([], record)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (partial(change, sql=f"PRAGMA user_version = {formats.FORMAT + 1}"), "newer format"),
        (lambda database: (change(database, "VACUUM"), damage(database)), "is damaged"),
        (lambda database: shutil.copytree(database.parent, "data"), "never overwritten"),
    ],
)
def test_what_must_not_move_is_refused_with_nothing_changed(old, new, spoil, words):
    spoil(old.database)
    with pytest.raises((Trouble, DatabaseTrouble), match=words):
        moving.move(old)
    assert ({*WHOLE} <= {*owners_files(old.path)}, list(new.glob(".*"))) == (True, [])


def test_this_folders_own_settings_and_backups_are_kept(old, new):
    Path(".env").write_text(ours := "# New\nHAZARD_BACKUPS=\ndiscord_token=a.new.one")
    Path(BACKUP).parent.mkdir(parents=True)
    Path(BACKUP).write_text("Another")
    assert moving.move(old) == [old.path / BACKUP]
    added = f"# In the old folder, DISCORD_TOKEN was '{TOKEN}'\nHAZARD_BACKUPS=30\n"
    assert Path(".env").read_text() == f"{ours}\n{added}"
    assert Path(BACKUP).read_text() == "Another"


@pytest.mark.parametrize("absolute", [False, True])
@pytest.mark.parametrize("place", ["my counters", "../my counters"])
def test_a_database_moves_only_if_it_is_inside_the_old_folder(old, new, record, place, absolute):
    (old.path / "data").rename(data := (old.path / place).resolve())
    setting = f"{data if absolute else place}/hazard.db"
    saved = f"hazard_database={setting}\nHAZARD_BACKUP_FOLDER=../stick"
    (old.path / ".env").write_text(saved, encoding="utf-8")
    assert moving.move(finding.typed(str(old.path))) == []
    now = data if place.startswith("..") else new / place
    settings = load_settings()
    assert (settings.database.resolve(), export(settings.database)) == (now / "hazard.db", record)
    assert (len(list(now.glob("backups/*"))), owners_files(old.path)) == (1, [])
    assert settings.backup_folder == old.path.parent / "stick"


def test_folders_nearby_are_found_in_any_format_with_the_latest_first(old, new, computer):
    first = unzip(computer.home / "Games/hazard-1.0/hazard")
    (first / "data").mkdir()
    change(first / DATABASE, (ROOT / "tests/promises/format-1.sql").read_text(encoding="utf-8"))
    change(first / DATABASE, "UPDATE rounds SET at = 4e9")
    unzip(computer.home / "Games/never started")
    shutil.copytree(first, computer.home / "Far/away")
    [latest, (earlier, played)] = finding.nearby()
    assert (latest, earlier, 0 < played < 4e9) == (((first, first / DATABASE), 4e9), old, True)


def test_a_path_is_understood_however_it_was_typed_or_dragged_in(old, computer):
    path = str(old.path)
    forms = [f" {path}{os.sep} ", f'"{path}"', "../../José's hazard", f"{path}/launch.py"]
    forms += [str(old.database), "& '{}'".format(path.replace("'", "''"))]
    if not WINDOWS:
        escaped = path.replace(" ", "\\ ").replace("'", "\\'")
        forms += [f"{escaped} ", shlex.quote(path), "~/Games/José's hazard", old.path.as_uri()]
    assert [finding.typed(form) for form in forms] == [old] * len(forms)
    assert finding.typed(str(old.path.parent)) == old  # the folder that it was unzipped into


@pytest.mark.parametrize(
    ("words", "said"),
    [("no/where", "no such folder"), (".", "this folder"), ("../../..", "no database")],
)
def test_a_wrong_path_is_told_why(old, words, said):
    with pytest.raises(Trouble, match=said):
        finding.typed(words)
