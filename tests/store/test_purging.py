"""A purge goes in slices, and the file is sound between any two of them."""

import sqlite3
from contextlib import closing

import pytest

from bot.game import moves
from bot.game.refusals import Refused
from bot.game.table import Backing
from bot.housekeeping import GRACE_SECONDS, RETRY_SECONDS
from bot.manager import night_decisions
from bot.moderation import admin
from bot.store import file, marks, purging, purses, servers, stats
from tests.rig.house import SERVER, export, open_house, problems
from tests.rig.nights import Marshal
from tests.rig.tavern import open_tavern, private

DAY = 86_400
OTHER = 2


def rows(db):
    sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    tables = {name for (name,) in db.execute(sql)} - {"interactions"}
    return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


def count(db):
    return sum(map(len, rows(db).values()))


async def play(house):
    """Leave something in every table."""
    await house.start(1, 2, rounds=3)
    for total in (7, 7, 2):
        await house.round(1, {2: 10}, total)
    await house.void(1)
    await house.start(1, 2, 3, variant="gaming-house")
    await house.move(3, moves.Leave())
    for settled in (True, False):
        await house.round(1, {2: 10}, 5)
        await house.move(3, moves.PlaceSideBet(Backing.CHANCE, 10))
        if settled:
            house.dice.load(5)
            await house.tick()
            await house.move(1, moves.Roll())
    marshal = Marshal(house, channel=101)
    await marshal.open([11, 12, 13, 14], variant="classic", rounds=6, role=7)
    await house.move(11, moves.Join(), channel=101)
    for user in (12, 13, 14):
        await marshal.ask(user, night_decisions.leave)
    await marshal.run_errands()
    await marshal.open([11], begin=False)
    await house.database.write(marks.leave, SERVER, 2, [], 0)


async def test_each_slice_is_small_and_sound_and_the_last_leaves_only_others(house, monkeypatch):
    monkeypatch.setattr(purging, "SLICE_ROWS", 3)
    read, write = house.database.read, house.database.write
    await write(purses.claim_daily, house.request(7, server=OTHER), 0)
    others, exported = await read(rows), export(house.path)
    await play(house)
    assert [table for table, found in (await read(rows)).items() if not found] == []
    await write(purging.begin, SERVER)
    left, more = await read(count), True
    while more:
        assert (problems(house.path), export(house.path)) == ([], exported)
        await read(stats.of_user, SERVER, 1)
        for attempt in (house.start(1), house.start(8), write(admin.change_settings, SERVER, {})):
            with pytest.raises(Refused, match="BEING_PURGED"):
                await attempt
        more = await write(purging.delete_slice, SERVER)
        before, left = left, await read(count)
        assert 0 < before - left <= 7  # a round takes its bets with it
    assert await read(rows) == others


async def test_every_foreign_key_has_an_index_so_that_no_deletion_scans(house):
    def unindexed(db):
        keys = """SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name)
            WHERE type = 'table'"""
        plans = (
            db.execute(f"EXPLAIN QUERY PLAN SELECT 1 FROM {table} WHERE {column} = 1").fetchone()[3]
            for table, column in db.execute(keys).fetchall()
        )
        return [plan for plan in plans if not plan.startswith("SEARCH")]

    assert await house.database.read(unindexed) == []


async def test_a_server_of_many_players_goes_whole(house):
    for user in range(1, 121):
        await house.database.write(purses.claim_daily, house.request(user), 0)
    await house.database.write(purging.at_once, SERVER)
    assert await house.database.read(count) == 0


async def test_a_restart_finishes_a_purge_and_a_server_that_came_back_starts_afresh(tmp_path):
    async with open_house(tmp_path / "half.db") as house:
        await play(house)
    async with open_tavern(tmp_path / "unused.db", server_id=SERVER) as tavern:
        with file.writing(house.path) as db, file.transaction(db):
            purging.begin(db, SERVER)
            db.execute("DELETE FROM rounds WHERE number = 2")
        tavern.path = house.path
        await tavern.restart()
        assert await tavern.bot.database.read(count) == 0
        assert "**5,500**" in private(await tavern.slash(tavern.ann, "daily"))
    assert problems(house.path) == []


async def test_a_server_that_keeps_using_the_commands_is_never_purged(tavern):
    await tavern.slash(tavern.ann, "daily")
    # As when only the commands were installed: the gateway does not list the server.
    tavern.env.backend.emit("GUILD_DELETE", {"id": str(tavern.server.id)})
    await tavern.env.settle()
    for _ in range(3):
        await tavern.env.advance_time(20 * DAY)
        await tavern.slash(tavern.ann, "balance")
    await tavern.env.advance_time(29 * DAY)
    assert tavern.holdings(tavern.ann) == [(5500, 0)]
    await tavern.env.advance_time(DAY + 1)
    assert tavern.holdings(tavern.ann) == [None]


async def test_a_server_that_is_back_but_in_an_outage_is_not_purged(tavern):
    await tavern.slash(tavern.ann, "daily")
    tavern.env.backend.emit("GUILD_DELETE", {"id": str(tavern.server.id), "unavailable": True})
    long_ago = tavern.bot.manager.now() - 2 * GRACE_SECONDS
    await tavern.bot.database.write(servers.mark_removed, tavern.server.id, long_ago)
    await tavern.bot.get_cog("Presence").on_shard_ready(0)
    assert tavern.holdings(tavern.ann) == [(5500, 0)]


async def test_a_lock_when_the_shard_is_ready_only_delays_the_purge(tavern, errors, monkeypatch):
    monkeypatch.setattr(file, "BUSY_SECONDS", 0.01)
    await tavern.bot.close()
    bot = tavern.new_bot()
    await bot.database.open()
    await bot.database.write(servers.ensure, OTHER)
    with closing(sqlite3.connect(tavern.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await tavern.env.restart_bot(bot)
    assert any("Housekeeping must wait" in error for error in errors)
    assert all("is locked" in error and "Traceback" not in error for error in errors)
    errors.clear()
    await tavern.env.advance_time(RETRY_SECONDS + 1)
    await tavern.env.advance_time(GRACE_SECONDS + 1)
    assert await tavern.bot.database.read(servers.every) == []
