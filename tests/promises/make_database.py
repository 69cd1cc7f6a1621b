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

from bot.drawing.pages import draw
from bot.game import moves
from bot.game.table import Backing
from bot.game.variants import VARIANTS
from bot.moderation import disputes
from bot.store import purses
from bot.store.formats import FORMAT
from tests.rig.house import open_house
from tests.rig.nights import Marshal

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
SIDE_BETTING = BEN, "No bet"


async def reach(house, channel, phase):
    while (table := (await house.scene(channel)).table).phase.kind != phase:
        if table.phase.kind == "voting":
            voter = next(player for player, vote in table.phase.votes.items() if vote is None)
            await house.move(voter, moves.Vote(True), channel)
        elif table.phase.kind == "calling":
            await house.move(ANN, moves.CallMain(7), channel)
        else:
            await house.play_on(channel)


async def button(house, channel, user, label):
    scene = house.shown[channel]
    rows = (await draw(scene, scene.outbox.pages[-1], epoch=0, pictures=False)).view.to_components()
    [id_] = [
        c["custom_id"]
        for row in rows
        for c in row["components"]
        if re.fullmatch(rf"{label}( \d+)?", c.get("label", ""))
    ]
    return {"channel": channel, "user": user, "label": label, "id": id_}


async def fill(house):
    await house.start(ANN, BEN, computers=1, rounds=2, stack=100)
    for _ in range(2):
        await house.round(ANN, {BEN: 10}, 7)
    await house.void(1, BEN)
    now = house.manager.now()
    await house.database.write(disputes.raise_dispute, house.request(BEN), 2, "too lucky", now)
    await house.database.write(purses.claim_daily, house.request(ANN), now)
    buttons = [await button(house, 100, ANN, "Play again")]
    for channel, (variant, phase) in enumerate(product(VARIANTS, PHASES), 101):
        options = {"variant": variant, "main": "royal", "rounds": 1, "stack": 100}
        await house.start(*PEOPLE, channel=channel, begin=phase != "lobby", **options)
        house.dice.load(*[4] * (phase == "throwing"))
        await reach(house, channel, phase)
        side_betting = phase == "throwing" and VARIANTS[variant].has_side_bets
        if side_betting:
            for user in (CAT, ENTRANTS[0]):  # a player, and someone on the rail
                await house.move(user, moves.PlaceSideBet(Backing.MAIN, 2), channel)
        press = SIDE_BETTING if side_betting else PHASES[phase]
        buttons.append(await button(house, channel, *press))
    await hold_nights(house)
    return buttons


async def hold_nights(house):
    """One that is over, one whose card is open, and one with a heat over and a heat in play."""
    over, filling, running = (Marshal(house, channel) for channel in (200, 201, 202))
    await over.open(PEOPLE, rounds=1)
    await over.play_out()
    await filling.open(PEOPLE, begin=False, rounds=1)
    await running.open(ENTRANTS, rounds=1)
    first, second = (await running.night()).heats
    while await house.play_on(first.channel):
        pass
    while not (await house.scene(second.channel)).table.round:
        await house.play_on(second.channel)


async def main():
    with TemporaryDirectory() as folder:
        async with open_house(Path(folder) / "sample.db") as house:
            buttons = await fill(house)
        with closing(sqlite3.connect(house.path)) as db:
            sql = "\n".join((*db.iterdump(), f"PRAGMA user_version = {FORMAT};\n"))
    for name, text in (
        (f"format-{FORMAT}.sql", sql),
        (f"format-{FORMAT}.json", json.dumps(buttons, indent=1)),
    ):
        with (HERE / name).open("x", encoding="utf-8") as out:
            out.write(text)


if __name__ == "__main__":
    asyncio.run(main())
