"""A table's own clock, and what sets it going."""

import asyncio

from bot.game import moves
from bot.manager import decisions
from tests.rig.house import CHANNEL, PAUSE, SERVER


async def seconds_left(house):
    scene = await house.scene()
    return scene.table.deadline + house.manager.epoch(scene) - house.manager.now()


async def timer_fires(house):
    await house.act(decisions.tick, CHANNEL, PAUSE)
    return (await house.scene()).table


async def test_a_clock_runs_from_when_its_turn_is_first_shown(house):
    await house.start(1, 2)
    house.manager.on_change = lambda scene: None
    await house.move(1, moves.CallMain(7))
    house.pass_time(hours=1)
    assert (await timer_fires(house)).phase.kind == "betting"
    for left in (50, 40):
        house.manager.shown(await house.scene())
        house.pass_time(seconds=10)
        assert await seconds_left(house) == left


async def test_time_down_is_not_counted_in_a_games_minutes(house):
    await house.start(1, 2, minutes=1)
    house.pass_time(seconds=50)
    await house.round(1, {2: 10}, 7)
    await house.close()
    house.pass_time(hours=5)
    await house.open()
    await house.manager.resume(SERVER)
    await house.round(1, {2: 10}, 7)
    assert await house.scene() is not None
    house.pass_time(seconds=11)
    await house.round(1, {2: 10}, 7)
    assert await house.scene() is None


async def test_fiddling_with_the_table_holds_up_no_computer(house):
    await house.start(1, computers=1)
    await house.move(1, moves.PassBox())
    for _ in range(4):
        assert (await timer_fires(house)).phase.kind == "calling"
        house.pass_time(seconds=PAUSE / 4)
        await house.act(decisions.redraw, CHANNEL)
    assert (await timer_fires(house)).phase.kind == "betting"


async def test_computers_pause_twice_as_long_after_a_settlement(house):
    await house.start(1, computers=1)
    await house.round(1, {}, 2)
    for phase in ("calling", "betting"):
        house.pass_time(seconds=1.25 * PAUSE)
        assert (await timer_fires(house)).phase.kind == phase


async def test_a_timer_left_from_an_earlier_turn_does_not_hurry_a_royal_vote(house):
    await house.start(1, computers=2, main="royal")
    house.pass_time(seconds=59)
    await house.move(1, moves.PassBox())
    await house.tick()
    house.pass_time(seconds=2 * PAUSE)
    assert list((await timer_fires(house)).phase.votes.values()) == [None, None]


async def test_a_pause_during_a_resume_is_kept(house):
    await house.start(1, 2)
    resuming = asyncio.create_task(house.manager.resume(SERVER))
    await asyncio.sleep(0)
    house.manager.pause(SERVER)
    await resuming
    house.pass_time(hours=1)
    assert await seconds_left(house) == 60
    await house.manager.resume(SERVER)
    house.pass_time(seconds=1)
    assert await seconds_left(house) == 59


async def test_closing_waits_for_moves_under_way(house):
    await house.start(1, 2)
    calling = asyncio.create_task(house.move(1, moves.CallMain(7)))
    await asyncio.sleep(0)
    await house.manager.close()
    assert house.shown[CHANNEL].table.phase.kind == "betting"
    await calling


async def test_a_timer_that_fires_on_the_dot_is_not_early_by_a_rounding_error(house):
    house.elapsed = 5.1  # 65.1 - 5.1 is a hair under 60
    await house.start(1, 2)
    house.elapsed += 60
    assert await house.act(decisions.tick, CHANNEL, PAUSE) is None
    assert (await house.scene()).table.seat(1).misses == 1
