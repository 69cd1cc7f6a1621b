"""Simulated players for `benchmarks/end_to_end.py`, which runs this in an empty folder.

Each command starts a stand-in and the real bot, plays, and prints what it saw as lines of JSON.
"""

import asyncio
import gc
import json
from contextlib import asynccontextmanager, closing
from math import inf
from time import monotonic, process_time

import typer

from tests.rig.players.database import DatabaseReader
from tests.rig.players.paced_party import TAP_SECONDS, PacedParty
from tests.rig.players.party import Party
from tests.rig.stand_in import serve_stand_in, until
from tests.rig.stand_in.interactions import ANSWER_SECONDS

CALL_SECONDS = 0.2
TABLES_TO_A_SERVER = 5
SEATED_AT_ONCE = 60
ROUND_SECONDS = 8 * TAP_SECONDS  # roughly, for four people
MOVES_TO_A_BLOCK = 10
AS_HOSTED = {"HAZARD_LOG_LEVEL": "INFO", "seconds": 600}

app = typer.Typer()


@app.command()
def games(tables: int, times: int):
    """Whole games of four at so many tables, by turns with as many taps for the durable bot."""
    asyncio.run(_games(tables, times))


@app.command()
def paced(people: int, computers: int, seconds: float, steps: list[int]):
    """More and more tables, watched for so many seconds at each step."""
    gc.disable()  # a collection here would be taken for the bot's slowness
    asyncio.run(_paced(people, computers, seconds, steps))


async def _games(tables, times):
    async with (
        hosted("bot", tables) as (ours, hazard),
        hosted("benchmarks.durable_bot", tables) as (theirs, durable),
    ):

        async def measure(tables):
            parties = [Party(ours, database, 4, channel) for channel in _first(ours, tables)]
            mirrors = [Party(theirs, None, 1, channel) for channel in _first(theirs, tables)]
            taps, cpu = len(ours.interactions), await hazard.cpu_seconds()
            durable_cpu = await durable.cpu_seconds()
            await play_by_turns(parties, mirrors)
            await ours.quiet(0.1)
            return {
                "taps": len(ours.interactions) - taps,
                "cpu": await hazard.cpu_seconds() - cpu,
                "durable_cpu": await durable.cpu_seconds() - durable_cpu,
            }

        ours.limits = theirs.limits = None
        with closing(DatabaseReader()) as database:
            await measure(1)  # to warm both up
            for _ in range(times):
                print(json.dumps(await measure(tables)), flush=True)
        assert len(theirs.interactions) == len(ours.interactions)


def _first(discord, tables):
    return list(discord.channels.values())[:tables]


async def play_by_turns(parties, mirrors):
    """Play a game at each party's table, and give its mirror as many taps for the durable bot.

    The two bots take short turns, so that the machine's drift falls on both.
    """
    await asyncio.gather(*(party.open() for party in parties))
    started = await asyncio.gather(*(mirror.type(mirror.host, "start") for mirror in mirrors))
    messages = [interaction.original for interaction in started]
    taps = [len(party.people) - 1 for party in parties]  # of those who joined
    while any(taps):
        await asyncio.gather(*map(_tap_repeatedly, mirrors, messages, taps))
        taps = await asyncio.gather(*map(_play_a_block, parties))


async def _play_a_block(party):
    """Make the next few moves, and return how many. A game that ends is drawn to its end."""
    for made in range(MOVES_TO_A_BLOCK):
        if not await party.move():
            await party.until(lambda: party.channel.public[-1].controls("again"))
            return made
    return MOVES_TO_A_BLOCK


async def _tap_repeatedly(party, message, taps):
    for _ in range(taps):
        button, *_ = message.controls()
        await party.answered(await party.discord.click(party.host, message, button))


async def _paced(people, computers, seconds, steps):
    async with hosted("bot", tables=max(steps)) as (discord, bot), asyncio.TaskGroup() as group:
        discord.delay, parties, playing = CALL_SECONDS, [], []
        with closing(DatabaseReader()) as database:
            for tables in steps:
                channels = _first(discord, tables)[len(parties) :]
                # Many tables fill at the pace of play, and open over the length of a round.
                # Otherwise they would play in step, and all post each new round at one moment.
                many = len(channels) > SEATED_AT_ONCE
                seating, opening = (TAP_SECONDS, ROUND_SECONDS) if many else (0, TAP_SECONDS)
                for place, channel in enumerate(channels):
                    parties.append(party := PacedParty(discord, database, people, channel))
                    after = opening * place / len(channels)
                    play = party.play(after, seating, computers=computers)
                    playing.append(group.create_task(play))
                # Until each has had time to begin.
                await asyncio.sleep(opening + seating * people + 5 * CALL_SECONDS)
                print(json.dumps(await _watch(discord, bot, parties, seconds)), flush=True)
            for task in playing:
                task.cancel()


async def _watch(discord, bot, parties, seconds):
    cpu, own_cpu, began = await bot.cpu_seconds(), process_time(), monotonic()
    await asyncio.sleep(seconds)
    ended, own_cpu, cpu = monotonic(), process_time() - own_cpu, await bot.cpu_seconds() - cpu
    taps = [tap for party in parties for tap in party.taps if began <= tap.began < ended]
    await until(lambda: monotonic() > ended + ANSWER_SECONDS or all(tap.response for tap in taps))
    for_buttons = [span for party in parties for span in party.for_buttons]
    turns = [span for party in parties for span in party.for_computers]
    calls = [call for call in discord.calls if began <= call.began < ended]
    return {
        "tables": len(parties),
        "seconds": ended - began,
        "answers": [tap.waited or inf for tap in taps],
        "buttons": [
            min(span.ended, monotonic()) - span.began
            for span in for_buttons
            if began <= span.began < ended
        ],
        "computer_seconds": sum(max(0, min(t.ended, ended) - max(t.began, began)) for t in turns),
        "computer_turns": sum(began <= turn.ended < ended for turn in turns),
        "limited_calls": sum(not call.interaction for call in calls),
        "refused": len(discord.rate_limited),
        "cpu": cpu,
        "own_cpu": own_cpu,
    }


@asynccontextmanager
async def hosted(module, tables=1):
    async with serve_stand_in() as discord:
        for table in range(1, tables):
            discord.add_channel(discord.servers[-1] if table % TABLES_TO_A_SERVER else None)
        async with discord.logged_in(module, **AS_HOSTED) as bot:
            yield discord, bot
            # What is left of it is printed.
            bot.log = "".join(line for line in bot.log.splitlines(True) if " INFO " not in line)


if __name__ == "__main__":
    app()
