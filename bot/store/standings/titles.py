"""Titles: who was champion of each season and each night. They are summed in `totals`."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.game.table.state import PlayerId
from bot.models.periods import Stamp
from bot.store.file import Connection
from bot.store.standings import totals


class Title(StrEnum):
    SEASON = "season"
    NIGHT = "night"


class Titles(NamedTuple):
    """The titles that one person holds."""

    seasons: tuple[int, ...]  # their numbers, in order
    nights: int


NO_TITLES = Titles((), 0)


def set_night_champion(
    db: Connection, server: int, night: int, stamp: Stamp, player: PlayerId | None
) -> None:
    _replace(db, server, Title.NIGHT, night, stamp, () if player is None else (player,))


def set_season_champions(
    db: Connection, server: int, stamp: Stamp, players: Iterable[PlayerId]
) -> None:
    _replace(db, server, Title.SEASON, stamp.season, stamp, players)


def holders(db: Connection, server: int, kind: Title, number: int) -> list[PlayerId]:
    sql = "SELECT player FROM titles WHERE server = ? AND kind = ? AND number = ?"
    return [player for (player,) in db.execute(sql, (server, kind, number))]


def of_player(db: Connection, player: PlayerId) -> Titles:
    sql = "SELECT number FROM titles WHERE player = ? AND kind = ? ORDER BY number"
    seasons = tuple(number for (number,) in db.execute(sql, (player, Title.SEASON)))
    sql = "SELECT total(titles) FROM totals WHERE player = ? AND period = 'all'"
    return Titles(seasons, int(db.execute(sql, (player,)).fetchone()[0]) - len(seasons))


def count_everything(db: Connection) -> None:
    for server, player, *stamp in db.execute("SELECT server, player, day, season FROM titles"):
        totals.add(db, server, player, Stamp(*stamp), titles=1)


def _replace(
    db: Connection, server: int, kind: Title, number: int, stamp: Stamp, players: Iterable[PlayerId]
) -> None:
    sql = """DELETE FROM titles WHERE server = ? AND kind = ? AND number = ?
        RETURNING player, day, season"""
    for player, *was in db.execute(sql, (server, kind, number)).fetchall():
        totals.add(db, server, player, Stamp(*was), titles=-1)
    sql = "INSERT INTO titles (server, kind, number, player, day, season) VALUES (?, ?, ?, ?, ?, ?)"
    for player in players:
        db.execute(sql, (server, kind, number, player, *stamp))
        totals.add(db, server, player, stamp, titles=1)
