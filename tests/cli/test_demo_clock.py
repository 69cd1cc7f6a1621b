"""The demo's clock, which taps and timers both move."""

import asyncio
import time

import simcord

from bot.app import create_bot
from bot.cli.demo.clock import DemoClock
from bot.settings import Settings


async def test_a_tap_brings_it_to_today_even_just_as_a_timer_falls_due(tmp_path):
    bot = create_bot(Settings.model_construct(database=tmp_path / "hazard.db"))
    try:
        async with simcord.run(bot) as env:
            clock, rung = DemoClock(env), asyncio.Event()
            with env._bot_scope():
                asyncio.get_running_loop().call_later(0.01, rung.set)
            # The timer has asked to move the clock, and has not yet begun to.
            while env._real_advance_task is None:  # noqa: ASYNC110
                await asyncio.sleep(0)
            await clock.catch_up()
            assert rung.is_set()
            assert abs(env.now().timestamp() - time.time()) < 60
    finally:
        await bot.close()
