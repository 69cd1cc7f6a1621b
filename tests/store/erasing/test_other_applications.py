"""Only the application that was in a server can find that the server has removed it."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from bot.manager.erasing import GRACE_SECONDS, Housekeeping
from bot.settings import Settings
from bot.store import servers
from tests.rig.manager import open_manager
from tests.store.test_migrations import SAMPLE

REAL, TEST = 100, 200  # applications


async def start(rig, application, is_in, days_later=0):
    """Tidy up as a start does, and return the servers that are left, with which are removed."""
    rig.pass_time(days=days_later)
    housekeeping = Housekeeping(rig.manager, Settings(), is_in.__contains__)
    await housekeeping.logged_in(application)
    await housekeeping.shard_ready(0)
    await housekeeping.close()
    removals = await rig.database.read(servers.removals)
    return {server: removed_at is not None for server, removed_at in removals.items()}


async def with_three_servers(rig):
    await start(rig, REAL, [])
    for server in (1, 2, 3):
        await rig.database.write(servers.ensure, server)


async def test_a_test_bots_token_erases_nothing_however_often_it_is_used(rig, caplog):
    await with_three_servers(rig)
    for days in (0, 31, 31):
        assert await start(rig, TEST, [1], days) == {1: False, 2: False, 3: False}
    assert caplog.text.count("has not been in 2 of the database's 3 servers") == 3
    caplog.clear()
    assert await start(rig, REAL, [1, 2, 3]) == {1: False, 2: False, 3: False}
    assert caplog.text == ""


async def test_each_application_finds_the_removals_of_its_own_servers(rig):
    await with_three_servers(rig)
    await start(rig, TEST, [1])
    assert await start(rig, TEST, []) == {1: True, 2: False, 3: False}
    assert await start(rig, REAL, [3], days_later=31) == {1: True, 2: True, 3: False}
    assert await start(rig, REAL, [3], days_later=31) == {1: True, 3: False}


async def test_a_server_that_invites_the_new_bot_and_then_removes_it_is_removed(rig):
    await with_three_servers(rig)
    housekeeping = Housekeeping(rig.manager, Settings(), lambda server: False)
    await housekeeping.logged_in(TEST)
    await housekeeping.shard_ready(0)
    await housekeeping.removed_from(2)
    await housekeeping.close()
    assert await start(rig, TEST, [], days_later=31) == {1: False, 3: False}


async def test_marking_and_erasing_are_logged_with_the_count_and_the_date(rig, caplog):
    await with_three_servers(rig)
    due = datetime.fromtimestamp(rig.manager.now() + GRACE_SECONDS, UTC).date()
    await start(rig, REAL, [1])
    assert await start(rig, REAL, [1], days_later=31) == {1: False}
    marked, erased = (line.message for line in caplog.records if line.levelname == "WARNING")
    assert f"removed the bot: 2. Their records will be erased on {due}" in marked
    assert "Erasing the servers that removed the bot 30 days ago: 2" in erased


async def test_an_upgrade_made_with_the_wrong_token_erases_nothing(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(SAMPLE.read_text(encoding="utf-8"))
        db.execute("INSERT INTO servers (server, removed_at) VALUES (5, 0)")
        db.commit()
        kept = dict(db.execute("SELECT server, 0 FROM servers WHERE removed_at IS NULL"))
    async with open_manager(tmp_path / "old.db") as rig:
        for days in (0, 31):
            assert await start(rig, TEST, [], days) == kept != {}
        await start(rig, REAL, kept)
        assert await start(rig, REAL, []) == dict.fromkeys(kept, True)
