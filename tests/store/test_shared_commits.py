import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import file, servers
from bot.store.file import DatabaseTrouble
from tests.rig.manager import open_manager


def add_then_fail(db, server):
    servers.ensure(db, server)
    raise ValueError


async def test_writes_that_wait_share_a_commit_and_a_refusal_rolls_back_alone(rig):
    statements, write = [], rig.database.write
    await write(lambda db: db.set_trace_callback(statements.append))
    statements.clear()
    work = write(servers.ensure, 1), write(add_then_fail, 2), write(servers.ensure, 3)
    results = await asyncio.gather(*work, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert (statements.count("COMMIT"), await rig.database.read(servers.every)) == (1, [1, 3])


async def test_a_failed_commit_fails_every_move_in_it_and_none_is_shown(rig):
    def spoil_the_commit(db):
        db.execute("PRAGMA defer_foreign_keys = ON")
        db.execute("INSERT INTO players (server) VALUES (404)")

    work = rig.start(1, begin=False), rig.database.write(spoil_the_commit)
    results = await asyncio.gather(*work, return_exceptions=True)
    assert [type(result) for result in results] == [sqlite3.IntegrityError] * 2
    assert (rig.shown, await rig.context()) == ({}, None)


async def test_only_a_commit_of_notes_alone_goes_without_a_sync(rig):
    seen = []

    def look(db):
        seen.append(db.execute("PRAGMA synchronous").fetchone()[0])

    await rig.database.note(look)
    await rig.database.write(look)
    await asyncio.gather(rig.database.note(look), rig.database.write(look))
    assert seen == [1, 2, 2, 2]


async def test_a_note_that_meets_trouble_goes_ahead_of_the_next_write(tmp_path, monkeypatch):
    monkeypatch.setattr(file.connecting, "BUSY_SECONDS", 0.01)
    async with open_manager(tmp_path / "hazard.db") as rig:
        with closing(sqlite3.connect(rig.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await rig.database.note(servers.ensure, 1)
            with pytest.raises(DatabaseTrouble):
                await rig.database.write(servers.ensure, 2)
        assert await rig.database.write(servers.every) == [1]


async def test_a_note_that_was_held_over_is_written_at_closing(tmp_path, monkeypatch):
    monkeypatch.setattr(file.connecting, "BUSY_SECONDS", 0.01)
    async with open_manager(tmp_path / "hazard.db") as rig:
        with closing(sqlite3.connect(rig.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await rig.database.note(servers.ensure, 1)
    with file.reading(rig.path) as db:
        assert servers.every(db) == [1]


UNUSUAL = [StopIteration, SystemExit, KeyboardInterrupt, GeneratorExit, asyncio.CancelledError]


@pytest.mark.parametrize("kind", UNUSUAL)
async def test_a_write_fails_alone_whatever_it_raises(rig, kind):
    def add_then_raise(db):
        servers.ensure(db, 2)
        raise kind

    write = rig.database.write
    work = write(servers.ensure, 1), write(add_then_raise), write(servers.ensure, 3)
    first, failed, last = await asyncio.wait_for(asyncio.gather(*work, return_exceptions=True), 30)
    assert (first, type(failed), type(failed.__cause__), last) == (None, RuntimeError, kind, None)
    assert await rig.database.read(servers.every) == [1, 3]


@pytest.mark.parametrize("kind", UNUSUAL)
@pytest.mark.parametrize("method", ["read", "read_at_length"])
async def test_a_read_is_answered_whatever_it_raises(rig, method, kind):
    def fail(db):
        raise kind

    with pytest.raises(RuntimeError, match=kind.__name__):
        await asyncio.wait_for(getattr(rig.database, method)(fail), 30)


async def test_a_write_may_return_an_exception_without_raising_it(rig):
    error = ValueError()
    assert await rig.database.write(lambda db: error) is error


@pytest.mark.parametrize("method", ["read", "read_at_length"])
async def test_a_read_does_not_see_what_is_committed_between_its_statements(rig, method):
    def look_twice(db):
        before = servers.every(db)
        with closing(sqlite3.connect(rig.path, isolation_level=None)) as other:
            servers.ensure(other, 7)
        return before, servers.every(db)

    assert await getattr(rig.database, method)(look_twice) == ([], [])
    assert await rig.database.read(servers.every) == [7]
