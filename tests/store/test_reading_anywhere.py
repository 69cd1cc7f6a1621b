"""The file on an owner's machine: an old SQLite, a Windows share, a folder that is read-only."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from bot.store import file
from bot.store.file import copying
from bot.store.file.connecting import uri_of
from tests.cli.test_command_line import failure, hazard

ROOT = Path(__file__).parents[2]

# Root may write anywhere, so it becomes someone else, once it has imported what it needs.
AS_A_READER = """
import encodings.utf_8_sig, os, rich.progress
import bot.cli.backups, bot.connection.causes, bot.cli.records
from bot.cli.commands import app
if os.getuid() == 0:
    os.setuid(65534)
app()
"""


@pytest.mark.parametrize("command", [["run"], ["check"], ["export"], ["backup", "copy.db"]])
def test_an_old_sqlite_gets_one_sentence(command, monkeypatch):
    file.open_for_writing(Path("hazard.db")).close()
    monkeypatch.setenv("DISCORD_TOKEN", "abc")
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:1")  # should it get that far
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    said = failure(hazard(*command, database="hazard.db"))
    assert "needs SQLite 3.37 or later, and this Python has 3.34.1" in said


@pytest.mark.skipif(os.name != "posix", reason="here //host/share is also a local path")
def test_sqlite_accepts_the_address_of_a_windows_share(tmp_path):
    copy = tmp_path / "50% of #1?.db"
    share = PureWindowsPath(f"/{copy}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{uri_of(share)}?mode=rwc", uri=True)):
        assert copy.exists()


@pytest.fixture
async def played(rig):
    """Its rounds are still in the WAL."""
    await rig.start(1, 2)
    await rig.round(1, {2: 10}, 7)
    return rig.path


@pytest.fixture
def folders():
    """One that cannot be written and one that can, both where another user can reach them."""
    if os.name != "posix":
        pytest.skip("uses a folder's mode")
    with TemporaryDirectory() as shelf, TemporaryDirectory() as desk:
        yield Path(shelf), Path(desk)


def as_a_reader(folders, *arguments):
    shelf, desk = folders
    for path in shelf.iterdir():
        path.chmod(0o444)
    shelf.chmod(0o555)
    desk.chmod(0o777)
    before = sorted(shelf.iterdir())
    env = os.environ | {"HAZARD_DATABASE": str(shelf / "hazard.db"), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", AS_A_READER, *arguments]
    done = subprocess.run(command, cwd=desk, env=env, capture_output=True, text=True)
    assert sorted(shelf.iterdir()) == before
    return done.stdout + done.stderr


def test_a_stopped_bots_read_only_folder_is_checked_and_backed_up(played, folders):
    shelf, desk = folders
    copying.back_up(played, shelf / "hazard.db")
    with closing(sqlite3.connect(shelf / "hazard.db")) as db:
        db.execute("PRAGMA journal_mode = WAL")
    assert "is sound" in as_a_reader(folders, "check")
    assert "Backed up" in as_a_reader(folders, "backup", "copy.db")
    assert [path.name for path in desk.iterdir()] == ["copy.db"]
    said = as_a_reader(folders, "backup", shelf / "copy.db")
    assert said.endswith("could not be written (Permission denied).\n")


def test_a_file_that_only_another_user_can_read_gets_a_sentence(folders):
    (closed := folders[1] / "theirs.db").touch(0)
    assert as_a_reader(folders, "restore", closed).startswith(f"This user cannot read {closed}; ")
    assert as_a_reader(folders, "verify", closed).endswith("cannot be read (Permission denied).\n")


def test_a_killed_bots_read_only_folder_is_exported_with_its_last_rounds(played, folders):
    for name in ("hazard.db", "hazard.db-wal"):
        shutil.copy(played.with_name(name), folders[0])
    assert len(json.loads(as_a_reader(folders, "export"))["rounds"]) == 2
