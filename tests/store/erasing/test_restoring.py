"""A restore brings back nobody who has been forgotten, and forgets nobody else."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.game import moves
from bot.game.table.state import Backing
from bot.manager.erasing import Housekeeping
from bot.manager.gathering import lists
from bot.manager.moderation import banning, night_rulings, rulings
from bot.manager.night import decisions as night_decisions
from bot.models.periods import as_shown
from bot.settings import Settings
from bot.store import file, formats, purses, servers
from bot.store.erasing import carrying
from bot.store.file import daily
from bot.store.moderation import bans
from bot.store.night import nights
from bot.store.table import games
from tests.cli.test_command_line import hazard
from tests.cli.test_safeguards import claim_daily
from tests.promises.test_old_databases import sample
from tests.rig.manager import CHANNEL, MODERATOR, SERVER, export, problems
from tests.rig.nights import NightRig, assert_sound
from tests.rig.players.database import DATABASE
from tests.rig.simulator import private, private_message
from tests.rig.stand_in import until
from tests.rig.stand_in.world import Person
from tests.store.file.mishaps import damage

ANN, BEN, CAT, DAN = 1, 2, 3, 4


def housekeeping(rig):
    return Housekeeping(rig.manager, Settings(), lambda server: True)


async def forget(rig, user):
    rig.pass_time(minutes=1)
    await housekeeping(rig).forget(rig.request(user))
    rig.pass_time(minutes=1)


async def claim(rig, *users):
    for user in users:
        await rig.database.write(purses.claim_daily, rig.request(user), rig.manager.now())


def back_up(rig, name="backup.db"):
    assert hazard("backup", name, database=rig.path).exit_code == 0
    return Path(name)


async def restore(rig, *backups, slip=lambda: None):
    """Stop, restore each in turn, and start. Return whether the last one warned."""
    await rig.close()
    slip()
    for backup in backups:
        said = hazard("restore", backup, database=rig.path)
        assert said.exit_code == 0, said.output
    await rig.open()
    await housekeeping(rig).forget_again()
    assert not await rig.database.read(carrying.is_waiting)
    await rig.manager.pauses.resume(SERVER)
    return "Warning" in said.stdout


def query(path, sql):
    with file.reading(path) as db:
        return db.execute(sql).fetchall()


def known(rig):
    return {user for (user,) in query(rig.path, "SELECT user FROM players")} - {None, MODERATOR}


def assert_holds_nothing(path):
    """Nobody who is forgotten has a stack, a stake, a seat or a place in a night."""
    gone = {player for (player,) in query(path, "SELECT id FROM players WHERE user IS NULL")}
    holders = {player for (player,) in query(path, "SELECT player FROM balances WHERE game")}
    with file.reading(path) as db:
        holders |= {seat.player for game in games.running(db, SERVER) for seat in game.table.seated}
        holders |= {player for night in nights.live(db, SERVER) for player in night.still_in}
    assert (bool(gone), gone & holders, problems(path)) == (True, set(), [])


def counters(path):
    return query(path, "SELECT sum(counters) FROM balances WHERE player > 0")


@pytest.mark.parametrize("user", [ANN, BEN], ids=["the host and caster", "a bettor"])
@pytest.mark.parametrize("phase", ["lobby", "calling", "betting", "throwing", "leaving"])
async def test_their_seat_is_given_up_and_the_others_play_on(rig, phase, user):
    await rig.start(ANN, BEN, CAT, begin=phase != "lobby", rounds=3)
    if phase not in ("lobby", "calling"):
        await rig.round(ANN, {BEN: 10, CAT: 20}, *([] if phase == "betting" else [4]))
    if phase == "leaving":
        await rig.move(BEN, moves.Leave())
    backup = back_up(rig)
    await rig.act(rulings.end, rig.request(MODERATOR), "bedtime")
    await forget(rig, user)

    assert not await restore(rig, backup)

    assert (known(rig), counters(rig.path)) == ({ANN, BEN, CAT} - {user}, counters(backup))
    assert_holds_nothing(rig.path)
    while await rig.play_on():
        pass
    assert counters(rig.path) == counters(backup)


async def test_their_stake_on_a_rail_is_settled(rig):
    await rig.start(ANN, BEN, variant="gaming-house")
    await rig.round(ANN, {BEN: 10}, 4)
    await rig.move(CAT, moves.PlaceSideBet(Backing.MAIN, 10))
    backup = back_up(rig)
    assert query(backup, "SELECT counters FROM balances WHERE game < 0") == [(10,)]
    await rig.act(rulings.end, rig.request(MODERATOR), "bedtime")
    await forget(rig, CAT)
    await restore(rig, backup)
    assert_holds_nothing(rig.path)
    assert (known(rig), (await rig.context()).table.played) == ({ANN, BEN}, 1)


@pytest.mark.parametrize("steps", [None, 0, 7], ids=["on the card", "gathering", "in play"])
async def test_their_night_goes_on_without_them(rig, steps):
    night = NightRig(rig)
    await night.open(range(1, 11), begin=steps is not None, rounds=2)
    for _ in range(steps or 0):
        await night.step()
    backup = back_up(rig)
    await night.ask(MODERATOR, night_rulings.cancel, "bedtime")
    await forget(rig, BEN)
    await restore(rig, backup)
    assert_holds_nothing(rig.path)
    if steps is None:
        await night.ask(MODERATOR, night_rulings.begin)
    assert await night.users([(await night.play_out()).champion]) != [BEN]
    assert_sound(export(rig.path)["nights"][0])


async def test_a_night_that_cannot_be_read_does_not_stop_the_start(rig):
    await (night := NightRig(rig)).open([ANN, BEN], begin=False)
    with closing(sqlite3.connect(backup := back_up(rig))) as db, db:
        db.execute("UPDATE nights SET snapshot = '{}'")
    await night.ask(BEN, night_decisions.leave)
    await forget(rig, BEN)
    await restore(rig, backup)
    assert known(rig) == {ANN}


async def test_they_leave_the_lists_and_the_log_and_so_does_one_who_never_played(rig):
    rig.names = {BEN: "Benedict", DAN: "Daniel"}
    await rig.act(lists.join, rig.request(BEN))
    for reason in ("Benedict was rude to Daniel", "Daniel is late", "It is late"):
        await rig.start(ANN, CAT)
        await rig.act(rulings.end, rig.request(MODERATOR), reason)
    backup = back_up(rig)
    for user in (BEN, DAN):
        await forget(rig, user)
    await restore(rig, backup)
    reasons = [reason for (reason,) in query(rig.path, "SELECT reason FROM log ORDER BY id")]
    assert reasons == ["… was rude to …", "… is late", "It is late"]
    assert query(rig.path, f"SELECT * FROM call_lists WHERE channel = {CHANNEL}") == []
    stored = b"".join(path.read_bytes() for path in Path().glob("hazard.db*"))
    assert (b"Benedict" in stored, b"Daniel" in stored) == (False, False)


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_a_backup_of_any_format_stays_in_it_until_the_start(rig, version):
    with closing(sqlite3.connect("old.db")) as db:
        db.executescript(sample(version))
    await restore(rig, "old.db")
    rig.pass_time(hours=1)
    for game in await rig.database.read(lambda db: list(games.running(db, SERVER))):
        await rig.manager.lose(SERVER, game.channel)
    for night in await rig.database.read(nights.live, SERVER):
        await rig.manager.lose(SERVER, night.channel)
    everyone = known(rig)
    await rig.database.write(bans.set_until, SERVER, BEN, 2**32, rig.manager.now())
    await forget(rig, BEN)
    await rig.close()
    assert "Warning" not in hazard("restore", "old.db", database=rig.path).stdout
    with closing(file.open_for_reading(rig.path)) as db:
        assert formats.format_of(db) == version
    await rig.open()
    await housekeeping(rig).forget_again()
    assert await banned(rig) == {BEN}
    assert known(rig) == everyone - {BEN}
    assert_holds_nothing(rig.path)


@pytest.mark.parametrize("starts_between", [False, True])
async def test_two_restores_in_a_row_and_the_first_from_before_they_played(rig, starts_between):
    await claim(rig, ANN)
    first = back_up(rig, "first.db")
    await rig.start(ANN, BEN)
    await rig.act(rulings.end, rig.request(MODERATOR), f"player {BEN} is asleep")
    second = back_up(rig, "second.db")
    await forget(rig, BEN)
    if starts_between:
        await restore(rig, first)
    assert not await restore(rig, *([] if starts_between else [first]), second)
    assert (known(rig), query(rig.path, "SELECT reason FROM log")) == ({ANN}, [("… is asleep",)])


async def test_one_who_came_back_before_the_backup_is_not_touched(rig):
    await claim(rig, ANN, BEN)
    early = back_up(rig, "early.db")
    await forget(rig, BEN)
    await rig.act(lists.join, rig.request(BEN))  # which moves no counter
    late = back_up(rig, "late.db")
    assert (await restore(rig, late), known(rig)) == (False, {ANN, BEN})
    assert (await restore(rig, early), known(rig)) == (False, {ANN})
    assert (await restore(rig, late), known(rig)) == (False, {ANN, BEN})
    await forget(rig, BEN)
    assert (await restore(rig, late), known(rig)) == (False, {ANN})


async def test_an_older_databases_tombstone_does_not_touch_one_who_came_back(rig):
    await claim(rig, ANN, BEN)
    await forget(rig, BEN)
    stale = back_up(rig, "stale.db")
    rig.pass_time(days=8)
    await housekeeping(rig).shard_ready(0)
    await claim(rig, BEN)
    await restore(rig, back_up(rig), slip=lambda: shutil.copy(stale, rig.path))
    assert known(rig) == {ANN, BEN}


async def test_one_who_came_back_after_the_backup_has_a_fresh_purse_but_no_second_allowance(rig):
    await claim(rig, BEN)
    backup = back_up(rig)
    await forget(rig, BEN)
    await rig.start(BEN, begin=False)
    await restore(rig, backup)
    assert (known(rig), await rig.holdings(BEN)) == (set(), [(5000, 0)])
    assert await rig.database.read(purses.bar_to_daily, SERVER, BEN, rig.manager.now())


async def test_under_another_key_they_are_found_all_the_same(rig):
    await claim(rig, ANN, BEN)
    with closing(sqlite3.connect(backup := back_up(rig))) as db, db:
        db.execute("UPDATE servers SET tombstone_key = x'01'")
    await forget(rig, BEN)
    assert (await restore(rig, backup), known(rig)) == (False, {ANN})


async def ban(rig, user, days):
    rig.pass_time(minutes=1)
    await rig.act(banning.ban, rig.request(MODERATOR), user, days, "rowdy")


async def banned(rig):
    now, read = rig.manager.now(), rig.database.read
    return {user for user in (ANN, BEN, CAT, DAN) if await read(bans.until, SERVER, user, now)}


@pytest.mark.parametrize("lose", [None, damage])
async def test_bans_made_since_the_backup_hold_and_those_lifted_stay_lifted(rig, lose):
    await rig.start(ANN, BEN, CAT)
    early = back_up(rig, "early.db")
    await ban(rig, DAN, 5)
    late = back_up(rig, "late.db")
    await ban(rig, BEN, 5)
    await ban(rig, DAN, 0)
    daily.back_up(rig.path, date(2026, 1, 1), days=7)

    await restore(rig, early, late, slip=lambda: lose and lose(rig.path))

    assert (await banned(rig), await rig.holdings(BEN, CAT)) == ({BEN}, [(5000, 0), (4500, 500)])


@pytest.mark.parametrize("is_banned", [True, False])
async def test_a_regular_who_was_out_of_that_night_is_on_no_later_card(rig, is_banned):
    night, when = NightRig(rig), rig.manager.now() + 86_400
    await night.open(range(5, 9), rounds=1, when=when, weekly=as_shown(when, "UTC"))
    for user in (ANN, BEN):
        await night.ask(user, night_decisions.join_every_week, 1)
    backup = back_up(rig)
    await (ban(rig, BEN, 30) if is_banned else forget(rig, BEN))
    await restore(rig, backup)
    while (await night.night()).number == 1:
        await night.step()
    assert export(rig.path)["nights"][1]["entrants"] == [str(ANN)]


def start_afresh(path):
    path.unlink()
    with file.writing(path) as db:
        servers.ensure(db, SERVER)


@pytest.mark.parametrize("lose", [damage, Path.unlink, start_afresh])
async def test_with_the_database_lost_the_newest_sound_backup_tells_and_it_warns(rig, lose):
    await claim(rig, ANN, BEN, CAT)
    backup = back_up(rig)
    await forget(rig, BEN)
    for day in (1, 2):
        daily.back_up(rig.path, date(2026, 1, day), days=7)
    damage(Path("backups/hazard-2026-01-02.db"))
    await forget(rig, CAT)
    assert await restore(rig, backup, slip=lambda: lose(rig.path))
    assert known(rig) == {ANN, CAT}


@pytest.mark.parametrize("was_forgotten", [False, True])
async def test_a_backup_older_than_the_tombstones_warns_if_it_has_someone(rig, was_forgotten):
    await claim(rig, ANN, BEN)
    backup = back_up(rig)
    if was_forgotten:
        await forget(rig, BEN)
    rig.pass_time(days=8)
    await housekeeping(rig).shard_ready(0)
    assert (await restore(rig, backup), known(rig)) == (was_forgotten, {ANN, BEN})


async def test_the_table_is_shown_without_them_and_plays_on(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, rounds=2)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10}, 4)
    backup = back_up(sim)
    await sim.slash(sim.ann, "hazard end")
    await sim.tap(sim.ben, "Confirm", private_message(await sim.slash(sim.ben, "hazard forget-me")))
    await sim.bot.close()
    assert hazard("restore", backup, database=sim.path).exit_code == 0
    before = len(sim.public)
    await sim.restart(after=60)
    assert "next one" in private(await sim.slash(sim.ben, "hazard join"))
    await sim.play_out(by_buttons=True)
    shown = "\n".join(str(m.embeds[0].to_dict()) for m in sim.public[before:] if m.embeds)
    assert ("Game over" in shown, "Ben" in shown, str(sim.ben.id) in shown) == (True, False, False)


async def test_the_real_bot_has_forgotten_them_before_it_connects(discord):
    ann = Person("ann")
    async with discord.logged_in() as bot:
        await claim_daily(discord, ann)
        assert hazard("backup", "backup.db").exit_code == 0
        asked = await discord.slash(ann, discord.channel, "hazard forget-me")
        question = await until(lambda: asked.original)
        await discord.click(ann, question, question.controls("forget")[0])
        await until(lambda: query(DATABASE, "SELECT user FROM players") == [(None,)])
        await bot.stop()
    assert "Warning" not in hazard("restore", "backup.db").stdout
    assert query(DATABASE, "SELECT user FROM players") == [(ann.id,)]
    async with discord.logged_in():
        assert query(DATABASE, "SELECT user FROM players") == [(None,)]
    assert "is sound" in hazard("check").stdout
