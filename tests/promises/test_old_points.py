"""Points that an earlier release stored keep their values, and what it began is scored whole."""

import re
import sqlite3
from contextlib import closing

from bot.store.standings import points
from tests.promises.test_old_databases import restore, sample
from tests.rig.manager import SERVER, open_manager, problems
from tests.rig.nights import NightRig
from tests.rig.simulator import open_simulator, private, private_message


async def test_stored_points_stand_until_a_void_says_that_it_scores_them_afresh(tmp_path):
    """1.1.0 made this sample: a night, and three games of ten rounds won by players 1, 2 and 3.

    The second scored, with a third person kicked from its lobby. The third, with a void, did not.
    """

    async def board():
        await sim.slash(sim.mod, "leaderboard", by="points", period="all")
        return {int(who): int(n) for who, n in re.findall(r"player (\d) · \*\*(\d+)", sim.screen)}

    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        people = dict(enumerate((sim.ann, sim.ben, sim.cat, sim.dan), 1))
        channels = {100: sim.channel, 200: sim.server.create_text_channel("old")}
        await restore(sim, sample("2-points"), people, channels)
        assert (await board(), problems(sim.path)) == ({1: 5, 2: 5, 4: 1}, [])
        for number, change in ((12, "player 2 **−1**, player 1 **−1**"), (24, "player 3 **+2**")):
            preview = await sim.slash(sim.mod, "hazard-mod void", reason="x", round=number)
            assert "scored afresh by today's.\nPoints: " in private(preview)
            assert change in private(preview)
            await sim.tap(sim.mod, "Confirm", private_message(preview))
        assert await board() == {1: 4, 2: 4, 3: 2, 4: 1}
    assert problems(sim.path) == []


async def test_a_night_in_play_scores_the_heat_that_ended_before_the_upgrade(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.executescript(sample(2))
        db.execute("UPDATE nights SET snapshot = json_set(snapshot, '$.plan.rounds', 6)")
    async with open_manager(tmp_path / "old.db", first_interaction=10**6) as rig:
        assert problems(rig.path) == []
        await NightRig(rig, channel=202).play_out()
        scored = await rig.database.read(points.of_night, SERVER, 3)
        # They went out with 523, beaten by a die; with 511; and with 407.
        assert [scored[player].points for player in (14, 9, 8)] == [2, 1, 0]
        assert not await rig.database.read(points.night_is_outdated, SERVER, 3)
