"""The benchmarks stand in for a part of the bot, so a change to the bot can break them unseen."""

from pathlib import Path

import pytest

from benchmarks.bare_sqlite import RecordingDatabase
from benchmarks.harness import SERVER, open_harness
from bot.store import outbox
from bot.store.database import Database


@pytest.mark.parametrize("kind", [Database, RecordingDatabase])
async def test_their_harness_plays_a_game_and_shows_it(kind):
    async with open_harness(Path("hazard.db"), players=4, kind=kind) as harness:
        harness.options["rounds"] = 1
        while not harness.finished:
            await harness.step(channel=1)
        assert await harness.database.read(outbox.pending, SERVER) == []
