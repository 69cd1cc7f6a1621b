"""Points and titles: each rule at its edge, and every board against a naive recount."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from functools import partial
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from bot.game import moves
from bot.game.refusals import Refused
from bot.manager.moderation import rulings
from bot.manager.season import decisions as season_decisions
from bot.models.periods import Period
from bot.store import file, formats, players, servers
from bot.store.moderation.modlog import Consequences
from bot.store.standings import boards, points, stats, titles
from bot.store.standings.boards import Board
from bot.store.table import games
from tests.rig.manager import CHANNEL, MODERATOR, SERVER, export, open_manager, problems
from tests.store.standings.test_standings import gains

OPEN_TABLE = {"variant": "classic", "main": "seven", "fixed_bet": 1, "rounds": 0}


async def throw(rig, times=1, total=7, channel=CHANNEL):
    """With everyone's bet fixed, a 7 wins it for the caster, who keeps the box."""
    for _ in range(times):
        context = await rig.context(channel)
        rig.dice.load(total)
        await rig.move(context.people[context.table.round.caster].user, moves.Roll(), channel)


async def end(rig, channel=CHANNEL):
    context = await rig.context(channel)
    await rig.move(context.people[context.table.host].user, moves.End(), channel)


async def game(rig, winner, *others, rounds=10, **options):
    await rig.start(winner, *others, **OPEN_TABLE | options)
    await throw(rig, rounds)
    await end(rig)


async def board(rig, by=Board.POINTS, period=Period.ALL, season=None):
    now = rig.manager.now()
    page = await rig.database.read(boards.page, SERVER, now, by, period, 0, 0, season)
    return {place.user: place.score for place in page.standings}


async def new_season(rig, ending=1):
    request, now = rig.request(MODERATOR), rig.manager.now()
    return await rig.database.write(season_decisions.new_season, request, ending, now)


async def night(rig, number, scores, champion=None):
    def write(db):
        stamp = servers.stamp(db, SERVER, rig.manager.now())
        ids = {user: players.enrol(db, SERVER, rig.request(user).person) for user in scores}
        points.set_night(db, SERVER, number, stamp, {ids[u]: n for u, n in scores.items()})
        titles.set_night_champion(db, SERVER, number, stamp, ids.get(champion))

    await rig.database.write(write)


@pytest.mark.parametrize(
    ("people", "computers", "rounds", "scored"),
    [(3, 0, 10, {1: 2}), (3, 0, 9, {}), (1, 2, 10, {}), (2, 2, 10, {1: 1}), (3, 2, 10, {1: 2})],
)
async def test_a_game_takes_ten_rounds_and_two_people(rig, people, computers, rounds, scored):
    await game(rig, *range(1, people + 1), computers=computers, rounds=rounds)
    assert await board(rig) == scored


@pytest.mark.parametrize(("rounds_sat", "scored"), [(5, {1: 2, 2: 1}), (4, {1: 1})])
async def test_a_leaver_counts_if_they_sat_through_half_and_is_last_however_rich(
    rig, rounds_sat, scored
):
    await rig.start(1, 2, 3, **OPEN_TABLE)
    await throw(rig, rounds_sat)
    await rig.move(3, moves.Leave())  # with more counters than 2 ends on
    await throw(rig, 10 - rounds_sat)
    await end(rig)
    assert await board(rig) == scored


@pytest.mark.parametrize(("before", "scored"), [(4, {1: 2, 3: 1}), (5, {1: 1})])
async def test_a_newcomer_has_not_sat_through_the_round_under_way(rig, before, scored):
    await rig.start(1, 2, **OPEN_TABLE)
    await throw(rig, before)
    await rig.move(3, moves.Join())
    await throw(rig, 10 - before)
    await end(rig)
    assert await board(rig) == scored


async def test_someone_kicked_from_the_lobby_is_not_the_third_person(rig):
    await rig.start(1, 2, 3, begin=False, **OPEN_TABLE)
    await rig.act(rulings.kick, rig.request(MODERATOR), 3, "")
    await rig.move(1, moves.Begin())
    await throw(rig, 10)
    await end(rig)
    assert list((await board(rig)).values()) == [1]


async def test_teammates_share_a_place(rig):
    await rig.start(1, 2, 3, 4, **OPEN_TABLE | {"variant": "teams"})
    context = await rig.context()
    side = context.table.seat(context.table.round.caster).team
    await throw(rig, 10)
    await end(rig)
    winners = [
        context.people[seat.player].user for seat in context.table.seats if seat.team is side
    ]
    assert await board(rig) == dict.fromkeys(winners, 2)


async def test_three_games_count_each_day_and_a_void_makes_room_for_the_fourth(rig):
    await game(rig, 1, 2, 3)
    for _ in range(2):
        await game(rig, 2, 1, 3)
    await game(rig, 3, 1, 2, 4)
    assert await board(rig) == {1: 2, 2: 4}
    for number in (1, 2):
        await rig.void(number)
        assert await board(rig) == {1: 2, 2: 4}
    await rig.void(3)
    assert await board(rig) == {2: 4, 3: 3}
    rig.pass_time(days=1)
    await game(rig, 1, 2, 3)
    assert await board(rig, period=Period.TODAY) == {1: 2}


async def test_bigger_games_take_the_days_places_from_duels_but_not_in_a_crowned_season(rig):
    for _ in range(4):
        await game(rig, 1, 2)
    assert await board(rig) == {1: 3}
    await game(rig, 1, 2, 3)
    assert await board(rig) == {1: 4}
    await new_season(rig)
    for _ in range(3):
        await game(rig, 1, 2, 3)
    assert await board(rig, period=Period.SEASON, season=1) == {1: 4}
    assert await board(rig, period=Period.SEASON, season=2) == {1: 4}


@pytest.mark.usefixtures("made_up_nights")
async def test_the_best_night_of_each_week_counts_and_can_be_taken_back(rig):
    await night(rig, 1, {1: 5, 2: 3}, champion=1)
    await night(rig, 2, {1: 2, 2: 9}, champion=2)
    assert (await board(rig), await board(rig, Board.TITLES)) == ({1: 5, 2: 9}, {1: 1, 2: 1})
    await night(rig, 1, {})
    assert (await board(rig), await board(rig, Board.TITLES)) == ({1: 2, 2: 9}, {2: 1})
    rig.pass_time(days=4)  # from a Thursday
    await night(rig, 3, {1: 1})
    await new_season(rig)
    await night(rig, 4, {1: 7})
    assert await board(rig, period=Period.SEASON, season=1) == {1: 3, 2: 9}


async def test_a_nights_game_counts_in_statistics_and_on_no_board(rig, monkeypatch):
    monkeypatch.setattr(games, "create", partial(games.create, night=1))
    await rig.start(1, 2, 3, **OPEN_TABLE | {"rounds": 11})
    await throw(rig, 11)
    await rig.void(1)
    for by in set(Board) - {Board.PURSE}:
        assert await board(rig, by) == {}
    assert await rig.database.read(games.best_gain, SERVER) is None
    assert (await rig.database.read(stats.of_user, SERVER, 1)).net == 20


@pytest.mark.parametrize(
    ("weeks", "crowned"),
    [
        ([{4: 3, 5: 2}], {4}),
        ([{4: 2, 5: 3}, {4: 1}], {5}),
        ([{4: 3, 5: 3}, {4: 0}], {5}),
        ([{4: 3, 5: 3}], {4, 5}),
        ([{4: 0}], {1}),
    ],
)
@pytest.mark.usefixtures("made_up_nights")
async def test_the_crown_goes_on_points_then_fewer_games_or_else_on_winnings(rig, weeks, crowned):
    await game(rig, 1, 2, rounds=1)
    for number, scores in enumerate(weeks):
        await night(rig, number, scores)
        rig.pass_time(days=7)
    await new_season(rig)
    assert await board(rig, Board.TITLES) == dict.fromkeys(crowned, 1)


@pytest.mark.usefixtures("made_up_nights")
async def test_a_game_from_before_points_scores_none_but_its_season_goes_on_them(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(formats.script(formats.MIGRATIONS[0]))
        db.executescript(f"""INSERT INTO servers (server) VALUES ({SERVER});
            INSERT INTO games VALUES (1, {SERVER}, 5, 1, '', '2025-01-01', 1, NULL)""")
    async with open_manager(tmp_path / "old.db") as rig:
        assert not await rig.database.read(games.is_for_points, 1)
        await game(rig, 1, 2, rounds=1)
        await night(rig, 1, {2: 4})
        assert await new_season(rig, 1) is Board.POINTS
        assert await board(rig, Board.TITLES) == {2: 1}


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("UPDATE scores SET points = 1 WHERE points = 0", "The points of game 1 differ"),
        ("DELETE FROM scores", "The points of game 1 differ"),
        ("UPDATE games SET for_points = 0", "Game 1 has points on record"),
        ("UPDATE totals SET points = points + 1", "The totals of player 1 differ"),
        ("DELETE FROM titles", "The totals of player 1 differ"),
        ("UPDATE titles SET number = 2", "season 2 has a champion but is not over"),
    ],
)
async def test_check_recounts_points_and_titles(rig, tmp_path, damage, found):
    await game(rig, 1, 2, 3)
    await new_season(rig)
    with file.reading(rig.path) as db, closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        db.backup(copy)
        copy.executescript(damage)
    assert found in "\n".join(problems(tmp_path / "copy.db"))


def naive_scores(rounds, leavers):
    """Bets are compulsory here, so to have sat through a round is to be in its record."""
    settled = [round_ for round_ in rounds if gains(round_)]
    played = sum(round_["outcome"] != "off" for round_ in rounds)
    sat = Counter(u for r in settled for u in (r["caster"], *(bet["user"] for bet in r["bets"])))
    finish = {
        user: (0, 0) if user in leavers else (1, sum(gains(r).get(user, 0) for r in settled))
        for user in sat
        if user.isdigit() and sat[user] >= len(settled) / 2
    }
    if played < 10 or len(settled) < 8 or len(finish) < 2:
        return {}
    return {int(user): sum(other < finish[user] for other in finish.values()) for user in finish}


def naive_counting(rig, finished):
    """Each game, user and points that count."""
    rounds, played = export(rig.path)["rounds"], defaultdict(list)
    for each in finished:
        own = [round_ for round_ in rounds if round_["game"] == each.game]
        scores = naive_scores(own, each.leavers)
        for user, scored in scores.items():
            played[user, each.day].append((len(scores) == 2, (each, user, scored)))
    return [
        row
        for rows in played.values()
        for season in {row[0].season for _, row in rows}
        for _, row in sorted((r for r in rows if r[1][0].season <= season), key=lambda r: r[0])[:3]
        if row[0].season == season
    ]


async def random_game(rig, random, season):
    people = random.sample(range(1, 7), 6)
    seated, leavers = people[: random.randint(2, 4)], set()
    await rig.start(*seated, computers=0, **OPEN_TABLE | {"fixed_bet": random.randint(1, 5)})
    number, waiting = (await rig.context()).table.game, people[len(seated) :]
    for _ in range(random.randint(9, 13)):
        luck = random.random()
        if luck < 0.1 and waiting:
            seated.append(waiting.pop())
            await rig.move(seated[-1], moves.Join())
        elif luck < 0.2 and len(seated) > 3:
            leavers.add(str(leaver := seated.pop(random.randrange(len(seated)))))
            await rig.move(leaver, moves.Leave())
        await throw(rig, total=random.choice((7, 2)))
    await end(rig)
    return SimpleNamespace(game=number, leavers=leavers, day=rig.time.date(), season=season)


@pytest.mark.parametrize("seed", range(2))
async def test_points_and_titles_equal_a_naive_recount(tmp_path, seed):
    random, finished, crowns, season = Random(seed), [], Counter(), 1
    async with open_manager(tmp_path / "hazard.db", seed=seed) as rig:
        for step in range(1, 25):
            finished.append(await random_game(rig, random, season))
            with suppress(Refused):
                number = random.choice(export(rig.path)["rounds"])["number"]
                await rig.void(number, random.choice([None, None, 1]))
            counting = naive_counting(rig, finished)
            if step % 11 == 0:
                standing = defaultdict(lambda: (0, 0))
                for each, user, n in counting:
                    if each.season == season:
                        standing[user] = standing[user][0] + n, standing[user][1] - 1
                crowns.update(u for u in standing if standing[u] == max(standing.values()))
                await new_season(rig, season)
                season += 1
            asks = [*product([Period.SEASON], range(1, season + 1))]
            for period, past in (*asks, (Period.TODAY, None), (Period.ALL, None)):
                expected = Counter()
                for each, user, n in counting:
                    today = period is Period.TODAY and each.day == rig.time.date()
                    expected[user] += n * (today or period is Period.ALL or each.season == past)
                assert await board(rig, Board.POINTS, period, past) == +expected, (step, period)
            assert await board(rig, Board.TITLES) == crowns
            rig.pass_time(days=step % 8 == 0)
        assert len(counting) > 30


async def test_points_under_older_rules_stand_until_a_void_scores_them_afresh(rig):
    def score_as_before(db):
        db.execute("UPDATE games SET scoring = 1")
        db.execute("UPDATE scores SET points = 5 WHERE points = 2")
        db.execute("UPDATE totals SET points = 5 WHERE points = 2")

    await game(rig, 1, 2, 3)
    await rig.database.write(score_as_before)
    channel, preview = await rig.preview(1)
    assert (await board(rig), problems(rig.path)) == ({1: 5}, [])
    for entry in (preview.entry, await rig.confirm(channel, preview)):
        assert entry.details.consequences == Consequences({1: -3}, rescored=True)
    assert await board(rig) == {1: 2}
    assert (await rig.void(2)).details.consequences == Consequences()
