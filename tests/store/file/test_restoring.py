"""`hazard restore` leaves a whole database, whatever happens, and loses neither of the two."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.store import file
from bot.store.erasing.carrying import carry_over
from bot.store.file import DatabaseTrouble, copying, folder, restoring
from tests.cli.test_command_line import failure, hazard
from tests.rig.manager import export, open_manager, problems
from tests.rig.systems import WINDOWS
from tests.store.file.mishaps import DAMAGES, killed_at_step, with_room_for

DATABASE, BACKUP = Path("data/hazard.db"), Path("monday.db")


def as_it_was_killed():
    shutil.rmtree("data", ignore_errors=True)
    shutil.copytree("killed", "data")


@pytest.fixture
async def records(played):
    """Of a backup, and of a killed bot's database that has one more round, in its WAL."""
    copying.back_up(played, BACKUP)
    Path("killed").mkdir()
    async with open_manager(played, first_interaction=1000) as rig:
        await rig.round(1, {2: 10}, 7)
        for name in ("hazard.db", "hazard.db-wal", "hazard.db-shm"):
            shutil.copy(name, "killed")
    as_it_was_killed()
    assert export(BACKUP) != export(played)
    return SimpleNamespace(then=export(BACKUP), now=export(played))


def test_the_backup_takes_the_place_and_no_old_wal_undoes_that(records):
    said = hazard("restore", BACKUP)
    [kept] = folder.copies(DATABASE)
    assert (said.exit_code, str(kept.path) in said.stdout) == (0, True)
    assert "Warning" not in said.stdout
    assert not Path("data/hazard.db-wal").exists()
    file.open_for_writing(DATABASE).close()
    assert (export(DATABASE), export(kept.path)) == (records.then, records.now)


def test_a_restore_is_undone_by_another_which_overwrites_no_copy(records):
    hazard("restore", BACKUP)
    hazard("restore", folder.copies(DATABASE)[0].path)
    assert export(DATABASE) == records.now
    assert [export(copy.path) for copy in folder.copies(DATABASE)] == [records.now, records.then]


async def test_it_refuses_while_the_bot_runs(records):
    async with open_manager(DATABASE):
        assert "in use by another Hazard bot" in failure(hazard("restore", BACKUP))
    assert export(DATABASE) == records.now


def test_it_refuses_while_another_program_has_the_database_open(records, monkeypatch):
    monkeypatch.setattr(file.connecting, "BUSY_SECONDS", 0.01)
    with file.reading(DATABASE):
        assert "locked by another program" in failure(hazard("restore", BACKUP))
    assert export(DATABASE) == records.now


def of_a_newer_format(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def of_another_program(version):
    def replace(path):
        path.unlink()
        with closing(sqlite3.connect(path)) as db:
            db.executescript(f"CREATE TABLE players (name); PRAGMA user_version = {version}")

    return replace


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        *((spoil, "monday.db is damaged") for spoil in DAMAGES),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "monday.db is damaged"),
        (lambda path: path.write_text("Not a database. " * 99), "monday.db is damaged"),
        (lambda path: path.write_bytes(b""), "monday.db is empty"),
        (of_a_newer_format, "newer format"),
        *((of_another_program(n), "belongs to some other program") for n in (0, 1, 3, 99)),
    ],
)
def test_a_backup_that_cannot_be_used_changes_nothing(records, spoil, words):
    spoil(BACKUP)
    said = failure(hazard("restore", BACKUP))
    assert (words in said, "choose another backup" in said) == (True, True)
    assert (export(DATABASE), folder.unfinished(DATABASE)) == (records.now, [])


@pytest.mark.parametrize("given", [[], ["tuesday.db"]])
def test_with_no_such_file_it_lists_the_backups(records, given):
    assert "There are no backups in" in failure(hazard("restore", *given))
    copying.back_up(BACKUP, old := folder.path_for(DATABASE, date(2027, 5, 1)))
    (spoilt := folder.path_for(DATABASE, date(2999, 5, 1))).touch()
    copying.back_up(DATABASE, new := folder.unused_path_for(DATABASE, "rescued"))
    said = hazard("restore", *given)
    assert said.exit_code == 1
    assert [line.split() for line in said.stderr.splitlines()[1:]] == [
        ["date", "players", "rounds", "file"],
        ["undated", "2", "2", str(new)],
        ["2999-05-01", "unreadable", str(spoilt)],
        ["2027-05-01", "2", "1", str(old)],
    ]


@pytest.mark.parametrize(
    "spoil", [*DAMAGES, of_a_newer_format, lambda path: path.write_text("Not a database. " * 99)]
)
def test_an_unreadable_database_is_replaced_and_kept_as_it_was(records, spoil):
    copying.fold_wal(DATABASE)
    spoil(DATABASE)
    before = DATABASE.read_bytes()
    assert hazard("restore", BACKUP).exit_code == 0
    [kept] = folder.copies(DATABASE)
    assert (export(DATABASE), kept.path.read_bytes()) == (records.then, before)


@pytest.mark.parametrize("lose", [DATABASE.unlink, lambda: shutil.rmtree("data")])
def test_a_database_that_has_gone_is_put_back(records, lose):
    lose()
    BACKUP.chmod(0o777)  # as on a memory stick
    assert hazard("restore", BACKUP).exit_code == 0
    assert WINDOWS or DATABASE.stat().st_mode & 0o777 == 0o600
    assert (export(DATABASE), problems(DATABASE)) == (records.then, [])


def test_a_full_disk_leaves_the_database_as_it_was(records):
    def fails():
        with pytest.raises(DatabaseTrouble, match="full"):
            restoring.restore(DATABASE, BACKUP, carry_over)

    assert with_room_for(BACKUP.stat().st_size // 2, fails) == 0
    assert (export(DATABASE), folder.unfinished(DATABASE)) == (records.now, [])


@pytest.mark.timeout(1800)  # Windows has no fork, so each step starts a Python
def test_a_kill_at_any_step_leaves_one_database_or_the_other_whole(records):
    restored = set()
    for step in count():
        as_it_was_killed()
        if not killed_at_step(step, partial(restoring.restore, DATABASE, BACKUP, carry_over)):
            break
        file.open_for_writing(DATABASE).close()  # as the next start would
        record = export(DATABASE)
        assert (record in (records.then, records.now), problems(DATABASE)) == (True, [])
        if record == records.then:
            assert [export(copy.path) for copy in folder.copies(DATABASE)] == [records.now]
        restored.add(record == records.then)
    assert (restored, export(BACKUP)) == ({True, False}, records.then)
