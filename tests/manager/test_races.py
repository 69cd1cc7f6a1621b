"""What simcord cannot do: moves that overlap."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.game import moves
from bot.game.refusals import Refused, Why
from bot.manager import DrawnFor
from bot.manager.moderation import admin
from bot.manager.table import decisions
from bot.models.denials import Denial
from bot.store import file, purses
from bot.store.file import DatabaseTrouble
from bot.store.players import Repeated
from tests.rig.manager import SERVER, export, open_manager


async def together(*work):
    results = await asyncio.gather(*work, return_exceptions=True)
    return [getattr(r, "why", type(r)) if isinstance(r, Exception) else "done" for r in results]


async def test_one_stack_buys_one_seat_however_fast(rig):
    await rig.database.write(admin.change_settings, SERVER, {"starting_purse": 500})
    await rig.start(1, channel=100, begin=False)
    await rig.start(2, channel=101, begin=False)
    results = await together(*(rig.move(3, moves.Join(), channel) for channel in (100, 101)))
    assert results == ["done", Denial.PURSE_TOO_SMALL]
    assert await rig.holdings(3) == [(0, 500)]
    assert len((await rig.context(101)).table.seats) == 1


async def test_an_interaction_delivered_twice_acts_once(rig):
    await rig.start(1, 2)
    await rig.round(1, {2: 10}, 4)
    rig.dice.load(5, 5)
    request = rig.request(1)
    results = await together(*(rig.act(decisions.move, request, moves.Roll()) for _ in range(2)))
    assert results == ["done", Repeated]
    assert len(export(rig.path)["rounds"][0]["throws"]) == 2


async def test_a_double_click_on_roll_throws_once(rig):
    await rig.start(1, 2)
    await rig.round(1, {2: 10})
    rig.dice.load(4, 5)
    table = (await rig.context()).table
    wait = DrawnFor(table.game, table.turn)
    clicks = (rig.act(decisions.move, rig.request(1), moves.Roll(), wait) for _ in range(2))
    assert await together(*clicks) == ["done", Denial.STALE]


async def test_two_starts_at_once_open_one_table(rig):
    starts = (rig.start(user, begin=False) for user in (1, 2))
    assert await together(*starts) == ["done", Denial.TABLE_TAKEN]


async def test_of_ten_claims_at_once_one_pays(rig):
    now = rig.manager.now()
    claims = (rig.database.write(purses.claim_daily, rig.request(1), now) for _ in range(10))
    assert await together(*claims) == ["done", *[Denial.DAILY_TAKEN] * 9]
    assert await rig.holdings(1) == [(5500, 0)]


@pytest.mark.parametrize(
    ("order", "second", "stack"), [(1, "done", 450), (-1, Why.BETTING_NOT_OPEN, 490)]
)
async def test_a_bet_is_wholly_before_the_throw_or_refused(rig, order, second, stack):
    await rig.start(1, 2)
    await rig.round(1, {2: 10})
    rig.dice.load(7)
    racing = [rig.move(2, moves.PlaceBet(50)), rig.move(1, moves.Roll())][::order]
    assert await together(*racing) == ["done", second]
    assert await rig.holdings(2) == [(4500, stack)]


async def test_two_moderators_confirming_at_once_reverse_once(rig):
    await rig.start(1, 2)
    await rig.round(1, {2: 10}, 7)
    previews = [await rig.preview(1) for _ in range(2)]
    assert await together(*(rig.confirm(*p) for p in previews)) == ["done", Why.ALREADY_VOID]
    assert await rig.holdings(1, 2) == [(4500, 500), (4500, 500)]


async def test_a_cancelled_move_is_whole_or_absent_and_the_next_goes_through(rig):
    await rig.start(1, 2)
    await rig.round(1, {2: 10})
    rig.dice.load(7)
    throw = asyncio.create_task(rig.move(1, moves.Roll()))
    await asyncio.sleep(0)
    throw.cancel()
    await rig.move(3, moves.Join())
    assert await rig.holdings(1, 2, 3) == [(4500, 510), (4500, 490), (4500, 500)]


@pytest.mark.parametrize(("held", "result"), [(0.05, "done"), (60, DatabaseTrouble)])
async def test_bets_against_a_locked_database_land_once_or_not_at_all(
    tmp_path, monkeypatch, held, result
):
    monkeypatch.setattr(file.connecting, "BUSY_SECONDS", 5 if result == "done" else 0.3)
    async with open_manager(tmp_path / "hazard.db") as rig:
        await rig.start(*range(1, 9))
        await rig.round(1, {})
        with closing(sqlite3.connect(rig.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            release = asyncio.get_running_loop().call_later(held, other.rollback)
            bets = (rig.move(user, moves.PlaceBet(user)) for user in (*range(2, 9), 2))
            assert await together(*bets) == [result] * 8
            release.cancel()
        landed = {user: user for user in range(2, 9)} if result == "done" else {}
        assert (await rig.context()).table.round.stakes == landed
        await rig.move(2, moves.PlaceBet(9))
        assert (await rig.context()).table.round.stakes[2] == 9


async def test_a_long_read_delays_no_move(rig):
    await rig.start(1, 2)
    loop, moved = asyncio.get_running_loop(), asyncio.Event()

    def read_until_the_move_is_made(db):
        db.execute("SELECT count(*) FROM ledger").fetchall()
        return asyncio.run_coroutine_threadsafe(moved.wait(), loop).result(timeout=20)

    reading = asyncio.create_task(rig.database.read(read_until_the_move_is_made))
    await asyncio.sleep(0)
    await rig.move(1, moves.CallMain(7))
    moved.set()
    assert await reading


async def test_a_refusal_writes_nothing(rig):
    with pytest.raises(Refused):
        await rig.start(1, stack=6000)
    assert export(rig.path) == {"format": 1} | {
        key: [] for key in ("players", "rounds", "nights", "puzzles")
    }
