"""Leaderboards. Each reads one row for each player, however long the history."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bot.game.refusals import Refused
from bot.game.table.state import PlayerId
from bot.models.denials import Denial
from bot.models.people import Person
from bot.models.periods import Period, days_of, keys, season_key
from bot.store import absences, players, servers
from bot.store.file import Connection
from bot.store.ledger import THEIR_OWN
from bot.store.puzzles import DAYS_SOLVED, STREAKS
from bot.store.standings import seasons, titles
from bot.store.standings.titles import Title

PAGE_SIZE = 10


class Board(StrEnum):
    WINNINGS = "winnings"
    PURSE = "purse"
    GAMES = "games"
    NICKS = "nicks"
    STREAK = "streak"
    POINTS = "points"
    TITLES = "titles"
    PUZZLE = "puzzle"

    @property
    def has_period(self) -> bool:
        return self not in (Board.PURSE, Board.TITLES, Board.PUZZLE)


class Standing(NamedTuple):
    rank: int
    user: int
    name: str
    score: int
    tries: int = 0  # on a board of puzzles solved


@dataclass(frozen=True)
class BoardPage:
    board: Board
    period: Period
    season: int
    page: int  # from 0
    pages: int
    standings: list[Standing]
    own: Standing | None
    past: bool = False  # the season is over
    champions: tuple[str, ...] = ()  # of that season
    leader: str | None = None  # of a running season, if this board decides it and nobody is level
    ends: float | None = None  # that season, if it ends by itself
    awaits_night: bool = False  # which is all that keeps a season past its end


class Lead(NamedTuple):
    """Who would be crowned if the season ended now."""

    board: Board
    players: list[PlayerId]
    score: int


def page(
    db: Connection,
    server: int,
    now: float,
    board: Board | None,
    period: Period,
    number: int,
    user: int,
    season: int | None = None,
) -> BoardPage:
    """One page of a board, with this user's place on it. Ties share a rank: 1, 2, 2, 4.

    With no `board`, it is the one that says who leads.
    """
    stamp = servers.stamp(db, server, now)
    current = stamp.season
    if season is not None:
        if not 1 <= season <= current:
            raise Refused(Denial.NO_SUCH_SEASON, season=current)
        stamp = stamp._replace(season=season)
    ahead = cache(lambda: _lead(db, server, keys(stamp)[period], most=2))  # most boards need none
    board = board or ahead().board
    query, days = (
        _puzzles(db, server, period, stamp.day) if board is Board.PUZZLE else (_scores(board), {})
    )
    tries = "tiebreak" if board is Board.PUZZLE else "0"  # only there does it part two ranks
    sql = f"""SELECT score, {tries}, user, name, username
        FROM ({query}) JOIN players ON players.id = player
        WHERE user IS NOT NULL ORDER BY score DESC, tiebreak, player"""
    key = keys(stamp)[period if board.has_period else Period.ALL]
    values = {"server": server, "period": key, **days}
    rows = db.execute(sql, values).fetchall()
    scores = [row[:2] for row in rows]
    pages = max(1, -(-len(rows) // PAGE_SIZE))
    number = min(number, pages - 1)
    shown = rows[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
    mine = [row for row in rows if row[2] == user]
    crowned = players.people(db, titles.holders(db, server, Title.SEASON, stamp.season)).values()
    named = (Person(*row[2:]) for row in rows[:1] + shown + mine)
    names = players.labels(db, server, [*crowned, *named])

    def standing(score: int, tries: int, user: int) -> Standing:
        return Standing(scores.index((score, tries)) + 1, user, names[user], score, tries)

    standings = [standing(*row[:3]) for row in shown]
    own = standing(*mine[0][:3]) if mine else None
    past, champions = stamp.season < current, tuple(names[person.user] for person in crowned)
    found = BoardPage(board, period, stamp.season, number, pages, standings, own, past, champions)
    if past or period is not Period.SEASON or not board.has_period:
        return found
    leader = names[rows[0][2]] if board is ahead().board and len(ahead().players) == 1 else None
    ends = seasons.end(db, server, now)
    return replace(found, leader=leader, ends=ends, awaits_night=bool(ends and ends <= now))


def running_season(db: Connection, server: int, now: float, user: int) -> BoardPage:
    """Return the top of the running season's standing, with this user's place in it."""
    return page(db, server, now, None, Period.SEASON, 0, user)


def lead(db: Connection, server: int, season: int, most: int = -1) -> Lead:
    """Return who leads on points, or on winnings if nobody has any. `most` bounds a tie."""
    return _lead(db, server, season_key(season), most)


def _lead(db: Connection, server: int, period: str, most: int) -> Lead:
    values = {"server": server, "period": period, "most": most}

    def top(board: Board) -> Lead:
        sql = f"""SELECT player, score, tiebreak FROM ({_scores(board)}) JOIN players ON id = player
            WHERE score > 0 AND user IS NOT NULL ORDER BY score DESC, tiebreak LIMIT :most"""
        rows = db.execute(sql, values).fetchall()
        level = [player for player, *standing in rows if tuple(standing) == rows[0][1:]]
        return Lead(board, level, rows[0][1] if rows else 0)

    on_points = top(Board.POINTS)
    return on_points if on_points.players else top(Board.WINNINGS)


def new_leader(db: Connection, server: int, season: int) -> Lead | None:
    """The lead, if one player now has it alone and that has not been announced."""
    ahead = lead(db, server, season, most=2)
    if len(ahead.players) != 1:
        return None
    sql = "UPDATE servers SET leader = ?1 WHERE server = ?2 AND leader IS NOT ?1"
    return ahead if db.execute(sql, (*ahead.players, server)).rowcount else None


def _puzzles(db: Connection, server: int, period: Period, today: str) -> tuple[str, dict[str, str]]:
    """Return the query for the puzzle's board, and the days that it reads."""
    day = date.fromisoformat(today)
    if days := days_of(period, day):
        return DAYS_SOLVED, {"first": str(days[0]), "last": str(days[1])}
    return STREAKS, {"first": str(absences.last_required(db, server, day))}


def _scores(board: Board) -> str:
    if board is Board.PURSE:
        return f"""SELECT player, sum(counters) AS score, 0 AS tiebreak FROM balances
            WHERE server = :server AND {THEIR_OWN} GROUP BY player"""
    # Winnings can come back to nothing, so having played is what puts someone on that board.
    qualifies = "rounds" if board is Board.WINNINGS else board.value
    tiebreak = "scored" if board is Board.POINTS else "0"
    return f"""SELECT player, {board.value} AS score, {tiebreak} AS tiebreak FROM totals
        WHERE server = :server AND period = :period AND {qualifies} > 0"""
