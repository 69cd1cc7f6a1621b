"""A database written by any release opens whole, and its games go on by their old buttons."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.models.periods import as_shown
from bot.store import formats
from bot.store.moderation import bans
from tests.cogs.night.test_hazard_night import holders, laurel_and_admin
from tests.rig.manager import SERVER, export, problems
from tests.rig.nights import SimulatedNight, assert_sound
from tests.rig.puzzles import Solver, go_to, solved
from tests.rig.simulator import controls_of, open_simulator, private, private_message, text_of

HERE = Path(__file__).parent

# A format joins these, with its sample, when a release freezes it.
FROZEN = {
    1: "7e6ad42b7eadf90b",
    2: "b56b75ae53388d9b",
    3: "bdf6c45cae3e7315",
    4: "76b65a9b95c02f01",
}
BUTTONS = {1: 16, 2: 21, 3: 21, 4: 21}
BENS_PURSE_AND_STACKS = {1: (3490, 1500), 2: (2990, 2000), 3: (2990, 2000), 4: (2990, 2000)}
HEATS = {  # their threads
    2: (1_000_029, 1_000_030),
    3: (1798566925429458090, 1798566925429458091),
    4: (1798748035615440401, 1798748035615440402),
}

_WITH_A_CHANNEL = """SELECT tables.name FROM sqlite_schema tables, pragma_table_info(tables.name) c
    WHERE tables.type = 'table' AND c.name = 'channel'"""


def sample(version):
    return (HERE / f"format-{version}.sql").read_text(encoding="utf-8")


async def restore(sim, sql, people, channels):
    """Start the bot on a sample, under the ids that the simulator has dealt."""
    for old, new in channels.items():
        sql = sql.replace(f'"channel":{old},', f'"channel":{new.id},')  # in a night's snapshot
        sql = sql.replace(f"'table:{old}:", f"'table:{new.id}:")  # in a key of the outbox
    sim.path = sim.path.with_name("old.db")
    with closing(sqlite3.connect(sim.path)) as db, db:
        db.executescript(sql)
        users, rooms = ([(new.id, old) for old, new in ids.items()] for ids in (people, channels))
        db.executemany("UPDATE players SET user = ? WHERE user = ?", users)
        for (table,) in db.execute(_WITH_A_CHANNEL).fetchall():
            db.executemany(f"UPDATE {table} SET channel = ? WHERE channel = ?", rooms)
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
        await restore(sim, sample(version), people, channels)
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


@pytest.mark.parametrize("version", HEATS)
async def test_the_nights_in_an_old_database_go_on(tmp_path, version):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        sim_night, hall = SimulatedNight(sim, 9), sim.channel
        people = dict(enumerate((sim.ann, sim.ben, sim.cat, sim.dan, *sim_night.guests), 1))
        filling = sim.server.create_text_channel("old")
        channels = {201: filling, 202: hall}
        for heat in HEATS[version]:
            channels[heat] = sim.env.backend.create_thread(hall.id, "Heat", sim.bot.user.id)
        await restore(sim, sample(version), people, channels)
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


async def test_the_puzzles_and_the_call_of_format_3_go_on(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        sql = sample(3).replace('"call_list":300', f'"call_list":{sim.channel.id}')
        await go_to(sim, "2026-01-01T12:01")  # a minute after the sample was made
        await restore(sim, sql, {1: sim.ann, 2: sim.ben, 14: sim.cat}, {300: sim.channel})
        await sim.restart()
        assert sim.pinged() == [sim.cat]
        assert "You are seated" in private(await sim.tap(sim.cat, "Join", *sim.pings))
        assert "Solved in 1 try" in (await Solver.open(sim, sim.ann)).text
        ben = await Solver.open(sim, sim.ben)
        await ben.tap(6, 8, 9)
        assert "Solved in 1 try" in ben.text
    assert problems(sim.path) == []


async def test_the_season_and_all_that_keeps_people_in_format_4_go_on(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        rooms = {old: sim.server.create_text_channel("old") for old in (201, 400, 500)}
        people = {1: sim.ann, 14: sim.cat, 15: sim.ben, 16: sim.dan}
        sql = sample(4).replace('"call_list":300', f'"call_list":{sim.channel.id}')
        await go_to(sim, "2026-01-01T12:01")
        await restore(sim, sql, people, rooms | {300: sim.channel})
        assert sim.pinged() == [sim.cat]
        asked = await sim.slash(sim.cat, "hazard call-me", on=True)
        assert "Any time" in controls_of(private_message(asked))
        assert "**1** try" in text_of(rooms[500].history()[-1])
        assert await sim.bot.database.read(bans.until, SERVER, 17, sim.env.now().timestamp())

        sim.channel = rooms[400]
        await sim.round(sim.ben, {sim.dan: 1}, 7)
        await sim.slash(sim.ben, "stats")
        assert "**#1**, on 2 points" in sim.screen
        await sim.restart(after=32 * 24 * 3600)
        await sim.slash(sim.ben, "stats")
        assert "Season titles: **1** (season 1)" in sim.screen
        [card] = [night for night in export(sim.path)["nights"] if night["state"] == "open"]
        assert card["entrants"] == [str(sim.ann.id)]
    assert problems(sim.path) == []


async def test_the_shares_that_format_3_had_yet_to_send_are_one_message(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        sql = f"""{sample(3)}
            UPDATE puzzles SET (mains, ending, streak, shared) = (
                SELECT mains, ending, 1, 1 FROM puzzles WHERE player = 1) WHERE player = 2;
            INSERT INTO outbox (server, channel, key, spec, nonce)
            SELECT 1, 999, 'puzzle:once:' || player, json_array('SharedResult', json_object(
                'player', player, 'day', day, 'tries', 1, 'wins', json('[5]'), 'streak', 1,
                'language', 'en')), player
            FROM puzzles WHERE player IN (1, 2) ORDER BY player DESC"""
        await go_to(sim, "2026-01-01T12:01")
        await restore(sim, sql, {1: sim.ann, 2: sim.ben}, {999: sim.channel})
        [post] = sim.public
        assert text_of(post).count("**1** try") == 2
        await (await solved(sim, sim.dan)).tap("Share")
        [post] = sim.public
        assert text_of(post).count("**1** try") == 3
    assert problems(sim.path) == []


async def test_someone_kicked_from_a_card_of_format_3_is_still_kept_off_it(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        card = '"open","entrants":[1,2,4,5],"ready":[],"withdrawn":[]'
        sql = sample(3).replace(card, '"open","entrants":[1,4,5],"ready":[],"withdrawn":[2]')
        sql += (
            """INSERT INTO log VALUES (5, 1, 0, 'kick', 3, 2, NULL, '', '{"night":2}', NULL, 201)"""
        )
        await restore(sim, sql, {2: sim.ben}, {201: sim.channel})
        assert "removed you" in private(await sim.slash(sim.ben, "hazard-night join"))
        assert "on the card" in private(await sim.slash(sim.ann, "hazard-night join"))


async def test_a_weekly_series_of_format_3_takes_regulars(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        when = sim.env.now().timestamp() + 3600
        card = '"when":{},"weekly":{},'
        weekly = card.format(when, json.dumps(as_shown(when, "UTC")))
        sql = sample(3).replace(card.format("null", "null"), weekly)
        await restore(sim, sql, {1: sim.ann}, {201: sim.channel})  # who is on its card
        receipt = private_message(await sim.slash(sim.ann, "hazard-night join"))
        await sim.tap(sim.ann, "Every week", receipt)
        await sim.restart(after=3 * 3600)
        later = [night for night in export(sim.path)["nights"] if night["state"] == "open"]
        assert [night["entrants"] for night in later if night["every_week"]] == [[str(sim.ann.id)]]
    assert problems(sim.path) == []


async def test_a_night_of_format_2_that_is_still_ahead_has_one_reminder(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        people = dict(enumerate((sim.ann, sim.ben, sim.cat, sim.dan, sim.mod), 1))
        card = '"when":{},"weekly":null,"role":null,"language":"en"}},"state":"open"'
        sql = sample(2).replace(card.format("null"), card.format(sim.env.now().timestamp() + 3600))
        await restore(sim, sql, people, {201: sim.channel})
        assert sim.pings == []
        for wait in (46 * 60, 60):
            await sim.restart(after=wait)
            await sim.env.advance_time(5)
        [reminder] = sim.pings
        assert ("starts soon" in reminder.content, len(reminder.mentions)) == (True, 4)


async def test_all_that_format_2_had_yet_to_send_is_sent_once(tmp_path):
    """1.1.0 made this sample while Discord took almost nothing."""
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        people = dict(enumerate((sim.ann, sim.ben, sim.cat, sim.dan), 1))
        people |= dict(enumerate(SimulatedNight(sim, 9).guests, 5))
        channels = {old: sim.server.create_text_channel("old") for old in (100, 101, 200, 201, 202)}
        laurel, _ = laurel_and_admin(sim)
        line, card = [
            await sim.bot.get_partial_messageable(channels[c].id).send("Old") for c in (201, 100)
        ]
        sql = sample("2-unsent").replace('"message":888', f'"message":{line.id}')
        sql = sql.replace('"role":777,"user":3', f'"role":{laurel.id},"user":{sim.cat.id}')
        sql = sql.replace(",100,999,", f",{channels[100].id},{card.id},")
        await restore(sim, sql, people, channels)
        await sim.restart()

        def titles(channel):
            history = (message for message in channels[channel].history() if not message.type.value)
            return [m.embeds[-1].title if m.embeds else m.content[:20] for m in history]

        over, rounds = "🏆 Game over, after 1 round", [f"Round {n} `#{n + 2}`" for n in range(1, 7)]
        redrawn = "⚖️ Dispute of round 2"
        assert titles(100) == [redrawn, "Round 1 of 1 `#2`", over, "Corrected standings"]
        assert titles(101)[:7] == ["🎲 A game of Hazard", *rounds]
        assert sorted(titles(200)) == ["🌙 **Hazard night is ", "🌙 Hazard night 1"]
        assert titles(201) == ["Old", "🎲 **Night 2, heat 2*", "🌙 Hazard night 2: the bracket"]
        assert titles(202) == ["🏆 Champion of Hazard night 3", "🌙 Hazard night 3: the bracket"]
        assert (len(channels[201].threads), holders(sim, laurel)) == (2, [str(sim.cat.id)])

        # Had any of these arrived as the old bot stopped, its nonce would have found it.
        old = [
            (100, "2:26:None"),
            (200, "night:1:card:None"),
            (200, "errand:7"),
            (202, "errand:33"),
        ]
        nonces = {
            call.json.get("nonce") for call in sim.env.http_requests if isinstance(call.json, dict)
        }
        for channel, key in old:
            assert (
                hashlib.sha256(f"{channels[channel].id}:{key}".encode()).hexdigest()[:25] in nonces
            )

        log = private_message(await sim.slash(sim.mod, "hazard-mod log", player=sim.ben))
        await sim.tap(sim.mod, "Dismiss #2", log)
        assert "was dismissed" in text_of(channels[100].history()[0])
    assert problems(sim.path) == []


async def test_an_old_card_that_has_been_deleted_is_not_posted_afresh(tmp_path):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        mod_log = sim.server.create_text_channel("mod-log")
        channels = {old: sim.server.create_text_channel("old") for old in (100, 101, 200, 201, 202)}
        sql = sample("2-unsent").replace(",100,999,", f",{mod_log.id},999,")
        await restore(sim, sql, {}, channels)
        calls = [call.method for call in sim.env.http_requests if str(mod_log.id) in call.path]
        assert (calls, mod_log.history()) == (["PATCH"], [])
