import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import file, servers
from bot.store.file import DatabaseTrouble
from tests.rig.house import open_house


def add_then_fail(db, server):
    servers.ensure(db, server)
    raise ValueError


async def test_writes_that_wait_share_a_commit_and_a_refusal_rolls_back_alone(house):
    statements, write = [], house.database.write
    await write(lambda db: db.set_trace_callback(statements.append))
    statements.clear()
    work = write(servers.ensure, 1), write(add_then_fail, 2), write(servers.ensure, 3)
    results = await asyncio.gather(*work, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert (statements.count("COMMIT"), await house.database.read(servers.every)) == (1, [1, 3])


async def test_a_failed_commit_fails_every_move_in_it_and_none_is_shown(house):
    def spoil_the_commit(db):
        db.execute("PRAGMA defer_foreign_keys = ON")
        db.execute("INSERT INTO players (server) VALUES (404)")

    work = house.start(1, begin=False), house.database.write(spoil_the_commit)
    results = await asyncio.gather(*work, return_exceptions=True)
    assert [type(result) for result in results] == [sqlite3.IntegrityError] * 2
    assert (house.shown, await house.scene()) == ({}, None)


async def test_only_a_commit_of_notes_alone_goes_without_a_sync(house):
    seen = []

    def look(db):
        seen.append(db.execute("PRAGMA synchronous").fetchone()[0])

    await house.database.note(look)
    await house.database.write(look)
    await asyncio.gather(house.database.note(look), house.database.write(look))
    assert seen == [1, 2, 2, 2]


async def test_a_note_that_meets_trouble_goes_ahead_of_the_next_write(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "BUSY_SECONDS", 0.01)
    async with open_house(tmp_path / "hazard.db") as house:
        with closing(sqlite3.connect(house.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await house.database.note(servers.ensure, 1)
            with pytest.raises(DatabaseTrouble):
                await house.database.write(servers.ensure, 2)
        assert await house.database.write(servers.every) == [1]


async def test_a_note_that_was_held_over_is_written_at_closing(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "BUSY_SECONDS", 0.01)
    async with open_house(tmp_path / "hazard.db") as house:
        with closing(sqlite3.connect(house.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await house.database.note(servers.ensure, 1)
    with file.reading(house.path) as db:
        assert servers.every(db) == [1]
