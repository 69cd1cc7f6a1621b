"""A table's own clock, and what sets it going."""

import asyncio

from bot.game import moves
from bot.manager.table import decisions
from tests.rig.manager import CHANNEL, PAUSE, SERVER


async def seconds_left(rig):
    context = await rig.context()
    return context.table.deadline + rig.manager.table_clocks.epoch(context) - rig.manager.now()


async def timer_fires(rig):
    await rig.act(decisions.tick, CHANNEL, PAUSE)
    return (await rig.context()).table


async def test_a_clock_runs_from_when_its_turn_is_first_shown(rig):
    await rig.start(1, 2)
    rig.manager.on_commit = lambda changes: None
    await rig.move(1, moves.CallMain(7))
    rig.pass_time(hours=1)
    assert (await timer_fires(rig)).phase.kind == "betting"
    for left in (50, 40):
        rig.show(await rig.context())
        rig.pass_time(seconds=10)
        assert await seconds_left(rig) == left


async def test_time_down_is_not_counted_in_a_games_minutes(rig):
    await rig.start(1, 2, minutes=1)
    rig.pass_time(seconds=50)
    await rig.round(1, {2: 10}, 7)
    await rig.close()
    rig.pass_time(hours=5)
    await rig.open()
    await rig.manager.pauses.resume(SERVER)
    await rig.round(1, {2: 10}, 7)
    assert await rig.context() is not None
    rig.pass_time(seconds=11)
    await rig.round(1, {2: 10}, 7)
    assert await rig.context() is None


async def test_fiddling_with_the_table_holds_up_no_computer(rig):
    await rig.start(1, computers=1)
    await rig.move(1, moves.PassBox())
    for _ in range(4):
        assert (await timer_fires(rig)).phase.kind == "calling"
        rig.pass_time(seconds=PAUSE / 4)
        await rig.act(decisions.redraw, CHANNEL)
    assert (await timer_fires(rig)).phase.kind == "betting"


async def test_computers_pause_twice_as_long_after_a_settlement(rig):
    await rig.start(1, computers=1)
    await rig.round(1, {}, 2)
    for phase in ("calling", "betting"):
        rig.pass_time(seconds=1.25 * PAUSE)
        assert (await timer_fires(rig)).phase.kind == phase


async def test_a_timer_left_from_an_earlier_turn_does_not_hurry_a_royal_vote(rig):
    await rig.start(1, computers=2, main="royal")
    rig.pass_time(seconds=59)
    await rig.move(1, moves.PassBox())
    await rig.tick()
    rig.pass_time(seconds=2 * PAUSE)
    assert list((await timer_fires(rig)).phase.votes.values()) == [None, None]


async def test_a_pause_during_a_resume_is_kept(rig):
    await rig.start(1, 2)
    resuming = asyncio.create_task(rig.manager.pauses.resume(SERVER))
    await asyncio.sleep(0)
    rig.manager.pauses.pause(SERVER)
    await resuming
    rig.pass_time(hours=1)
    assert await seconds_left(rig) == 60
    await rig.manager.pauses.resume(SERVER)
    rig.pass_time(seconds=1)
    assert await seconds_left(rig) == 59


async def test_closing_waits_for_moves_under_way(rig):
    await rig.start(1, 2)
    calling = asyncio.create_task(rig.move(1, moves.CallMain(7)))
    await asyncio.sleep(0)
    await rig.manager.close()
    assert rig.shown[CHANNEL].table.phase.kind == "betting"
    await calling


async def test_a_timer_that_fires_on_the_dot_is_not_early_by_a_rounding_error(rig):
    rig.elapsed = 5.1  # 65.1 - 5.1 is a hair under 60
    await rig.start(1, 2)
    rig.elapsed += 60
    assert await rig.act(decisions.tick, CHANNEL, PAUSE) is None
    assert (await rig.context()).table.seat(1).misses == 1
