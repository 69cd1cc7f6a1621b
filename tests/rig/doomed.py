"""Plays many tables until it is killed, and prints each move that it acknowledges."""

import asyncio
import os
import sys
from pathlib import Path

from bot.manager.table import decisions
from tests.rig.manager import open_manager, sensible_move
from tests.rig.nights import NightRig

CHANNELS = range(100, 112)
NIGHT_CHANNELS = range(200, 202)
VARIANTS = ("classic", "teams", "last-man-standing")


async def play(rig, channel):
    while True:
        context = await rig.context(channel)
        if context is None:
            people = (channel % 5 + 1, channel % 5 + 2)
            options = {"variant": VARIANTS[channel % 3], "rounds": 4, "stack": 10}
            await rig.start(*people, channel=channel, begin=False, **options)
        elif sensible := sensible_move(context, rig.dice.random):
            request = rig.request(sensible[0], channel)
            moved = await rig.act(decisions.move, request, sensible[1])
            throws = [throw for news in moved.context.news for throw in getattr(news, "throws", ())]
            thrown = sum(throw.salt == request.interaction for throw in throws)
            os.write(1, f"{request.interaction} {thrown}\n".encode())
        else:
            await rig.tick(channel)


async def hold_nights(night_rig):
    while True:
        night = await night_rig.night()
        if night is None or not night.is_live:
            await night_rig.open(range(20, 29), rounds=1, role=7)
        await night_rig.step()


async def main(path, life):
    # The timeout is for when the test that should kill us has died itself.
    options = {"seed": life, "first_interaction": life * 10**6}
    async with open_manager(Path(path), **options) as rig, asyncio.timeout(60):
        nights = (hold_nights(NightRig(rig, channel)) for channel in NIGHT_CHANNELS)
        await asyncio.gather(*nights, *(play(rig, channel) for channel in CHANNELS))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
