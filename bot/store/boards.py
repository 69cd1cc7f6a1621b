"""Leaderboards. Each reads one row for each player, however long the history."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.game.table import PlayerId
from bot.people import Person
from bot.store import players, servers
from bot.store.file import Connection
from bot.store.periods import Period, keys

PAGE_SIZE = 10


class Board(StrEnum):
    WINNINGS = "winnings"
    PURSE = "purse"
    GAMES = "games"
    NICKS = "nicks"
    STREAK = "streak"


class Place(NamedTuple):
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
    places: list[Place]
    own: Place | None


def page(
    db: Connection, server: int, now: float, board: Board, period: Period, number: int, user: int
) -> BoardPage:
    """One page of a board, with this user's place on it. Ties share a rank: 1, 2, 2, 4."""
    stamp = servers.stamp(db, server, now)
    sql = f"""SELECT score, user, name, coalesce(username, '')
        FROM ({_scores(board)}) JOIN players ON players.id = player
        WHERE user IS NOT NULL ORDER BY score DESC, player"""
    rows = db.execute(sql, {"server": server, "period": keys(stamp)[period]}).fetchall()
    scores = [row[0] for row in rows]
    pages = max(1, -(-len(rows) // PAGE_SIZE))
    number = min(number, pages - 1)
    shown = rows[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
    mine = [row for row in rows if row[1] == user]
    names = players.labels(db, server, [Person(*row[1:]) for row in shown + mine])

    def place(score: int, user: int) -> Place:
        return Place(scores.index(score) + 1, user, names[user], score)

    places = [place(*row[:2]) for row in shown]
    own = place(*mine[0][:2]) if mine else None
    return BoardPage(board, period, stamp.season, number, pages, places, own)


def new_leader(db: Connection, server: int, now: float) -> tuple[PlayerId, int] | None:
    """Whoever now leads the season's winnings alone, if that has not been announced."""
    sql = f"""SELECT player, score FROM ({_scores(Board.WINNINGS)}) JOIN players ON id = player
        WHERE score > 0 AND user IS NOT NULL ORDER BY score DESC LIMIT 2"""
    season = keys(servers.stamp(db, server, now))[Period.SEASON]
    top = db.execute(sql, {"server": server, "period": season}).fetchall()
    if not top or (len(top) == 2 and top[0][1] == top[1][1]):
        return None
    leader, winnings = top[0]
    sql = "UPDATE servers SET leader = ?1 WHERE server = ?2 AND leader IS NOT ?1"
    return (leader, winnings) if db.execute(sql, (leader, server)).rowcount else None


def _scores(board: Board) -> str:
    if board is Board.PURSE:
        return """SELECT player, sum(counters) AS score FROM balances
            WHERE server = :server GROUP BY player"""
    # Winnings can come back to nothing, so having played is what puts someone on that board.
    qualifies = "rounds" if board is Board.WINNINGS else board.value
    return f"""SELECT player, {board.value} AS score FROM totals
        WHERE server = :server AND period = :period AND {qualifies} > 0"""
