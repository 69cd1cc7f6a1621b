"""Every board and statistic, against a naive recount from the exported rounds."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby, product
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.game import moves
from bot.game.refusals import Refused
from bot.manager.moderation import admin
from bot.manager.season import decisions as season_decisions
from bot.manager.table import opening
from bot.models.people import Person
from bot.models.periods import Period, next_midnight
from bot.store import purses
from bot.store.standings import boards, stats
from bot.store.standings.boards import Board
from tests.rig.manager import MODERATOR, SERVER, export, open_manager

USERS = [1, 2, 3, 4, 5]
TABLES = {100: ([1, 2, 3], 0), 101: ([2, 4, 5], 1), 102: ([1], 2)}
ZONES = ["UTC", "America/Los_Angeles", "Pacific/Auckland", "Europe/London"]
ODDS = {5: 1396 / 2835, 6: 6961 / 14256, 7: 244 / 495, 8: 6961 / 14256, 9: 1396 / 2835}


def is_person(user):
    return user.isdigit()


def gains(round_, people_only=False):
    sign = {"nick": 1, "chance": 1, "out": -1, "main": -1}.get(round_["outcome"])
    gained = defaultdict(int)
    for bet in round_["bets"] if sign else ():
        pair = round_["caster"], bet["user"]
        if not bet["void"] and (all(map(is_person, pair)) or not people_only):
            gained[pair[0]] += sign * bet["amount"]
            gained[pair[1]] -= sign * bet["amount"]
    return dict(gained)


def longest_streak(rounds, user, people_only):
    casts = [gains(r, people_only).get(user) for r in rounds if r["caster"] == user]
    runs = groupby((gain for gain in casts if gain), key=lambda gain: gain > 0)
    return max((len(list(run)) for won, run in runs if won), default=0)


class Recount:
    """Notes for itself when each round and game ended, and works out the rest from the export."""

    def __init__(self, rig):
        self.rig, self.zone, self.season = rig, "UTC", 1
        self.round_times, self.game_times, self.titles = {}, {}, []

    def now(self):
        return self.rig.time.astimezone(ZoneInfo(self.zone)).date(), self.season

    def observe(self, context):
        for item in context.news:
            if type(item).__name__ == "RoundClosed":
                self.round_times.setdefault(item.round.number, self.now())
        if context.table.is_over:
            self.game_times.setdefault(context.table.game, self.now())

    def within(self, period, when):
        (day, season), (today, _) = when, self.now()
        return {
            "all": True,
            "season": season == self.season,
            "today": day == today,
            "week": day.isocalendar()[:2] == today.isocalendar()[:2],
            "month": (day.year, day.month) == (today.year, today.month),
        }[period]

    def rounds(self, period="all"):
        by_number = {round_["number"]: round_ for round_ in self.record["rounds"]}
        return [by_number[n] for n, when in self.round_times.items() if self.within(period, when)]

    def winners(self, game):
        rounds = [round_ for round_ in self.rounds() if round_["game"] == game]
        people, computers = TABLES[int(rounds[0]["channel"])]
        seats = [*map(str, people), *(f"computer-{n + 1}" for n in range(computers))]
        net = {seat: sum(gains(round_).get(seat, 0) for round_ in rounds) for seat in seats}
        return [
            s for s in seats if net[s] == max(net.values()) and is_person(s) and len(people) > 1
        ]

    def scores(self, board, period):
        rounds = self.rounds(period)
        ranked = [gains(round_, people_only=True) for round_ in rounds]
        if board == "points":  # these games are too short for any; see test_points.py
            return {}
        if board == "titles":
            return Counter(self.titles)
        if board == "purse":
            return {p["user"]: p["purse"] + p["stacks"] for p in self.record["players"]}
        if board == "winnings":
            return {user: sum(g.get(user, 0) for g in ranked) for gain in ranked for user in gain}
        if board == "puzzle":  # no game puts anyone on it
            return {}
        if board == "nicks":
            return Counter(r["caster"] for r in rounds if r["outcome"] == "nick" and gains(r, True))
        if board == "streak":
            return +Counter({str(u): longest_streak(rounds, str(u), True) for u in USERS})
        games = [game for game, when in self.game_times.items() if self.within(period, when)]
        return Counter(winner for game in games for winner in self.winners(game))

    def end_season(self):
        self.record = export(self.rig.path)
        won = self.scores("winnings", "season")
        self.titles += [u for u in won if 0 < won[u] == max(won.values())]
        self.season += 1

    async def compare(self):
        rig, self.record = self.rig, export(self.rig.path)
        for board, period in product(Board, Period):
            page = await rig.database.read(
                boards.page, SERVER, rig.manager.now(), board, period, 0, 2
            )
            scores = self.scores(board, period)
            expected = {u: (1 + sum(o > s for o in scores.values()), s) for u, s in scores.items()}
            assert {str(p.user): (p.rank, p.score) for p in page.standings} == expected, (
                board,
                period,
            )
            assert (page.own and (page.own.rank, page.own.score)) == expected.get("2")
        for user in USERS:
            self.compare_stats(str(user), await rig.database.read(stats.of_user, SERVER, user))

    def compare_stats(self, user, found):
        played = [(r, gains(r)[user]) for r in self.rounds() if user in gains(r)]
        assert bool(found) == bool(played)
        if not found:
            return
        records, by_day = defaultdict(list), defaultdict(int)
        for round_, gain in played:
            records[round_["caster"] == user, round_["main"]].append(gain)
            by_day[str(self.round_times[round_["number"]][0])] += gain
        assert {
            (r.casting, r.main): (r.rounds, r.wins, r.net, r.biggest) for r in found.tallies
        } == {
            key: (len(g), sum(gain > 0 for gain in g), sum(g), max(0, *g))
            for key, g in records.items()
        }
        odds = (ODDS[r["main"]] if r["caster"] == user else 1 - ODDS[r["main"]] for r, _ in played)
        assert found.expected_wins == pytest.approx(sum(odds))
        cast = [round_ for round_, _ in played if round_["caster"] == user]
        assert found.thrown == Counter(sum(t["dice"]) for round_ in cast for t in round_["throws"])
        assert found.streak == longest_streak(cast, user, people_only=False)
        assert found.games == self.scores("games", "all")[user]
        steps = [by_day.get(day, 0) for day in found.days] or [gain for _, gain in played]
        assert found.trend == [sum(steps[:n]) for n in range(len(steps) + 1)]
        assert found.trend[-1] == found.net == sum(by_day.values())


@pytest.mark.parametrize("seed", range(4))
async def test_every_board_and_statistic_equals_a_naive_recount(tmp_path, seed):
    random = Random(seed)
    async with open_manager(tmp_path / "hazard.db", seed=seed) as rig:
        rig.time = datetime(2026, 3, 24, tzinfo=UTC)  # before a month's end and a clock change
        recount, write = Recount(rig), rig.database.write
        for step in range(1, 701):
            channel, luck = random.choice(list(TABLES)), random.random()
            if luck < 0.03:
                rig.pass_time(hours=random.randint(1, 30))
                await rig.restart()
                write = rig.database.write
            elif luck < 0.06 and recount.round_times:
                with suppress(Refused):
                    number = random.choice(list(recount.round_times))
                    await rig.void(number, random.choice([None, None, *USERS]))
            elif luck < 0.07:
                recount.zone = random.choice(ZONES)
                await write(admin.change_settings, SERVER, {"timezone": recount.zone})
            elif luck < 0.075:
                await write(
                    season_decisions.new_season,
                    rig.request(MODERATOR),
                    recount.season,
                    rig.manager.now(),
                )
                recount.end_season()
            elif luck < 0.09:
                user, now = random.choice(USERS), rig.manager.now()
                await write(admin.adjust, rig.request(MODERATOR), Person(user, "x"), 77, "why", now)
                with suppress(Refused):
                    await write(purses.claim_daily, rig.request(user), now)
            elif not await rig.play_on(channel):
                people, computers = TABLES[channel]
                await rig.start(*people, channel=channel, computers=computers, rounds=4, max_bet=40)
            for context in rig.shown.values():
                recount.observe(context)
            if step % 70 == 0:
                await recount.compare()
        assert len(recount.game_times) > 10


@pytest.mark.parametrize(
    ("utc", "counted"),
    [
        # London's clocks go forward on Sunday 29 March 2026, so Monday begins at 23:00 UTC.
        ("2026-03-29T22:59", {"today", "week", "month"}),
        ("2026-03-29T23:01", {"month"}),
        ("2026-03-31T22:59", {"month"}),
        ("2026-03-31T23:01", set()),
    ],
)
async def test_days_weeks_and_months_turn_in_the_servers_zone_across_daylight_saving(
    rig, utc, counted
):
    await rig.database.write(admin.change_settings, SERVER, {"timezone": "Europe/London"})
    rig.time = datetime(2026, 3, 29, 0, 30, tzinfo=UTC)
    await rig.start(1, 2)
    await rig.round(1, {2: 10}, 7)
    now = datetime.fromisoformat(f"{utc}Z").timestamp()
    pages = {
        p: await rig.database.read(boards.page, SERVER, now, Board.WINNINGS, p, 0, 1)
        for p in Period
    }
    assert {period for period, page in pages.items() if page.standings} == counted | {
        "season",
        "all",
    }


def test_a_day_with_no_midnight_still_begins():
    eve = datetime(2026, 9, 5, 20, tzinfo=ZoneInfo("America/Santiago")).timestamp()
    assert next_midnight(eve, "America/Santiago") - eve == 4 * 3600


async def test_no_move_board_or_statistic_scans_history(rig):
    await rig.start(1, 2, rounds=2)
    statements = []
    for run in (rig.database.write, rig.database.read):
        await run(lambda db: db.set_trace_callback(statements.append))
    for _ in range(2):
        await rig.round(1, {2: 10}, 7)
    await rig.act(opening.start, rig.request(1), {}, 0)
    await rig.move(2, moves.Join())
    await rig.database.read(stats.of_user, SERVER, 1)
    for board in Board:
        await rig.database.read(boards.page, SERVER, 0, board, Period.ALL, 0, 1)
    await rig.restart()
    queries = {sql for sql in statements if not sql.startswith("PRAGMA")}
    plans = await rig.database.write(
        lambda db: [row[3] for sql in queries for row in db.execute(f"EXPLAIN QUERY PLAN {sql}")]
    )
    history = ("ledger", "rounds", "bets", "games", "totals", "interactions")
    assert any(plan.startswith("SEARCH totals") for plan in plans)
    assert [plan for plan in plans if plan.startswith(tuple(f"SCAN {t}" for t in history))] == []
