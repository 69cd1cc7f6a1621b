"""Nights on the manager and a real database. Each test ends with `hazard check`."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from bot.game import moves
from bot.game.night.state import Off
from bot.game.refusals import Refused
from bot.game.table.state import Backing
from bot.manager.erasing import Housekeeping
from bot.manager.gathering import lists
from bot.manager.moderation import night_rulings, rulings
from bot.manager.night import decisions as night_decisions
from bot.manager.table import decisions
from bot.models.jobs import MoveRole
from bot.models.night_messages import Card, Moved, Notice, Reminder, Summons, Topic
from bot.models.periods import local_time
from bot.settings import Settings
from bot.store.erasing import purging
from bot.store.standings import titles
from tests.rig.manager import CHANNEL, MODERATOR, SERVER, export, open_manager, problems
from tests.rig.nights import NightRig, assert_sound

RAIL = 900


def sql(rig, query):
    with closing(sqlite3.connect(rig.path)) as db, db:
        return db.execute(query).fetchall()


async def upset(rig, night_rig, random):
    """One of the things that can befall a night."""
    heat = random.choice((await night_rig.night()).heats)
    [user] = await night_rig.users([random.choice(heat.players)])
    here, rounds = heat.channel or CHANNEL, len(export(rig.path)["rounds"])
    moderator = rig.request(MODERATOR, here)
    with suppress(Refused):
        match random.randrange(9):
            case 0:
                await night_rig.ask(user, night_decisions.leave)
            case 1:
                await rig.act(rulings.kick, moderator, user, "rude")
            case 2:
                await rig.act(rulings.end, moderator, "slow")
            case 3 if heat.channel not in (None, CHANNEL):
                await rig.manager.lose(SERVER, here)
            case 4 if heat.channel:
                await rig.act(decisions.abandon, here)
            case 5:
                await rig.move(RAIL, moves.PlaceSideBet(Backing.MAIN, 60), here)
            case _:
                await rig.void(random.randint(1, rounds + 1))


@pytest.mark.parametrize("field", [4, 8, 9, 13, 26, 50])
async def test_whatever_befalls_a_night_it_ends_and_only_the_rail_changes_a_purse(rig, field):
    night_rig, random = NightRig(rig), Random(field)
    await night_rig.open(range(100, 100 + field), rounds=6 if field < 10 else 2)
    while await night_rig.step():
        if random.random() < 0.25:
            await upset(rig, night_rig, random)
    for _ in range(6):
        await upset(rig, night_rig, random)

    record = export(rig.path)
    [night] = record["nights"]
    assert night["state"] in ("over", "off")
    assert_sound(night)
    assert {player["user"] for player in record["players"]} <= {str(RAIL)}
    assert {round_["night"] for round_ in record["rounds"]} == {1}


async def win_final(rig, night_rig, users, **plan):
    """A final of one round, in which the caster takes 10 from the next seat. Returns those two."""
    await night_rig.open(users, variant="classic", **{"rounds": 1, **plan})
    seats = await night_rig.users((await night_rig.night()).heats[0].players)
    rig.dice.favour_first_seat(len(seats))
    for user in seats:
        await rig.move(user, moves.Join())
    await rig.round(seats[0], {seats[1]: 10} | dict.fromkeys(seats[2:], 0), 7)
    return seats[:2]


async def test_a_void_in_the_final_moves_the_title_and_the_role(rig):
    night_rig = NightRig(rig)
    first, second = await win_final(rig, night_rig, [1, 2, 3, 4], role=7)
    was = (await night_rig.night()).champion
    assert await night_rig.deliver() == [
        Notice(1, Topic.CHAMPION, was),
        MoveRole(1, 7, first, True),
    ]

    rig.dice.load_roll_off(1, 6, 1, 1)
    assert sorted(change.stack for change in (await rig.void(1)).details.changes) == [-10, 10]

    now = (await night_rig.night()).champion
    assert await night_rig.deliver() == [
        Notice(1, Topic.NEW_CHAMPION, now),
        MoveRole(1, 7, first, give=False),
        MoveRole(1, 7, second, give=True),
    ]
    assert [(await rig.database.read(titles.of_player, p)).nights for p in (was, now)] == [0, 1]


async def test_a_role_still_owed_to_a_champion_who_is_voided_is_not_given(rig):
    night_rig = NightRig(rig)
    _, second = await win_final(rig, night_rig, [1, 2, 3, 4], role=7)
    rig.dice.load_roll_off(1, 6, 1, 1)
    await rig.void(1)
    given = [task for task in await night_rig.deliver() if getattr(task, "give", False)]
    assert given == [MoveRole(1, 7, second, give=True)]


async def test_a_void_of_an_old_final_leaves_the_role_with_the_latest_champion(rig):
    night_rig = NightRig(rig)
    await win_final(rig, night_rig, [1, 2, 3, 4], role=7)
    await win_final(rig, night_rig, [5, 6, 7, 8], role=7)
    await night_rig.deliver()
    rig.dice.load_roll_off(1, 6, 1, 1)
    await rig.void(1)
    assert [type(done) for done in await night_rig.deliver()] == [Notice]


async def test_a_void_leaves_the_role_with_a_later_champion_whose_card_was_up_first(rig):
    weekly, one_off = NightRig(rig, CHANNEL + 1), NightRig(rig)
    await weekly.open([1, 2, 3, 4], begin=False, role=7, rounds=1)
    await win_final(rig, one_off, [5, 6, 7, 8], role=7)
    await one_off.deliver()
    await weekly.ask(MODERATOR, night_rulings.begin)
    await weekly.play_out()
    rig.dice.load_roll_off(1, 6, 1, 1)
    await rig.void(1)
    assert [type(done) for done in await one_off.deliver()] == [Notice]


async def test_a_void_seats_nobody_who_has_been_forgotten(rig):
    night_rig = NightRig(rig)
    await night_rig.open(range(1, 10), variant="classic", rounds=1)
    heat = (await night_rig.night()).heats[0]
    caster, *others = seats = await night_rig.users(heat.players)
    rig.dice.favour_first_seat(5)
    for user in seats:
        await rig.move(user, moves.Join(), heat.channel)
    await rig.round(caster, dict(zip(others, (1, 2, 3, 4), strict=True)), 7, channel=heat.channel)
    keeping = Housekeeping(rig.manager, Settings(), lambda server: True)
    await keeping.forget(rig.request(others[-1]))
    await keeping.close()
    rig.dice.load_roll_off(5, 1, 1, 1, 6)
    await rig.void(1)
    night = await night_rig.play_out()
    assert heat.players[-1] in night.stages[0][0].through
    assert heat.players[-1] not in night.heats[0].players


async def test_a_stack_at_a_night_is_not_the_players_own(rig):
    await NightRig(rig).open([1, 2, 3, 4])
    assert export(rig.path)["players"] == []
    assert await rig.holdings(1) == [(5000, 0)]


async def test_entrants_are_called_eighty_to_a_message(rig):
    night_rig = NightRig(rig)
    await night_rig.open(range(1000, 1200), begin=False, when=rig.manager.now())
    await rig.act(night_decisions.keep_time, 1)
    called = [task.players for task in await night_rig.deliver() if isinstance(task, Summons)]
    assert [len(players) for players in called] == [80, 80, 40]
    assert sum(called, ()) == (await night_rig.night()).entrants


async def test_a_reminder_pings_400_at_most_and_a_move_or_a_cancel_pings_every_entrant(rig):
    night_rig, when = NightRig(rig), rig.manager.now() + 3600

    async def pinged(kind):
        told = [spec for spec in await night_rig.deliver() if isinstance(spec, kind)]
        batches = [spec.pings if kind is Notice else spec.players for spec in told]
        return [len(batch) for batch in batches], await night_rig.users(sum(batches, ()))

    await asyncio.gather(*(night_rig.ask(user, lists.join) for user in range(1050, 1450)))
    await night_rig.open(entrants := range(1000, 1100), begin=False, when=when)
    rig.time += timedelta(minutes=45)
    await rig.act(night_decisions.keep_time, 1)
    sizes, users = await pinged(Reminder)
    assert (sizes, users[:100], len(set(users))) == ([80] * 5, [*entrants], 400)
    await night_rig.ask(MODERATOR, night_rulings.move, when + 60, "UTC", False)
    assert await pinged(Moved) == ([80, 20], [*entrants])
    await night_rig.ask(MODERATOR, night_rulings.cancel, "Snow")
    assert await pinged(Notice) == ([80, 20], [*entrants])


@pytest.mark.parametrize(
    ("first", "hours"), [("2026-03-27T20:00:00", 167), ("2026-10-23T20:00:00", 169)]
)
async def test_a_weekly_night_keeps_its_local_time_as_the_clocks_change(rig, first, hours):
    zone, night_rig = "Europe/London", NightRig(rig)
    when = datetime.fromisoformat(first).replace(tzinfo=local_time(0, zone).tzinfo).timestamp()
    rig.time = datetime.fromtimestamp(when, UTC)
    await win_final(rig, night_rig, [1, 2, 3, 4], when=when, weekly=first, timezone=zone)

    night = await night_rig.night()
    assert (night.number, night.entrants, night.plan.when) == (2, (), when + hours * 3600)
    assert f"{local_time(night.plan.when, zone):%a %H:%M}" == "Fri 20:00"


async def test_three_nights_in_a_row_called_off_end_a_series_and_so_does_cancel(rig):
    night_rig = NightRig(rig)
    weekly = {"when": rig.manager.now(), "weekly": "2026-01-02T20:00:00"}
    await night_rig.open([], begin=False, **weekly)
    for number in range(1, 7):
        if number == 3:  # which is played, and so starts the count afresh
            for user in (1, 2, 3, 4):
                await night_rig.ask(user, night_decisions.join)
            await night_rig.ask(MODERATOR, night_rulings.begin)
            while (await night_rig.night()).number == 3:
                await night_rig.step()
        else:
            rig.time = datetime.fromtimestamp((await night_rig.night()).plan.when, UTC)
            await rig.act(night_decisions.keep_time, number)
            await night_rig.end_wait()
    assert [night["state"] for night in export(rig.path)["nights"]] == [
        *("off", "off", "over", "off", "off", "off")
    ]

    await night_rig.open([], begin=False, **weekly)
    await night_rig.ask(MODERATOR, night_rulings.cancel, "holidays")
    assert ((night := await night_rig.night()).number, night.off) == (7, Off.CANCELLED)


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("DELETE FROM titles", "night 1 differs from its title"),
        ("UPDATE scores SET points = points + 1", "night 1 differs from its points"),
        ("UPDATE scores SET number = 2", "night 2 has points or a title on record"),
        ("UPDATE nights SET snapshot = replace(snapshot, ':\"rounds\"', ':\"idle\"')", "its game"),
        ("UPDATE nights SET snapshot = '{'", "a night cannot be read"),
    ],
)
async def test_check_recounts_a_night(tmp_path, damage, found):
    async with open_manager(tmp_path / "hazard.db") as rig:
        await NightRig(rig).open([1, 2, 3, 4], variant="classic", rounds=6)
        await NightRig(rig).play_out()
    assert sql(rig, "SELECT count(*), max(points) FROM scores") == [(4, 3)]
    sql(rig, damage)
    assert found in "\n".join(problems(rig.path))


async def test_a_purge_reaches_nights_in_any_state(rig):
    await win_final(rig, NightRig(rig), [1, 2, 3, 4], role=7)
    await NightRig(rig, 101).open(range(1, 10))
    await rig.database.write(purging.at_once, SERVER)
    for table in ("nights", "outbox", "jobs", "channels", "role_holders", "titles", "servers"):
        assert sql(rig, f"SELECT count(*) FROM {table}") == [(0,)]


async def test_a_timer_left_from_an_earlier_wait_ends_no_later_one(rig):
    night_rig = NightRig(rig)
    await night_rig.open([], begin=False)
    idle_hour = (await night_rig.night()).wait_id
    await night_rig.ask(1, night_decisions.join)  # as that hour's timer fires
    await rig.act(night_decisions.end_wait, 1, idle_hour)
    assert (await night_rig.night()).is_live
    await night_rig.end_wait()
    assert (await night_rig.night()).off is Off.IDLE


async def test_a_timer_that_fires_as_a_night_is_moved_does_nothing(rig):
    night_rig, now = NightRig(rig), rig.manager.now()
    await night_rig.open([1], begin=False, when=now)
    moved = await night_rig.ask(MODERATOR, night_rulings.move, now + 7200, "UTC", False)
    await rig.act(night_decisions.keep_time, 1)
    assert await night_rig.night() == moved


async def test_a_start_never_hands_on_the_pings_of_an_overdue_night(rig):
    await NightRig(rig).open([1, 2, 3, 4], begin=False, when=rig.manager.now())
    await rig.act(night_decisions.keep_time, 1)
    rig.manager.pauses.pause(SERVER)
    rig.time += timedelta(hours=2)
    handed_on = []
    rig.manager.on_commit = lambda changes: handed_on.extend(changes.rows)

    await rig.manager.pauses.resume(SERVER)

    assert {type(row.spec) for row in handed_on if row.spec} == {Card, Notice}
