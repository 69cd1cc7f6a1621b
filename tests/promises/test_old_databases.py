"""A database written by any release opens whole, and its games go on by their old buttons."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.rig.house import SERVER, problems
from tests.rig.tavern import open_tavern, private, private_message

HERE = Path(__file__).parent
RELEASED = [1]  # a format joins these, with its sample, when a release freezes it


def restore(version, path, users, channels):
    """Load the sample, under the ids that the simulator has dealt."""
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript((HERE / f"format-{version}.sql").read_text(encoding="utf-8"))
        db.executemany("UPDATE players SET user = ?2 WHERE user = ?1", users.items())
        for table in ("games", "screens", "rounds"):
            db.executemany(f"UPDATE {table} SET channel = ?2 WHERE channel = ?1", channels.items())


@pytest.mark.parametrize("version", RELEASED)
async def test_every_game_in_an_old_database_plays_on(tmp_path, version):
    buttons = json.loads((HERE / f"format-{version}.json").read_text(encoding="utf-8"))
    async with open_tavern(tmp_path / "unused.db", server_id=SERVER) as tavern:
        people = dict(enumerate((tavern.ann, tavern.ben, tavern.cat, tavern.dan), 1))
        channels = {b["channel"]: tavern.server.create_text_channel("old") for b in buttons}
        tavern.path = tmp_path / "old.db"
        ids = ({old: new.id for old, new in dealt.items()} for dealt in (people, channels))
        restore(version, tavern.path, *ids)
        await tavern.restart()
        assert tavern.holdings(tavern.ben) == [(3490, 1500)]
        assert len(buttons) == 16
        for button in buttons:
            tavern.channel = channels[button["channel"]]
            before = await tavern.scene()
            await tavern.press_old(people[button["user"]], button["id"])
            after = await tavern.scene()
            assert (after and after.table) != (before and before.table), button
            await tavern.play_out(by_buttons=True)
            assert "Game over" in tavern.screen
            await tavern.env.advance_time(1)
        log = private_message(await tavern.slash(tavern.mod, "hazard-mod log"))
        assert "too lucky" in private(await tavern.tap(tavern.mod, "Void #2", log))
    assert problems(tavern.path) == []
