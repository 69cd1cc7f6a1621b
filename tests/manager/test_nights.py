"""Nights on the manager and a real database. Each test ends with `hazard check`."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from random import Random

import pytest

from bot.errands import Announce, MoveRole, Summon, Word
from bot.game import moves
from bot.game.refusals import Refused
from bot.game.table import Backing
from bot.housekeeping import Housekeeping
from bot.manager import decisions, night_decisions
from bot.moderation import night_rulings, rulings
from bot.night.night import Off
from bot.settings import Settings
from bot.store import purging, servers, titles
from bot.store.periods import local_time
from bot.store.servers import ServerSettings
from tests.rig.house import CHANNEL, MODERATOR, SERVER, export, open_house, problems
from tests.rig.nights import Marshal, assert_sound

RAIL = 900


def sql(house, query):
    with closing(sqlite3.connect(house.path)) as db, db:
        return db.execute(query).fetchall()


async def upset(house, marshal, random):
    """One of the things that can befall a night."""
    heat = random.choice((await marshal.night()).heats)
    [user] = await marshal.users([random.choice(heat.players)])
    here, rounds = heat.channel or CHANNEL, len(export(house.path)["rounds"])
    moderator = house.request(MODERATOR, here)
    with suppress(Refused):
        match random.randrange(9):
            case 0:
                await marshal.ask(user, night_decisions.leave)
            case 1:
                await house.act(rulings.kick, moderator, user, "rude")
            case 2:
                await house.act(rulings.end, moderator, "slow")
            case 3 if heat.channel not in (None, CHANNEL):
                await house.manager.lose(SERVER, here)
            case 4 if heat.channel:
                await house.act(decisions.abandon, here)
            case 5:
                await house.move(RAIL, moves.PlaceSideBet(Backing.MAIN, 60), here)
            case _:
                await house.void(random.randint(1, rounds + 1))


@pytest.mark.parametrize("field", [4, 8, 9, 13, 26, 50])
async def test_whatever_befalls_a_night_it_ends_and_only_the_rail_changes_a_purse(house, field):
    marshal, random = Marshal(house), Random(field)
    await marshal.open(range(100, 100 + field), rounds=6 if field < 10 else 2)
    while await marshal.step():
        if random.random() < 0.25:
            await upset(house, marshal, random)
    for _ in range(6):
        await upset(house, marshal, random)

    record = export(house.path)
    [night] = record["nights"]
    assert night["state"] in ("over", "off")
    assert_sound(night)
    assert {player["user"] for player in record["players"]} <= {str(RAIL)}
    assert {round_["night"] for round_ in record["rounds"]} == {1}


async def win_final(house, marshal, users, **plan):
    """A final of one round, in which the caster takes 10 from the next seat. Returns those two."""
    await marshal.open(users, variant="classic", **{"rounds": 1, **plan})
    seats = await marshal.users((await marshal.night()).heats[0].players)
    house.dice.favour_first_seat(len(seats))
    for user in seats:
        await house.move(user, moves.Join())
    await house.round(seats[0], {seats[1]: 10} | dict.fromkeys(seats[2:], 0), 7)
    return seats[:2]


async def test_a_void_in_the_final_moves_the_title_and_the_role(house):
    marshal = Marshal(house)
    first, second = await win_final(house, marshal, [1, 2, 3, 4], role=7)
    was = (await marshal.night()).champion
    assert await marshal.run_errands() == [Announce(Word.CHAMPION, was), MoveRole(7, first, True)]

    house.dice.load_roll_off(1, 6, 1, 1)
    assert sorted(change.stack for change in (await house.void(1)).details.changes) == [-10, 10]

    now = (await marshal.night()).champion
    assert await marshal.run_errands() == [
        Announce(Word.NEW_CHAMPION, now),
        MoveRole(7, first, give=False),
        MoveRole(7, second, give=True),
    ]
    assert [(await house.database.read(titles.of_player, p)).nights for p in (was, now)] == [0, 1]


async def test_a_role_still_owed_to_a_champion_who_is_voided_is_not_given(house):
    marshal = Marshal(house)
    _, second = await win_final(house, marshal, [1, 2, 3, 4], role=7)
    house.dice.load_roll_off(1, 6, 1, 1)
    await house.void(1)
    given = [task for task in await marshal.run_errands() if getattr(task, "give", False)]
    assert given == [MoveRole(7, second, give=True)]


async def test_a_void_of_an_old_final_leaves_the_role_with_the_latest_champion(house):
    marshal = Marshal(house)
    await win_final(house, marshal, [1, 2, 3, 4], role=7)
    await win_final(house, marshal, [5, 6, 7, 8], role=7)
    await marshal.run_errands()
    house.dice.load_roll_off(1, 6, 1, 1)
    await house.void(1)
    assert [errand.kind for errand in await marshal.run_errands()] == ["announce"]


async def test_a_void_leaves_the_role_with_a_later_champion_whose_card_was_up_first(house):
    weekly, one_off = Marshal(house, CHANNEL + 1), Marshal(house)
    await weekly.open([1, 2, 3, 4], begin=False, role=7, rounds=1)
    await win_final(house, one_off, [5, 6, 7, 8], role=7)
    await one_off.run_errands()
    await weekly.ask(MODERATOR, night_rulings.begin)
    await weekly.play_out()
    house.dice.load_roll_off(1, 6, 1, 1)
    await house.void(1)
    assert [errand.kind for errand in await one_off.run_errands()] == ["announce"]


async def test_a_void_seats_nobody_who_has_been_forgotten(house):
    marshal = Marshal(house)
    await marshal.open(range(1, 10), variant="classic", rounds=1)
    heat = (await marshal.night()).heats[0]
    caster, *others = seats = await marshal.users(heat.players)
    house.dice.favour_first_seat(5)
    for user in seats:
        await house.move(user, moves.Join(), heat.channel)
    await house.round(caster, dict(zip(others, (1, 2, 3, 4), strict=True)), 7, channel=heat.channel)
    keeping = Housekeeping(house.manager, Settings(), lambda server: True)
    await keeping.forget(house.request(others[-1]))
    await keeping.close()
    house.dice.load_roll_off(5, 1, 1, 1, 6)
    await house.void(1)
    night = await marshal.play_out()
    assert heat.players[-1] in night.stages[0][0].through
    assert heat.players[-1] not in night.heats[0].players


async def test_a_stack_at_a_night_is_not_the_players_own(house):
    await Marshal(house).open([1, 2, 3, 4])
    assert export(house.path)["players"] == []
    assert await house.holdings(1) == [(5000, 0)]


async def test_entrants_are_called_eighty_to_a_message(house):
    marshal = Marshal(house)
    await marshal.open(range(1000, 1200), begin=False, when=1)
    await house.act(night_decisions.call, 1)
    called = [task.players for task in await marshal.run_errands() if isinstance(task, Summon)]
    assert [len(players) for players in called] == [80, 80, 40]
    assert sum(called, ()) == (await marshal.night()).entrants


@pytest.mark.parametrize(
    ("first", "hours"), [("2026-03-27T20:00:00", 167), ("2026-10-23T20:00:00", 169)]
)
async def test_a_weekly_night_keeps_its_local_time_as_the_clocks_change(house, first, hours):
    zone, marshal = "Europe/London", Marshal(house)
    await house.database.write(servers.save_settings, SERVER, ServerSettings(timezone=zone))
    when = datetime.fromisoformat(first).replace(tzinfo=local_time(0, zone).tzinfo).timestamp()
    house.time = datetime.fromtimestamp(when, UTC)
    await win_final(house, marshal, [1, 2, 3, 4], when=when, weekly=first)

    night = await marshal.night()
    assert (night.number, night.entrants, night.plan.when) == (2, (), when + hours * 3600)
    assert f"{local_time(night.plan.when, zone):%a %H:%M}" == "Fri 20:00"


async def test_three_nights_in_a_row_called_off_end_a_series_and_so_does_cancel(house):
    marshal, weekly = Marshal(house), {"when": 1, "weekly": "2026-01-02T20:00:00"}
    await marshal.open([], begin=False, **weekly)
    for number in range(1, 7):
        if number == 3:  # which is played, and so starts the count afresh
            for user in (1, 2, 3, 4):
                await marshal.ask(user, night_decisions.join)
            await marshal.ask(MODERATOR, night_rulings.begin)
            while (await marshal.night()).number == 3:
                await marshal.step()
        else:
            await house.act(night_decisions.call, number)
            await marshal.end_wait()
    assert [night["state"] for night in export(house.path)["nights"]] == [
        *("off", "off", "over", "off", "off", "off")
    ]

    await marshal.open([], begin=False, **weekly)
    await marshal.ask(MODERATOR, night_rulings.cancel, "holidays")
    assert ((night := await marshal.night()).number, night.off) == (7, Off.CANCELLED)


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
    async with open_house(tmp_path / "hazard.db") as house:
        await Marshal(house).open([1, 2, 3, 4], variant="classic", rounds=6)
        await Marshal(house).play_out()
    assert sql(house, "SELECT count(*), max(points) FROM scores") == [(4, 3)]
    sql(house, damage)
    assert found in "\n".join(problems(house.path))


async def test_a_purge_reaches_nights_in_any_state(house):
    await win_final(house, Marshal(house), [1, 2, 3, 4], role=7)
    await Marshal(house, 101).open(range(1, 10))
    await house.database.write(purging.at_once, SERVER)
    for table in ("nights", "errands", "role_holders", "titles", "servers"):
        assert sql(house, f"SELECT count(*) FROM {table}") == [(0,)]
