"""A database written by any release opens whole, and its games go on by their old buttons."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import formats
from tests.rig.manager import SERVER, problems
from tests.rig.nights import SimulatedNight, assert_sound
from tests.rig.simulator import open_simulator, private, private_message, text_of

HERE = Path(__file__).parent

# A format joins these, with its sample, when a release freezes it.
FROZEN = {1: "7e6ad42b7eadf90b", 2: "b56b75ae53388d9b"}
BUTTONS = {1: 16, 2: 21}
BENS_PURSE_AND_STACKS = {1: (3490, 1500), 2: (2990, 2000)}

_WITH_A_CHANNEL = """SELECT tables.name FROM sqlite_schema tables, pragma_table_info(tables.name) c
    WHERE tables.type = 'table' AND c.name = 'channel'"""


def sample(version):
    return (HERE / f"format-{version}.sql").read_text(encoding="utf-8")


async def restore(sim, version, people, channels):
    """Start the bot on the sample, under the ids that the simulator has dealt."""
    sql = sample(version)
    for old, new in channels.items():
        sql = sql.replace(f'"channel":{old},', f'"channel":{new.id},')  # in a night's snapshot
    sim.path = sim.path.with_name("old.db")
    with closing(sqlite3.connect(sim.path)) as db, db:
        db.executescript(sql)
        users, places = ([(new.id, old) for old, new in ids.items()] for ids in (people, channels))
        db.executemany("UPDATE players SET user = ? WHERE user = ?", users)
        for (table,) in db.execute(_WITH_A_CHANNEL).fetchall():
            db.executemany(f"UPDATE {table} SET channel = ? WHERE channel = ?", places)
    await sim.restart()


@pytest.mark.parametrize("version", FROZEN)
def test_a_released_migration_and_its_sample_are_never_edited(version):
    text = formats.script(formats.MIGRATIONS[version - 1]) + sample(version)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == FROZEN[version]


@pytest.mark.parametrize("version", FROZEN)
async def test_every_game_in_an_old_database_plays_on(tmp_path, version):
    buttons = json.loads((HERE / f"format-{version}.json").read_text(encoding="utf-8"))
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        people = dict(enumerate((sim.ann, sim.ben, sim.cat, sim.dan), 1))
        channels = {b["channel"]: sim.server.create_text_channel("old") for b in buttons}
        await restore(sim, version, people, channels)
        assert sim.holdings(sim.ben) == [BENS_PURSE_AND_STACKS[version]]
        assert len(buttons) == BUTTONS[version]
        for button in buttons:
            sim.channel = channels[button["channel"]]
            before = await sim.context()
            await sim.press_old(people[button["user"]], button["id"])
            after = await sim.context()
            assert (after and after.table) != (before and before.table), button
            await sim.play_out(by_buttons=True)
            assert "Game over" in sim.screen
            await sim.restart()  # which gives the other tables their whole turns again
        log = private_message(await sim.slash(sim.mod, "hazard-mod log"))
        assert "too lucky" in private(await sim.tap(sim.mod, "Void #2", log))
    assert problems(sim.path) == []


async def test_the_nights_in_a_database_of_format_2_go_on(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        sim_night, hall = SimulatedNight(sim, 9), sim.channel
        people = dict(enumerate((sim.ann, sim.ben, sim.cat, sim.dan, *sim_night.guests), 1))
        filling = sim.server.create_text_channel("old")
        channels = {201: filling, 202: hall}
        for heat in (1_000_029, 1_000_030):
            channels[heat] = sim.env.backend.create_thread(hall.id, "Heat", sim.bot.user.id)
        await restore(sim, 2, people, channels)
        assert [record["state"] for record in sim_night.records] == ["over", "open", "running"]
        await sim_night.play_stage()
        await sim.env.advance_time(61)
        await sim_night.play_stage()
        assert sim_night.record["state"] == "over"
        assert_sound(sim_night.record)
        assert "Hazard night 2" in text_of(filling.history()[-1])
        await sim.mod.slash(filling, "hazard-night begin")
        [[final]] = sim_night.records[1]["stages"]
        assert len(final["players"]) == 4
    assert problems(sim.path) == []
