"""A night that an earlier release began is scored whole, by today's rules."""

import sqlite3
from contextlib import closing

from bot.store.standings import points
from tests.promises.test_old_databases import sample
from tests.rig.manager import SERVER, open_manager, problems
from tests.rig.nights import NightRig


async def test_a_night_in_play_scores_the_heat_that_ended_before_the_upgrade(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.executescript(sample(2))
        db.execute("UPDATE nights SET snapshot = json_set(snapshot, '$.plan.rounds', 6)")
    async with open_manager(tmp_path / "old.db") as rig:
        assert problems(rig.path) == []
        await NightRig(rig, channel=202).play_out()
        scored = await rig.database.read(points.of_night, SERVER, 3)
        # They went out with 523, beaten by a die; with 511; and with 407.
        assert [scored[player].points for player in (14, 9, 8)] == [2, 1, 0]
        assert not await rig.database.read(points.night_is_outdated, SERVER, 3)
