"""One player's statistics, and one game's story, read from totals and bounded lists."""

from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from bot.game.odds import caster_wins
from bot.game.table.state import PlayerId, Table
from bot.store import players
from bot.store.file import Connection
from bot.store.standings import titles
from bot.store.standings.titles import NO_TITLES, Titles
from bot.store.table import rounds

CHART_DAYS = 60
CHART_ROUNDS = 200
RECENT_GAMES = 100  # of which the average finish is taken
_FEWEST_DAYS = 5  # with fewer, a line by day would say nothing, so it goes round by round


class Tally(NamedTuple):
    casting: bool
    nicks: str
    main: int
    rounds: int
    wins: int
    net: int
    biggest: int

    @property
    def odds(self) -> float:
        odds = float(caster_wins(self.main, self.nicks))
        return odds if self.casting else 1 - odds


class SideTally(NamedTuple):
    bets: int
    wins: int
    expected_wins: float
    net: int
    biggest: int


class Finish(NamedTuple):
    """Someone's average place among the people of their games."""

    place: float
    people: float
    games: int


@dataclass(frozen=True)
class Stats:
    tallies: list[Tally]
    net: int
    games: int
    streak: int
    thrown: dict[int, int]
    trend: list[int]  # net winnings before the first step, and after each
    days: list[str]  # the day of each step; empty when the steps are rounds
    titles: Titles = NO_TITLES
    side: SideTally | None = None  # someone who keeps to the rail has nothing else
    finish: Finish | None = None

    @property
    def rounds(self) -> int:
        return sum(tally.rounds for tally in self.tallies)

    @property
    def wins(self) -> int:
        return sum(tally.wins for tally in self.tallies)

    @property
    def expected_wins(self) -> float:
        return sum(tally.rounds * tally.odds for tally in self.tallies)

    @property
    def luck(self) -> float:
        """Wins above those expected, in standard deviations."""
        variance = sum(r.rounds * r.odds * (1 - r.odds) for r in self.tallies)
        return (self.wins - self.expected_wins) / sqrt(variance)


def of_user(db: Connection, server: int, user: int) -> Stats | None:
    player = players.find(db, server, user)
    sql = "SELECT casting, nicks, main, rounds, wins, net, biggest FROM tallies WHERE player = ?"
    tallies = [Tally(bool(casting), *rest) for casting, *rest in db.execute(sql, (player,))]
    won = titles.of_player(db, player) if player else NO_TITLES  # a night can be won unopposed
    side = _side_tally(db, player)
    if player is None or not (tallies or side or won != NO_TITLES):
        return None
    sql = "SELECT net, games, any_streak FROM totals WHERE player = ? AND period = 'all'"
    net, games, streak = db.execute(sql, (player,)).fetchone()
    thrown = dict(db.execute("SELECT total, times FROM thrown WHERE player = ?", (player,)))
    days, steps = _steps(db, player)
    trend, finish = _leading_to(net, steps), _finish(db, player)
    return Stats(tallies, net, games, streak, thrown, trend, days, won, side, finish)


def _finish(db: Connection, player: PlayerId) -> Finish | None:
    sql = """SELECT avg(place), avg(people), count(*) FROM (
        SELECT 1 + sum(scores.points > own.points) AS place, count(*) AS people FROM (
            SELECT server, kind, number, points FROM scores
            WHERE player = ? AND span GLOB 'day:*' ORDER BY span DESC LIMIT ?
        ) AS own JOIN scores USING (server, kind, number) GROUP BY number)"""
    finish = Finish(*db.execute(sql, (player, RECENT_GAMES)).fetchone())
    return finish if finish.games else None


def _side_tally(db: Connection, player: PlayerId | None) -> SideTally | None:
    # At true odds, the price of a bet says how likely it was.
    sql = """SELECT sum(won + lost), sum(won), sum(1.0 * (won + lost) * amount / (amount + wins)),
        sum(won * wins - lost * amount), max(iif(won, wins, 0))
        FROM side_tallies WHERE player = ?"""
    row = db.execute(sql, (player,)).fetchone()
    return SideTally(*row) if row[0] else None


def _steps(db: Connection, player: PlayerId) -> tuple[list[str], list[int]]:
    sql = """SELECT substr(period, 5), net FROM totals
        WHERE player = ? AND period GLOB 'day:*' ORDER BY period DESC LIMIT ?"""
    by_day = db.execute(sql, (player, CHART_DAYS)).fetchall()[::-1]
    if len(by_day) >= _FEWEST_DAYS:
        return [day for day, _ in by_day], [net for _, net in by_day]
    records = rounds.latest_of_player(db, player, CHART_ROUNDS)
    gains = (record.all_gains(with_rail=True) for record in records)
    return [], [gain[player] for gain in gains if player in gain]


def stack_history(db: Connection, table: Table) -> dict[PlayerId, list[int]]:
    """The stacks of those who stayed, before and after each of the last rounds that paid."""
    records = rounds.latest_of_game(db, table.game, CHART_ROUNDS)
    gains = [record.all_gains(with_rail=False) for record in records if record.paid]
    steps = {seat: [gain.get(seat.player, 0) for gain in gains] for seat in table.seated}
    return {seat.player: _leading_to(seat.stack, each) for seat, each in steps.items()}


def _leading_to(last: int, steps: list[int]) -> list[int]:
    return list(accumulate(steps, initial=last - sum(steps)))
