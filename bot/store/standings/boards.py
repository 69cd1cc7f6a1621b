"""Leaderboards. Each reads one row for each player, however long the history."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.game.refusals import Refused
from bot.game.table.state import PlayerId
from bot.models.denials import Denial
from bot.models.people import Person
from bot.models.periods import Period, keys, season_key
from bot.store import players, servers
from bot.store.file import Connection
from bot.store.ledger import THEIR_OWN
from bot.store.puzzles import STREAKS
from bot.store.standings import titles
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


class Lead(NamedTuple):
    """Who would be crowned if the season ended now."""

    board: Board
    players: list[PlayerId]
    score: int


def page(
    db: Connection,
    server: int,
    now: float,
    board: Board,
    period: Period,
    number: int,
    user: int,
    season: int | None = None,
) -> BoardPage:
    """One page of a board, with this user's place on it. Ties share a rank: 1, 2, 2, 4."""
    stamp = servers.stamp(db, server, now)
    current = stamp.season
    if season is not None:
        if not 1 <= season <= current:
            raise Refused(Denial.NO_SUCH_SEASON, season=current)
        stamp = stamp._replace(season=season)
    sql = f"""SELECT score, user, name, username
        FROM ({_scores(board)}) JOIN players ON players.id = player
        WHERE user IS NOT NULL ORDER BY score DESC, tiebreak, player"""
    key = keys(stamp)[period if board.has_period else Period.ALL]
    values = {"server": server, "period": key, "today": stamp.day}
    rows = db.execute(sql, values).fetchall()
    scores = [row[0] for row in rows]
    pages = max(1, -(-len(rows) // PAGE_SIZE))
    number = min(number, pages - 1)
    shown = rows[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
    mine = [row for row in rows if row[1] == user]
    crowned = players.people(db, titles.holders(db, server, Title.SEASON, stamp.season)).values()
    names = players.labels(db, server, [*crowned, *(Person(*row[1:]) for row in shown + mine)])

    def standing(score: int, user: int) -> Standing:
        return Standing(scores.index(score) + 1, user, names[user], score)

    standings = [standing(*row[:2]) for row in shown]
    own = standing(*mine[0][:2]) if mine else None
    past, champions = stamp.season < current, tuple(names[person.user] for person in crowned)
    return BoardPage(board, period, stamp.season, number, pages, standings, own, past, champions)


def lead(db: Connection, server: int, season: int, most: int = -1) -> Lead:
    """Return who leads on points, or on winnings if nobody has any. `most` bounds a tie."""
    values = {"server": server, "period": season_key(season), "most": most}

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


def _scores(board: Board) -> str:
    if board is Board.PUZZLE:
        return STREAKS
    if board is Board.PURSE:
        return f"""SELECT player, sum(counters) AS score, 0 AS tiebreak FROM balances
            WHERE server = :server AND {THEIR_OWN} GROUP BY player"""
    # Winnings can come back to nothing, so having played is what puts someone on that board.
    qualifies = "rounds" if board is Board.WINNINGS else board.value
    tiebreak = "scored" if board is Board.POINTS else "0"
    return f"""SELECT player, {board.value} AS score, {tiebreak} AS tiebreak FROM totals
        WHERE server = :server AND period = :period AND {qualifies} > 0"""
