"""Writes the sample database of the current format: `python -m tests.promises.make_database`.

Run it once for each new format. The files of a released format are never written again.
"""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.drawing.table.messages import draw
from bot.game import moves
from bot.game.table.state import Backing
from bot.game.table.variants import VARIANTS
from bot.manager.moderation import disputes
from bot.store import purses
from bot.store.formats import FORMAT
from tests.rig.manager import open_manager
from tests.rig.nights import NightRig

HERE = Path(__file__).parent
ANN, BEN, CAT, DAN = PEOPLE = 1, 2, 3, 4
ENTRANTS = range(5, 14)

# Each phase, with the button that moves it on and who presses it.
PHASES = {
    "lobby": (ANN, "Begin"),
    "calling": (ANN, "7"),
    "voting": (BEN, "Accept 7"),
    "betting": (BEN, "Max"),
    "throwing": (ANN, "Roll on"),
}
SIDE_BETTING = BEN, "No side bet"


async def reach(rig, channel, phase):
    while (table := (await rig.context(channel)).table).phase.kind != phase:
        if table.phase.kind == "voting":
            voter = next(player for player, vote in table.phase.votes.items() if vote is None)
            await rig.move(voter, moves.Vote(True), channel)
        elif table.phase.kind == "calling":
            await rig.move(ANN, moves.CallMain(7), channel)
        else:
            await rig.play_on(channel)


async def button(rig, channel, user, label):
    context = rig.shown[channel]
    rows = (
        await draw(context, context.messages.specs[-1], epoch=0, pictures=False)
    ).view.to_components()
    [id_] = [
        c["custom_id"]
        for row in rows
        for c in row["components"]
        if re.fullmatch(rf"{label}( \d+)?", c.get("label", ""))
    ]
    return {"channel": channel, "user": user, "label": label, "id": id_}


async def fill(rig):
    await rig.start(ANN, BEN, computers=1, rounds=2, stack=100)
    for _ in range(2):
        await rig.round(ANN, {BEN: 10}, 7)
    await rig.void(1, BEN)
    now = rig.manager.now()
    await rig.act(disputes.raise_dispute, rig.request(BEN), 2, "too lucky")
    await rig.database.write(purses.claim_daily, rig.request(ANN), now)
    buttons = [await button(rig, 100, ANN, "Play again")]
    for channel, (variant, phase) in enumerate(product(VARIANTS, PHASES), 101):
        options = {"variant": variant, "main": "royal", "rounds": 1, "stack": 100}
        await rig.start(*PEOPLE, channel=channel, begin=phase != "lobby", **options)
        rig.dice.load(*[4] * (phase == "throwing"))
        await reach(rig, channel, phase)
        side_betting = phase == "throwing" and VARIANTS[variant].has_side_bets
        if side_betting:
            for user in (CAT, ENTRANTS[0]):  # a player, and someone on the rail
                await rig.move(user, moves.PlaceSideBet(Backing.MAIN, 2), channel)
        press = SIDE_BETTING if side_betting else PHASES[phase]
        buttons.append(await button(rig, channel, *press))
    await hold_nights(rig)
    return buttons


async def hold_nights(rig):
    """One that is over, one whose card is open, and one with a heat over and a heat in play."""
    over, filling, running = (NightRig(rig, channel) for channel in (200, 201, 202))
    await over.open(PEOPLE, rounds=1)
    await over.play_out()
    await filling.open(PEOPLE, begin=False, rounds=1)
    await running.open(ENTRANTS, rounds=1)
    first, second = (await running.night()).heats
    while await rig.play_on(first.channel):
        pass
    while not (await rig.context(second.channel)).table.round:
        await rig.play_on(second.channel)


async def main():
    with TemporaryDirectory() as folder:
        async with open_manager(Path(folder) / "sample.db") as rig:
            buttons = await fill(rig)
        with closing(sqlite3.connect(rig.path)) as db:
            sql = "\n".join((*db.iterdump(), f"PRAGMA user_version = {FORMAT};\n"))
    for name, text in (
        (f"format-{FORMAT}.sql", sql),
        (f"format-{FORMAT}.json", json.dumps(buttons, indent=1)),
    ):
        with (HERE / name).open("x", encoding="utf-8") as out:
            out.write(text)


if __name__ == "__main__":
    asyncio.run(main())
