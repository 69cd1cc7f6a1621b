"""Taps in the daily puzzle that arrive together."""

import asyncio
from functools import partial

from bot.game.puzzle.progress import Position, Progress
from bot.manager import puzzle, puzzle_sharing
from bot.models.periods import day_of
from bot.models.puzzles import daily_puzzle
from bot.store import outbox
from tests.rig.manager import SERVER, export


async def test_of_taps_that_arrive_together_only_the_first_counts(rig):
    day = day_of(rig.manager.now(), "UTC")
    throws, answer = daily_puzzle(day)
    for step, right in enumerate(answer):
        calls = [partial(Progress.call, throws=throws, main=main) for main in (right, *answer)]
        changes = *calls, Progress.start_again, Progress.give_up
        await asyncio.gather(
            *(rig.act(puzzle.move, rig.request(1), day, Position(1, step), c) for c in changes)
        )
    await asyncio.gather(*(rig.act(puzzle_sharing.share, rig.request(1), day, "en") for _ in "123"))
    assert [(each["tries"], each["solved"]) for each in export(rig.path)["puzzles"]] == [(1, True)]
    assert [row.spec.players for row in await rig.database.read(outbox.pending, SERVER)] == [(1,)]
