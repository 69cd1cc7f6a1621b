import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.models.people import Person
from bot.store import file, formats, players
from bot.store.file import DatabaseTrouble
from bot.store.night import nights
from bot.store.table import games
from tests.cli.test_command_line import hazard

SAMPLE = Path(__file__).parents[1] / "promises" / "format-1.sql"


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(SAMPLE.read_text(encoding="utf-8"))
        db.execute("PRAGMA journal_mode = WAL")
    return tmp_path / "old.db"


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return formats.format_of(db), list(db.iterdump())


def add_to_migration(monkeypatch, sql):
    script = formats.script
    monkeypatch.setattr(formats, "script", lambda name: script(name) + sql)


def test_an_old_database_is_copied_before_it_is_migrated_and_only_then(old, caplog):
    caplog.set_level("INFO")
    before, copy = dump(old), old.with_name("backups") / "old-undated-format-1.db"
    file.open_for_writing(old).close()
    assert (dump(copy), dump(old)[0]) == (before, formats.FORMAT)
    assert str(copy) in caplog.text
    copy.unlink()
    for path in (old, old.with_name("new.db")):
        file.open_for_writing(path).close()
    assert list(copy.parent.iterdir()) == []


def test_the_list_of_migrations_is_the_folder():
    folder = Path(formats.__file__).with_name("migrations")
    assert tuple(sorted(path.name for path in folder.glob("*.sql"))) == formats.MIGRATIONS


def test_rebuilding_a_table_keeps_its_children(old, monkeypatch):
    add_to_migration(
        monkeypatch,
        """CREATE TABLE kept AS SELECT * FROM rounds; DELETE FROM rounds;
        INSERT INTO rounds SELECT * FROM kept; DROP TABLE kept;""",
    )
    with file.writing(old) as db:
        assert db.execute("SELECT count(*) FROM bets").fetchone() == (4,)


@pytest.mark.parametrize(
    ("sql", "error"), [("DELETE FROM rounds;", DatabaseTrouble), ("NOT SQL;", sqlite3.Error)]
)
def test_a_migration_that_goes_wrong_changes_nothing(old, monkeypatch, sql, error):
    before = dump(old)
    add_to_migration(monkeypatch, sql)
    with pytest.raises(error):
        file.open_for_writing(old)
    assert dump(old) == before


def test_backup_check_and_export_read_an_old_format_and_leave_it_so(old):
    before = dump(old)
    assert hazard("backup", "copy.db", database=old).exit_code == 0
    assert "is sound" in hazard("check", database=old).stdout
    assert len(json.loads(hazard("export", database=old).stdout)["rounds"]) == 14
    assert dump(old) == dump("copy.db") == before


def test_old_snapshots_are_upgraded_finished_or_not(old):
    with file.reading(old) as db:
        finished, betting = (games.load(db, game).table for game in (1, 5))
    assert (finished.is_over, betting.phase.kind, betting.turn) == (True, "betting", 4)


def test_only_true_quotations_of_a_dispute_are_blanked(old):
    quoted = "The complaint: too lucky"  # the sample has that dispute, of round 2 in server 1
    entries = [
        (1, "void", 2, quoted, '{"also_voided":5}', ""),
        (1, "void", 5, quoted, "{}", ""),
        (1, "void", 1, quoted, "{}", quoted),
        (2, "void", 2, quoted, "{}", quoted),
        (1, "void", 2, "The complaint: unfounded", "{}", "The complaint: unfounded"),
        (1, "dispute", 2, quoted, "{}", quoted),
    ]
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("INSERT INTO servers (server) VALUES (2)")
        db.executemany(
            """INSERT INTO log (at, actor, server, act, round, reason, details)
            VALUES (0, 3, ?, ?, ?, ?, ?)""",
            [entry[:-1] for entry in entries],
        )
        previews = [(11, 2, quoted), (12, 1, quoted)]
        db.executemany("INSERT INTO previews VALUES (?, 1, 3, NULL, ?, ?)", previews)
    with file.reading(old) as db:
        logged, previewed = (
            [reason for (reason,) in db.execute(f"SELECT reason FROM {table} ORDER BY id")]
            for table in ("log", "previews")
        )
    assert logged == ["cocked dice", "too lucky", *(entry[-1] for entry in entries)]
    assert previewed == ["cocked dice", "", quoted]


def test_someone_last_seen_before_usernames_were_kept_has_an_empty_one(old):
    with file.reading(old) as db:
        assert players.people(db, [1]) == {1: Person(1, "player 1", "")}


@pytest.mark.parametrize(
    ("settings", "zone"), [('{"timezone":"Asia/Tokyo"}', "Asia/Tokyo"), ("{}", "UTC")]
)
def test_an_old_night_is_given_its_servers_time_zone(tmp_path, settings, zone):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as db, db:
        db.executescript(SAMPLE.with_name("format-2.sql").read_text(encoding="utf-8"))
        db.execute("UPDATE servers SET settings = ? WHERE server = 1", (settings,))
    with file.writing(path) as db:
        assert {night.plan.timezone for night in nights.every(db, 1)} == {zone}
