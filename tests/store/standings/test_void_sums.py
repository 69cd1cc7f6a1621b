"""A void leaves every sum as a recount would, and a migration fills them in the same."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from itertools import product
from random import Random

import pytest

from bot.game.events import RoundClosed
from bot.game.judge import Outcome
from bot.game.table.state import (
    Backing,
    Bet,
    Clocks,
    Lobby,
    Options,
    Round,
    SideBet,
    Table,
    Terms,
    Throw,
)
from bot.models.people import Person
from bot.models.periods import Stamp
from bot.store import audit, file, formats, players
from bot.store.standings import stats, totals
from bot.store.table import games, rounds
from bot.store.table.games import Game
from tests.rig.manager import SERVER

# Either side of a week's end and a month's, and taken in any order, as time zones allow.
DAYS = ["2026-03-29", "2026-03-30", "2026-03-31", "2026-04-01"]
PLAYERS = [1, 2, 3, -1]


@pytest.fixture
def db(tmp_path):
    with file.writing(tmp_path / "hazard.db") as db, file.transaction(db):
        for user in PLAYERS[:-1]:
            players.enrol(db, SERVER, Person(user, "someone"))
        games.create(db, SERVER, 100)
        yield db


def book(db, number, caster, stakes, outcome, stamp=Stamp(DAYS[0], 1), side_bets=()):  # noqa: B008
    bets = tuple(Bet(*stake) for stake in stakes.items())
    throws = (Throw((1, 1 + number % 6), 0),)
    closed = RoundClosed(Round(number, "", caster, 7, throws, bets, side_bets=side_bets), outcome)
    game = Game(SERVER, 100, Table(1, 1, Options(500), Clocks(), Terms(1), (), Lobby()))
    totals.count_round(db, rounds.add(db, game, closed, {}, 0, stamp))


def book_at_random(db, random, count, most_aside=0):
    for number in range(1, count + 1):
        caster = random.choice([1, 1, 1, *PLAYERS])
        others = random.sample([p for p in PLAYERS if p != caster], random.randint(1, 3))
        outcome = random.choice([*Outcome, Outcome.NICK])
        stamp = Stamp(random.choice(DAYS), 1 + 2 * number // count)
        side_bets = tuple(
            SideBet(player, random.choice([*Backing]), 2, random.randint(1, 3))
            for player in random.sample(PLAYERS, random.randint(0, most_aside))
        )
        book(
            db, number, caster, {p: random.randint(1, 5) for p in others}, outcome, stamp, side_bets
        )


def void(db, number, *bettors):
    before = rounds.find(db, SERVER, number)
    rounds.mark_void(db, SERVER, number, bettors)
    totals.count_void(db, before, rounds.find(db, SERVER, number))


def sums(db):
    return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in totals.TABLES}


def recounted(db):
    db.execute("SAVEPOINT recount")
    for table in totals.TABLES:
        db.execute(f"DELETE FROM {table}")
    totals.count_everything(db)
    found = sums(db)
    db.execute("ROLLBACK TO recount")
    return found


@pytest.mark.parametrize("seed", range(4))
def test_voiding_bet_after_bet_keeps_to_a_recount_and_ends_with_no_rows(db, seed):
    random = Random(seed)
    book_at_random(db, random, 40, most_aside=2)
    bets = [(r.round.number, player) for r in rounds.every_closed(db) for player in r.round.bettors]
    for bet in random.sample(bets, len(bets)):
        void(db, *bet)
        assert sums(db) == recounted(db)
    assert not any(sums(db).values())


def test_a_void_joins_runs_shortens_them_and_finds_the_next_biggest_win(db):
    for number, result in enumerate("WWLWWWLWWWL", 1):
        book(db, number, 1, {2: number}, Outcome.NICK if result == "W" else Outcome.OUT)
    found = []
    for number in (10, 3, 1, 7):
        void(db, number, 2)
        now = stats.of_user(db, SERVER, 1)
        found.append((now.streak, now.tallies[0].biggest))
    assert found == [(3, 9), (5, 9), (4, 9), (6, 9)]


def test_a_void_does_no_more_work_in_a_long_history(db):
    def steps(*voided):
        """Counted by SQLite, so the same on every run."""
        counted = []
        db.set_progress_handler(lambda: counted.append(1), 10)
        for number in voided:
            void(db, number, 2, -1)
        db.set_progress_handler(None, 0)
        return len(counted)

    def history(first, last):
        for number in range(first, last):
            stakes = {-1: number} | ({2: 5} if number < 20 else {})  # then only with a computer
            stamp = Stamp(DAYS[number >= 20], 1)
            book(db, number, 1, stakes, (Outcome.OUT, Outcome.NICK)[number % 2], stamp)

    history(1, 40)
    short = steps(19, 18)
    history(40, 1000)
    assert steps(17, 16) < 1.2 * short


def test_the_work_of_a_check_grows_no_faster_than_the_history(tmp_path):
    def steps(days):
        path, counted = tmp_path / f"{days}.db", []
        with file.writing(path) as db, file.transaction(db):
            players.enrol(db, SERVER, Person(1, "someone"))
            games.create(db, SERVER, 100)
            for day in range(1, days + 1):
                stamp = Stamp(str(date(2026, 1, 1) + timedelta(day)), 1)
                book(db, day, 1, {-1: 5}, (Outcome.OUT, Outcome.NICK)[day % 2], stamp)
        with file.reading(path) as db:
            db.set_progress_handler(lambda: counted.append(1), 100)
            list(audit.problems(db))
        return len(counted)

    assert steps(500) < 12 * steps(50)


def test_a_migration_fills_in_what_booking_would_have(db, tmp_path):
    random = Random(7)
    book_at_random(db, random, 300)
    for number, player in random.sample(list(product(range(1, 301), PLAYERS)), 200):
        void(db, number, player)
    with closing(sqlite3.connect(tmp_path / "old.db", isolation_level=None)) as old:
        old.executescript(formats.script(formats.MIGRATIONS[0]))
        for table in ("servers", "rounds", "bets", "totals", "thrown", "records"):
            names = [row[1] for row in old.execute(f"PRAGMA table_info({table})")]
            rows = db.execute(
                f"SELECT {','.join(names)} FROM {table}".replace("records", "tallies")
            )
            with file.transaction(old):
                old.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(names))})", rows)
        formats.migrate(old)
        assert sums(old) == sums(db)
        assert [table for table, rows in sums(old).items() if not rows] == ["side_tallies"]


async def test_the_chart_of_a_long_game_has_its_last_rounds(rig, monkeypatch):
    monkeypatch.setattr(stats, "CHART_ROUNDS", 2)
    await rig.start(1, 2, rounds=4)
    for amount in (10, 20, 30, 40):
        await rig.round(1, {2: amount}, 7)
    history = await rig.database.read(lambda db: stats.stack_history(db, games.load(db, 1).table))
    assert history == {1: [530, 560, 600], 2: [470, 440, 400]}


@pytest.mark.parametrize("channel", [100, 200], ids=["here", "elsewhere"])
def test_finding_a_games_rematch_does_no_more_work_after_many_games(db, channel):
    def play(channel):
        number = games.create(db, SERVER, channel)
        games.save(db, table := Table(number, 1, Options(500), Clocks(), Terms(1), (), Lobby()))
        games.mark_over(db, number, Stamp(DAYS[0], 1))
        return Game(SERVER, channel, table)

    def steps(more):
        for _ in range(more):
            play(channel)
        counted = []
        db.set_progress_handler(lambda: counted.append(1), 1)
        next(games.after(db, first), None)
        games.newest_since(db, first)
        db.set_progress_handler(None, 0)
        return len(counted)

    games.mark_over(db, 1, Stamp(DAYS[0], 1))
    first = play(100)
    assert 1.2 * steps(10) > steps(500)
