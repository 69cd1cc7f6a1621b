"""A purge goes in slices, and the file is sound between any two of them."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bot.game import moves
from bot.game.puzzle.progress import Progress
from bot.game.refusals import Refused
from bot.game.table.state import Backing
from bot.manager.erasing import GRACE_SECONDS, RETRY_SECONDS
from bot.manager.moderation import admin
from bot.manager.night import decisions as night_decisions
from bot.models.jobs import MoveRole
from bot.store import absences, calls, file, jobs, players, purses, puzzles, servers
from bot.store.erasing import purging, tombstones
from bot.store.moderation import bans
from bot.store.standings import stats
from tests.rig.manager import SERVER, export, open_manager, problems
from tests.rig.nights import NightRig
from tests.rig.simulator import open_simulator, private

DAY = 86_400
OTHER = 2


def rows(db):
    sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    tables = {name for (name,) in db.execute(sql)} - {"application", "interactions"}
    return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


def count(db):
    return sum(map(len, rows(db).values()))


async def play(rig):
    """Leave something in every table."""
    await rig.start(1, 2, rounds=3)
    for total in (7, 7, 2):
        await rig.round(1, {2: 10}, total)
    await rig.void(1)
    await rig.database.write(calls.add_to_list, SERVER, 100, 2)
    await rig.start(1, 2, 3, variant="gaming-house")
    await rig.move(3, moves.Leave())
    for settled in (True, False):
        await rig.round(1, {2: 10}, 5)
        await rig.move(3, moves.PlaceSideBet(Backing.CHANCE, 10))
        if settled:
            rig.dice.load(5)
            await rig.tick()
            await rig.move(1, moves.Roll())
    night_rig = NightRig(rig, channel=101)
    await night_rig.open([11, 12, 13, 14], variant="classic", rounds=6, role=7)
    await rig.move(11, moves.Join(), channel=101)
    for user in (12, 13, 14):
        await night_rig.ask(user, night_decisions.leave)
    await night_rig.deliver()
    await night_rig.open([11], begin=False)
    player = await rig.database.read(players.find, SERVER, 1)
    await rig.database.write(jobs.add, SERVER, "role", MoveRole(1, 7, 11, give=True))
    await rig.database.write(puzzles.save, SERVER, player, date(2026, 1, 1), Progress(mains=(7,)))
    await rig.database.write(bans.set_until, SERVER, 9, DAY, 0)
    await rig.database.write(absences.change_zone, SERVER, 0, "UTC", "Asia/Tokyo")
    await rig.database.write(tombstones.leave, SERVER, 2, [], 0)


async def test_each_slice_is_small_and_sound_and_the_last_leaves_only_others(rig, monkeypatch):
    monkeypatch.setattr(purging, "SLICE_ROWS", 3)
    read, write = rig.database.read, rig.database.write
    await write(purses.claim_daily, rig.request(7, server=OTHER), 0)
    others, exported = await read(rows), export(rig.path)
    await play(rig)
    assert [table for table, found in (await read(rows)).items() if not found] == []
    await write(purging.begin, SERVER)
    left, more = await read(count), True
    while more:
        assert (problems(rig.path), export(rig.path)) == ([], exported)
        await read(stats.of_user, SERVER, 1)
        for attempt in (rig.start(1), rig.start(8), write(admin.change_settings, SERVER, {})):
            with pytest.raises(Refused, match="BEING_PURGED"):
                await attempt
        more = await write(purging.delete_slice, SERVER)
        before, left = left, await read(count)
        assert 0 < before - left <= 7  # a round takes its bets with it
    assert await read(rows) == others


async def test_every_foreign_key_has_an_index_so_that_no_deletion_scans(rig):
    def unindexed(db):
        keys = """SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name)
            WHERE type = 'table'"""
        plans = (
            db.execute(f"EXPLAIN QUERY PLAN SELECT 1 FROM {table} WHERE {column} = 1").fetchone()[3]
            for table, column in db.execute(keys).fetchall()
        )
        return [plan for plan in plans if not plan.startswith("SEARCH")]

    assert await rig.database.read(unindexed) == []


async def test_a_server_of_many_players_goes_whole(rig):
    for user in range(1, 121):
        await rig.database.write(purses.claim_daily, rig.request(user), 0)
    await rig.database.write(purging.at_once, SERVER)
    assert await rig.database.read(count) == 0


async def test_a_restart_finishes_a_purge_and_a_server_that_came_back_starts_afresh(tmp_path):
    async with open_manager(tmp_path / "half.db") as rig:
        await play(rig)
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        with file.writing(rig.path) as db, file.transaction(db):
            purging.begin(db, SERVER)
            db.execute("DELETE FROM rounds WHERE number = 2")
        sim.path = rig.path
        await sim.restart()
        assert await sim.bot.database.read(count) == 0
        assert "**5,500**" in private(await sim.slash(sim.ann, "daily"))
    assert problems(rig.path) == []


async def test_a_server_that_keeps_using_the_commands_is_never_purged(sim):
    await sim.slash(sim.ann, "daily")
    # As when only the commands were installed: the gateway does not list the server.
    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.server.id)})
    await sim.env.settle()
    for _ in range(3):
        await sim.env.advance_time(20 * DAY)
        await sim.slash(sim.ann, "balance")
    await sim.env.advance_time(29 * DAY)
    assert sim.holdings(sim.ann) == [(5500, 0)]
    await sim.env.advance_time(DAY + 1)
    assert sim.holdings(sim.ann) == [None]


async def test_a_server_that_is_back_but_in_an_outage_is_not_purged(sim):
    await sim.slash(sim.ann, "daily")
    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.server.id), "unavailable": True})
    long_ago = sim.bot.manager.now() - 2 * GRACE_SECONDS
    await sim.bot.database.write(servers.mark_removed, sim.server.id, long_ago)
    await sim.bot.get_cog("Presence").on_shard_ready(0)
    assert sim.holdings(sim.ann) == [(5500, 0)]


async def test_a_lock_when_the_shard_is_ready_only_delays_the_purge(sim, errors, monkeypatch):
    monkeypatch.setattr(file.connecting, "BUSY_SECONDS", 0.01)
    await sim.bot.close()
    bot = sim.new_bot()
    await bot.database.open()
    await bot.database.write(servers.ensure, OTHER)
    with closing(sqlite3.connect(sim.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await sim.env.restart_bot(bot)
    assert any("Housekeeping must wait" in error for error in errors)
    assert all("is locked" in error and "Traceback" not in error for error in errors)
    errors.clear()
    await sim.env.advance_time(RETRY_SECONDS + 1)
    await sim.env.advance_time(GRACE_SECONDS + 1)
    assert await sim.bot.database.read(servers.every) == []
