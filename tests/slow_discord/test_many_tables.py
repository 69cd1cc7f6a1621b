"""However many tables need drawing, Discord never has to tell the bot to slow down."""

import asyncio
import signal
from math import inf

from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail
from tests.rig.stand_in.party import Party
from tests.rig.stand_in.rate_limits import RateLimits


def loners(discord, peek, tables):
    """One person to a table, and one table to a server."""
    return [Party(discord, peek, 1, discord.add_channel()) for _ in range(tables)]


async def open_lobbies(parties, **options):
    for first in range(0, len(parties), 25):  # few enough to be answered on a busy machine
        await asyncio.gather(*(party.open(**options) for party in parties[first : first + 25]))


async def test_two_hundred_tables_resume_without_a_429(discord, peek):
    parties, discord.limits = loners(discord, peek, 200), None
    async with discord.logged_in(HAZARD_COMPUTER_PAUSE="5") as bot:
        await open_lobbies(parties, computers=1)
        outage = discord.inject(Fail(lambda call: True, times=inf))
        for party in parties:
            await discord.slash(party.host, party.channel, "hazard begin")
        await until(lambda: all(party.position.phase != "lobby" for party in parties), every=0.2)
        await bot.stop(signal.SIGKILL)  # with every game begun, and none shown
    await discord.quiet()
    outage.end()
    discord.limits, discord.delay = RateLimits(), 0.1
    discord.calls.clear()

    def drawn():
        return {call.channel for call in discord.calls if call.offers() and call.status == 200}

    async with discord.logged_in():
        await until(lambda: len(drawn()) == 200 or discord.rate_limited, seconds=40, every=0.2)

    assert len(discord.rate_limited) == 0


async def test_a_hundred_and_fifty_tables_of_computers_play_without_a_429(discord, peek):
    parties = loners(discord, peek, 150)

    async def play(party):
        party.patience, party.glance = None, 1
        await party.play_out()

    def computers_have_bet_everywhere():
        positions = [party.position for party in parties]
        return all(position.computers_have_bet or position.played for position in positions)

    async with discord.logged_in():
        await open_lobbies(parties, computers=6)
        discord.delay = 0.1
        playing = [asyncio.create_task(play(party)) for party in parties]
        try:
            await asyncio.sleep(10)
            await until(lambda: discord.rate_limited or computers_have_bet_everywhere(), 40, 0.2)
        finally:
            for task in playing:
                task.cancel()

    assert len(discord.rate_limited) == 0
    assert [call for call in discord.calls if call.code == 10062] == []
