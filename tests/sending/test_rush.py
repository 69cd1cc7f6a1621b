"""A rush of slow work holds up no call to Discord, whose name is looked up on a thread."""

import asyncio

from bot.drawing.puzzle.ids import NewPractice
from bot.models.puzzles import Level
from tests.rig.stand_in import until
from tests.rig.stand_in.clock import real
from tests.rig.stand_in.world import Person

LOOKUP_KEPT_SECONDS = 10  # by aiohttp


async def test_two_hundred_at_practice_are_all_answered_and_so_is_another_server(discord, fast_bot):
    def has_its_puzzle(tap):
        return any(call.offers("practice") for call in tap.calls)

    elsewhere, practice = discord.add_channel(), str(NewPractice(True, Level.HARD))
    async with fast_bot(speed=0.5):  # so that a busy machine is not taken for a queue
        opened = await discord.slash(Person("ann"), discord.channel, "puzzle")
        puzzle = await until(lambda: opened.original)
        await asyncio.sleep(real(LOOKUP_KEPT_SECONDS))

        taps = [await discord.click(Person(f"player{n}"), puzzle, practice) for n in range(200)]
        asked = [*taps, await discord.slash(Person("ben"), elsewhere, "daily")]
        await until(lambda: all(each.calls and each.calls[0].status for each in asked), seconds=60)

        assert [each for each in asked if not each.response] == []
        await until(lambda: all(map(has_its_puzzle, taps)), seconds=60, every=0.2)
