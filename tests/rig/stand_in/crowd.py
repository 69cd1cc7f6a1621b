"""Crowds of players for `benchmarks/end_to_end.py`, which runs this in an empty folder.

Each command starts a stand-in and the real bot, plays, and prints what it saw as lines of JSON.
"""

import asyncio
import gc
import json
from contextlib import asynccontextmanager, closing
from math import inf
from time import monotonic, process_time

import typer

from tests.rig.stand_in import serve_stand_in, until
from tests.rig.stand_in.interactions import ANSWER_SECONDS
from tests.rig.stand_in.party import Party
from tests.rig.stand_in.peek import Peek
from tests.rig.stand_in.regulars import TAP_SECONDS, Regulars

CALL_SECONDS = 0.2
TABLES_TO_A_SERVER = 5
SEATED_AT_ONCE = 60
AS_HOSTED = {"HAZARD_LOG_LEVEL": "INFO", "seconds": 600}

app = typer.Typer()


@app.command()
def games(tables: int, times: int):
    """Whole games of four at so many tables, with no delay. A bare bot then takes as many taps."""
    asyncio.run(_games(tables, times))


@app.command()
def together(people: int, computers: int, seconds: float, steps: list[int]):
    """More and more tables, watched for so many seconds at each step."""
    gc.disable()  # a collection here would be taken for the bot's slowness
    asyncio.run(_together(people, computers, seconds, steps))


async def _games(tables, times):
    async with (
        _hosted("bot", tables) as (ours, hazard),
        _hosted("benchmarks.bare_bot", tables) as (theirs, bare),
    ):

        async def measure(tables):
            before = len(ours.interactions)
            play = [_play_a_game(Party(ours, peek, 4, c)) for c in _first(ours, tables)]
            cpu = await _cpu_for(play, ours, hazard)
            taps = len(ours.interactions) - before
            play = [
                _tap_away(Party(theirs, None, 1, channel), len(range(place, taps, tables)))
                for place, channel in enumerate(_first(theirs, tables))
            ]
            return {"taps": taps, "cpu": cpu, "bare_cpu": await _cpu_for(play, theirs, bare)}

        ours.limits = theirs.limits = None
        with closing(Peek()) as peek:
            await measure(1)  # to warm both up
            for _ in range(times):
                print(json.dumps(await measure(tables)), flush=True)


def _first(discord, tables):
    return list(discord.channels.values())[:tables]


async def _play_a_game(party):
    await party.open()
    await party.play_out()
    await party.until(lambda: party.channel.public[-1].controls("again"))


async def _tap_away(party, taps):
    message = (await party.type(party.host, "start")).original
    for _ in range(taps - 1):
        await party.answered(await party.discord.click(party.host, message, *message.controls()))


async def _cpu_for(play, discord, bot):
    before = await bot.cpu_seconds()
    await asyncio.gather(*play)
    await discord.quiet(0.1)
    return await bot.cpu_seconds() - before


async def _together(people, computers, seconds, steps):
    async with _hosted("bot", tables=max(steps)) as (discord, bot), asyncio.TaskGroup() as group:
        discord.delay, parties, playing = CALL_SECONDS, [], []
        with closing(Peek()) as peek:
            for tables in steps:
                channels = _first(discord, tables)[len(parties) :]
                # Many tables fill at the pace of play, so that no step begins with a backlog.
                seating = TAP_SECONDS if len(channels) > SEATED_AT_ONCE else 0
                for place, channel in enumerate(channels):
                    parties.append(party := Regulars(discord, peek, people, channel))
                    after = TAP_SECONDS * place / len(channels)
                    play = party.play(after, seating, computers=computers)
                    playing.append(group.create_task(play))
                # Until each has had time to begin.
                await asyncio.sleep(TAP_SECONDS + seating * people + 5 * CALL_SECONDS)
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
async def _hosted(module, tables=1):
    async with serve_stand_in() as discord:
        for table in range(1, tables):
            discord.add_channel(discord.servers[-1] if table % TABLES_TO_A_SERVER else None)
        async with discord.logged_in(module, **AS_HOSTED) as bot:
            yield discord, bot
            # What is left of it is printed.
            bot.log = "".join(line for line in bot.log.splitlines(True) if " INFO " not in line)


if __name__ == "__main__":
    app()
