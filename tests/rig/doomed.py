"""Plays many tables until it is killed, and prints each move that it acknowledges."""

import asyncio
import os
import sys
from pathlib import Path

from bot.manager import decisions
from tests.rig.house import open_house, sensible_move
from tests.rig.nights import Marshal

CHANNELS = range(100, 112)
NIGHT_CHANNELS = range(200, 202)
VARIANTS = ("classic", "teams", "last-man-standing")


async def play(house, channel):
    while True:
        scene = await house.scene(channel)
        if scene is None:
            people = (channel % 5 + 1, channel % 5 + 2)
            options = {"variant": VARIANTS[channel % 3], "rounds": 4, "stack": 10}
            await house.start(*people, channel=channel, begin=False, **options)
        elif sensible := sensible_move(scene, house.dice.random):
            request = house.request(sensible[0], channel)
            moved = await house.act(decisions.move, request, sensible[1])
            throws = [throw for news in moved.scene.news for throw in getattr(news, "throws", ())]
            thrown = sum(throw.salt == request.interaction for throw in throws)
            os.write(1, f"{request.interaction} {thrown}\n".encode())
        else:
            await house.tick(channel)


async def hold_nights(marshal):
    while True:
        night = await marshal.night()
        if night is None or not night.is_live:
            await marshal.open(range(20, 29), rounds=1, role=7)
        await marshal.step()


async def main(path, life):
    # The timeout is for when the test that should kill us has died itself.
    options = {"seed": life, "first_interaction": life * 10**6}
    async with open_house(Path(path), **options) as house, asyncio.timeout(60):
        nights = (hold_nights(Marshal(house, channel)) for channel in NIGHT_CHANNELS)
        await asyncio.gather(*nights, *(play(house, channel) for channel in CHANNELS))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
