"""However many tables need drawing, Discord never has to tell the bot to slow down."""

import asyncio
from math import inf

from tests.rig.players.paced_party import PacedParty
from tests.rig.players.party import Party
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail
from tests.rig.stand_in.rate_limits import RateLimits


async def test_a_hundred_tables_resume_without_a_429(discord, database):
    parties = [Party(discord, database, 1, discord.add_channel()) for _ in range(100)]
    discord.limits = None
    async with discord.logged_in(HAZARD_COMPUTER_PAUSE="5") as bot:
        for first in range(0, 100, 20):  # few enough to be answered on a busy machine
            await asyncio.gather(*(party.open(computers=1) for party in parties[first:][:20]))
        outage = discord.inject(Fail(lambda call: True, times=inf))
        for party in parties:
            await discord.slash(party.host, party.channel, "hazard begin")
        await until(lambda: all(party.position.phase != "lobby" for party in parties), every=0.2)
        await bot.kill()  # with every game begun, and none shown
    await discord.quiet()
    outage.end()
    discord.limits, discord.delay = RateLimits(), 0.1
    discord.calls.clear()

    def drawn():
        """Each new table takes two calls, as it may have been a response, and is looked for."""
        return {call.channel for call in discord.named("post") if call.status == 200}

    async with discord.logged_in():
        await until(lambda: len(drawn()) == 100 or discord.rate_limited, seconds=40, every=0.2)

    assert len(discord.rate_limited) == 0


async def test_a_hundred_tables_of_computers_play_without_a_429(discord, database):
    parties = [PacedParty(discord, database, 1, discord.add_channel()) for _ in range(100)]
    discord.delay = 0.1

    def computers_have_bet(party):
        return party.game and (party.position.computers_have_bet or party.position.played)

    def done():
        return discord.rate_limited or all(map(computers_have_bet, parties))

    async with discord.logged_in(), asyncio.TaskGroup() as group:
        playing = [
            group.create_task(party.play(after=place / 30, seating_seconds=0, computers=6))
            for place, party in enumerate(parties)
        ]
        await until(done, seconds=70, every=0.2)
        for task in playing:
            task.cancel()

    assert len(discord.rate_limited) == 0
