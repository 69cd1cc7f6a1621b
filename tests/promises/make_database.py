"""Writes the sample database of the current format: `python -m tests.promises.make_database`.

Run it once for each new format. The files of a released format are never written again.
"""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.drawing.table.messages import draw
from bot.game import moves
from bot.game.puzzle.progress import Position, Progress
from bot.game.table.state import Backing
from bot.game.table.variants import VARIANTS
from bot.manager import DrawnFor, puzzle, puzzle_sharing
from bot.manager.gathering import calling, lists
from bot.manager.moderation import banning, disputes
from bot.manager.night import decisions as night_decisions
from bot.models.periods import as_shown, day_of
from bot.models.puzzles import daily_puzzle
from bot.store import purses
from bot.store.formats import FORMAT
from tests.rig.manager import MODERATOR, open_manager
from tests.rig.nights import NightRig

HERE = Path(__file__).parent
ANN, BEN, CAT, DAN = PEOPLE = 1, 2, 3, 4
ENTRANTS = range(5, 14)
ABSENT = 14  # who sits nowhere, and so can be called
RIVALS, BANNED = (15, 16), 17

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
    """Find the newest button with this label, less any amount."""
    context = rig.shown[channel]
    drawn = [await draw(context, spec, epoch=0, pictures=False) for spec in context.messages.specs]
    *_, id_ = [
        control["custom_id"]
        for message in drawn
        for row in message.view.rows
        for control in row
        if re.fullmatch(rf"{label}( \d+)?", control.get("label", ""))
    ]
    return {"channel": channel, "user": user, "label": label, "id": id_}


async def fill(rig):
    await rig.start(ANN, BEN, computers=1, rounds=2, stack=100)
    for _ in range(2):
        await rig.round(ANN, {BEN: 10}, 7)
    buttons = [await button(rig, 100, ANN, "Play again")]
    await rig.void(1, BEN)
    now = rig.manager.now()
    await rig.act(disputes.raise_dispute, rig.request(BEN), 2, "too lucky")
    await rig.database.write(purses.claim_daily, rig.request(ANN), now)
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
    await call_players(rig, channel=300)
    await play_puzzles(rig)
    await play_duels(rig, channel=400)
    await rig.act(banning.ban, rig.request(MODERATOR), BANNED, 365, "a troll")
    return buttons


async def hold_nights(rig):
    """One that is over, a weekly one that is filling, and one with a heat over and one in play."""
    over, filling, running = (NightRig(rig, channel) for channel in (200, 201, 202))
    await over.open(PEOPLE, rounds=1)
    await over.play_out()
    when = rig.manager.now() + 24 * 3600
    await filling.open(PEOPLE, begin=False, rounds=1, when=when, weekly=as_shown(when, "UTC"))
    await filling.ask(ANN, night_decisions.join_every_week, 2)
    await running.open(ENTRANTS, rounds=1)
    first, second = (await running.night()).heats
    while await rig.play_on(first.channel):
        pass
    while not (await rig.context(second.channel)).table.round:
        await rig.play_on(second.channel)


async def call_players(rig, channel):
    """A lobby whose call has yet to be posted."""
    await rig.act(lists.join, rig.request(ABSENT, channel))
    await rig.act(lists.choose_time, ABSENT, around_now=True)
    await rig.start(ANN, channel=channel, begin=False, stack=100)
    game = (await rig.context(channel)).table.game
    await rig.act(calling.call_players, rig.request(ANN, channel), DrawnFor(game))


async def play_puzzles(rig):
    """One person has solved and shared the day's, and another is two calls into it."""
    day = day_of(rig.manager.now(), "UTC")
    throws, answer = daily_puzzle(day)
    for user, mains in ((ANN, answer), (BEN, answer[:2])):
        for step, main in enumerate(mains):
            call = partial(Progress.call, throws=throws, main=main)
            await rig.act(puzzle.move, rig.request(user), day, Position(1, step), call)
    await rig.act(puzzle_sharing.share, rig.request(ANN, 500), day, "en")


async def play_duels(rig, channel):
    """One that has scored, and one with a round to go, whose moves have been counted."""
    winner, loser = RIVALS
    for rounds in (10, 9):
        await rig.start(winner, loser, channel=channel, rounds=10)
        for _ in range(rounds):
            await rig.round(winner, {loser: 1}, 7, channel=channel)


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
