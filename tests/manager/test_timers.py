"""The manager's own timers, in real time."""

import asyncio

from bot.game import moves
from bot.manager import Manager, NotShown
from tests.rig.house import CHANNEL, SERVER


async def test_fiddling_with_the_table_holds_up_no_computer(house):
    house.manager = Manager(house.database, house.show, lambda: house.time, 0.3, house.dice.fortune)
    await house.manager.resume(SERVER)
    await house.start(1, computers=1)
    await house.move(1, moves.PassBox())
    for _ in range(500):
        if (await house.scene()).table.phase.kind != "calling":
            break
        house.pass_time(seconds=0.01)
        await house.manager.redraw(SERVER, CHANNEL)
        await asyncio.sleep(0.01)
    assert (await house.scene()).table.phase.kind == "betting"


async def test_a_pause_during_a_resume_is_kept(house):
    await house.start(1, 2)
    resuming = asyncio.create_task(house.manager.resume(SERVER))
    await asyncio.sleep(0)
    house.manager.pause(SERVER)
    await resuming
    house.pass_time(hours=1)
    await house.manager.resume(SERVER)  # which would do nothing for a server thought awake
    assert (await house.scene()).table.deadline == house.manager.now() + 60


async def fail(scene):
    raise NotShown


async def test_the_clock_that_a_ruling_shows_is_the_one_that_is_stored(house):
    await house.start(1, 2, 3)
    await house.round(1, {2: 10, 3: 10}, 7)
    await house.manager.submit(house.request(1), moves.PassBox(), show=fail)
    house.pass_time(seconds=50)
    await house.void(1)
    assert (await house.scene()).table.deadline == house.shown[CHANNEL].table.deadline


async def test_a_result_that_is_owed_is_shown_before_the_next_lobby(house):
    await house.manager.resume(SERVER)
    await house.start(1, 2)
    await house.manager.submit(house.request(1), moves.End(), show=fail)
    await house.manager.start(house.request(1), {}, 0, show=fail)
    assert house.shown[CHANNEL].table.is_over
