"""A day's copy is sound before it has its name, and before any older one goes."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from threading import Event

import pytest

from bot.store import file
from bot.store.file import copying, daily, folder
from tests.cli.test_command_line import failure, hazard
from tests.rig.manager import export, problems
from tests.rig.systems import needs_modes, needs_windows_locks
from tests.store.file.mishaps import DAMAGES, damage, killed_at_step, with_room_for

MAY_DAY = date(2027, 5, 1)


def on_day(n):
    return MAY_DAY + timedelta(days=n - 1)


def names():
    return sorted(path.name for path in Path("backups").iterdir())


def test_each_day_has_one_copy_which_goes_after_so_many_days(played):
    for day in (1, 2, 2, 3, 4, 5):
        assert daily.back_up(played, on_day(day), days=2)
    assert names() == ["hazard-2027-05-03.db", "hazard-2027-05-04.db", "hazard-2027-05-05.db"]
    assert export(Path("backups", names()[-1])) == export(played)


def test_a_copy_with_no_server_from_before_a_restore_replaces_no_real_one(played):
    Path("backups").mkdir()
    file.open_for_writing(today := Path("backups/hazard-2027-05-20.db")).close()
    assert daily.back_up(played, on_day(20), days=2)
    assert export(today) == export(played)


def test_of_a_days_copies_from_upgrades_that_of_the_latest_format_is_the_newest(played):
    Path("backups").mkdir()
    for name in ("format-2", "format-1-2", "format-1"):
        Path(f"backups/hazard-2027-05-01-{name}.db").touch()
    assert [copy.occasion for copy in folder.copies(played)] == ["format-1", "format-1", "format-2"]


def test_the_bots_other_copies_go_too_and_nobody_elses(played):
    ours = ["format-2.db", "before-restore-2.db", "before-prune.db", "unreadable.db"]
    ours += ["unreadable.db-wal"]
    theirs = ["hazard-2020-01-01-mine.db", "hazard-2020-01-01.db.gz", "hazard-2020-13-45.db"]
    theirs += ["hazard-1-2020-01-01.db", "hazard.db", "notes.partial", "other-2020-01-01.db"]
    Path("backups").mkdir()
    for name in [*theirs, *(f"hazard-2020-01-01-{each}" for each in ours)]:
        Path("backups", name).write_text("Old.")
    daily.back_up(played, MAY_DAY, days=7)
    assert names() == sorted([*theirs, "hazard-2027-05-01.db"])


@pytest.mark.parametrize("spoil", DAMAGES)
def test_a_damaged_database_gets_no_copy_and_the_last_sound_one_stays(played, errors, spoil):
    for day in (1, 2, 3):
        daily.back_up(played, on_day(day), days=7)
    spoil(played)
    spoil(Path("backups/hazard-2027-05-03.db"))
    assert not daily.back_up(played, on_day(30), days=7)
    assert names() == ["hazard-2027-05-02.db", "hazard-2027-05-03.db"]
    assert f"No backup: The database {played} is damaged" in errors.pop()


def test_an_emptied_copy_replaces_no_older_one(played):
    daily.back_up(played, MAY_DAY, days=7)
    folder.path_for(played, on_day(30)).touch()
    daily.back_up(played, on_day(30), days=7)
    assert "hazard-2027-05-01.db" in names()


@needs_windows_locks
@pytest.mark.parametrize("name", ["hazard-2027-04-30.db", "hazard-2027-04-30.db.partial"])
def test_an_old_file_that_another_program_has_open_holds_up_nothing_else(played, caplog, name):
    daily.back_up(played, MAY_DAY, days=7)
    with Path("backups", name).open("wb"):
        assert daily.back_up(played, on_day(30), days=7)
    assert names() == [name, "hazard-2027-05-30.db"]
    assert f"{name} could not be deleted" in caplog.text
    daily.back_up(played, on_day(31), days=7)
    assert names() == ["hazard-2027-05-30.db", "hazard-2027-05-31.db"]


def test_a_copy_that_would_leave_the_disk_short_is_skipped(played, monkeypatch, caplog):
    daily.back_up(played, MAY_DAY, days=7)
    monkeypatch.setattr(daily, "SPARE_BYTES", 10**18)
    assert not daily.back_up(played, on_day(30), days=7)
    assert (names(), "leave the disk short" in caplog.text) == (["hazard-2027-05-01.db"], True)


def test_a_disk_that_fills_during_a_copy_leaves_the_last_one(played):
    def fails():
        assert not daily.back_up(played, on_day(30), days=7)

    daily.back_up(played, MAY_DAY, days=7)
    assert with_room_for(played.stat().st_size // 2, fails) == 0
    assert (names(), problems(Path("backups", *names()))) == (["hazard-2027-05-01.db"], [])


def test_a_full_disk_is_named_by_its_folder(played, monkeypatch):
    def connect(path, mode):
        db = roomy(path, mode)
        if path.name.endswith(folder.PARTIAL):
            db.execute("PRAGMA max_page_count = 2").fetchall()  # SQLite's error for a full disk
        return db

    roomy = copying.connect
    monkeypatch.setattr(copying, "connect", connect)
    said = failure(hazard("backup", "copy.db", database=played))
    assert f"{played} cannot be copied into {Path.cwd()}, because that disk is full" in said
    assert list(Path().glob("copy*")) == []


@pytest.mark.timeout(1800)  # Windows has no fork, so each step starts a Python
def test_a_kill_at_any_step_leaves_a_sound_copy_and_the_next_run_tidies_up(played):
    record, left = export(played), set()
    for step in count():
        shutil.rmtree("backups", ignore_errors=True)
        daily.back_up(played, MAY_DAY, days=7)
        if not killed_at_step(step, partial(daily.back_up, played, on_day(30), days=7)):
            break
        copies = folder.copies(played)
        assert copies
        assert all(export(copy.path) == record for copy in copies)
        left.add(tuple(names()))
        daily.back_up(played, on_day(31), days=0)
        assert names() == ["hazard-2027-05-31.db"]
    assert ("hazard-2027-05-01.db", "hazard-2027-05-30.db.partial") in left
    assert ("hazard-2027-05-01.db", "hazard-2027-05-30.db") in left


def test_a_bot_that_is_stopping_abandons_its_copy(played):
    (stop := Event()).set()
    assert (daily.back_up(played, MAY_DAY, 7, stop), names()) == (False, [])


def test_moves_during_a_copy_neither_restart_it_nor_get_into_it(played, monkeypatch):
    monkeypatch.setattr(copying, "_PAGES_AT_ONCE", 1)
    moves = count(100)

    class Playing(Event):
        def is_set(self):
            bot.execute("INSERT INTO servers (server) VALUES (?)", (server := next(moves),))
            return server > 1000

    record = export(played)
    with closing(file.open_for_writing(played)) as bot:
        copying.back_up(played, Path("copy.db"), Playing())
    with closing(sqlite3.connect("copy.db")) as db:
        assert db.execute("SELECT server FROM servers").fetchall() == [(1,)]
    assert (export(Path("copy.db")), next(moves) > 110) == (record, True)


def test_backing_up_a_damaged_database_by_hand_fails_and_names_the_damage(played):
    damage(played)
    said = failure(hazard("backup", "copy.db", database=played))
    assert f"{played} is damaged" in said
    assert ("`hazard restore`" in said, list(Path().glob("copy*"))) == (True, [])


@needs_modes
@pytest.mark.parametrize("mode", [None, 0o640])
def test_a_new_database_is_its_owners_alone_and_no_copy_is_more_open(played, mode):
    if mode:
        played.chmod(mode)
    hazard("backup", "copy.db", database=played)
    daily.back_up(played, MAY_DAY, days=7)
    for path in (played, Path("copy.db"), Path("backups", *names())):
        assert path.stat().st_mode & 0o777 & ~(mode or 0o600) == 0


def test_the_copies_of_earlier_upgrades_are_moved_in_and_given_their_days(played):
    for name in ("hazard.db.format-1.bak", "hazard.db.mine.bak", "other.db.format-1.bak"):
        shutil.copy(played, name)
    [moved] = folder.gather_old_copies(played)
    assert (moved.name, len(list(Path().glob("*.bak")))) == ("hazard-undated-format-1.db", 2)
    for day, is_kept in ((1, True), (8, True), (9, False)):
        daily.back_up(played, on_day(day), days=7)
        assert ("hazard-2027-05-01-format-1.db" in names()) == is_kept


def test_renaming_overwrites_no_copy_and_takes_a_damaged_ones_wal_along(played):
    Path("backups").mkdir()
    before = ["2027-05-01-unreadable.db", "undated-unreadable.db", "undated-unreadable.db-wal"]
    for name in [*before, "2028-01-01.db", "2029-01-01.db"]:
        Path("backups", f"hazard-{name}").write_text(name)
    daily.give_dates(played, MAY_DAY)
    assert {
        name.removeprefix("hazard-2027-05-01-"): Path("backups", name).read_text()
        for name in names()
    } == {
        "misdated.db": "2028-01-01.db",
        "misdated-2.db": "2029-01-01.db",
        "unreadable.db": "2027-05-01-unreadable.db",
        "unreadable-2.db": "undated-unreadable.db",
        "unreadable-2.db-wal": "undated-unreadable.db-wal",
    }


def test_the_order_of_copies_owes_nothing_to_the_computers_clock(played):
    order = ["2027-04-30-rescued", "2027-05-01-misdated", "2027-05-01", "2027-05-01-format-2"]
    order += ["2027-05-01-rescued-9", "2027-05-01-rescued-10", "2028-01-01", "undated-rescued"]
    Path("backups").mkdir()
    for written, name in enumerate(reversed(order)):
        (path := Path("backups", f"hazard-{name}.db")).touch()
        os.utime(path, (written * 10, written * 10))
    assert [copy.path.stem.removeprefix("hazard-") for copy in folder.copies(played)] == order


def test_a_database_with_no_server_ages_nothing_in_the_second_folder(played):
    (stick := Path("stick")).mkdir()
    daily.back_up(played, MAY_DAY, days=7, second=stick)
    with file.writing(new := Path("new/hazard.db")):
        pass
    for database, left in ((new, "hazard-2027-05-01.db"), (played, "hazard-2027-05-30.db")):
        assert daily.back_up(database, on_day(30), days=7, second=stick)
        assert [path.name for path in stick.iterdir()] == [left]


def test_an_empty_file_is_not_backed_up():
    Path("empty.db").touch()
    assert "empty.db is empty" in failure(hazard("backup", "copy.db", database="empty.db"))
    assert list(Path().glob("copy*")) == []
