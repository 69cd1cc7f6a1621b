"""Calls to a lobby: who has asked for them in each channel, and who has had one lately."""

from collections.abc import Container, Iterable
from enum import Enum, auto

from bot.game.table.rematches import still_to_come
from bot.game.table.state import MAX_SEATS, Lobby, PlayerId, Table
from bot.store import servers
from bot.store.file import Connection
from bot.store.moderation import bans

AROUND_SECONDS = 3 * 3600  # either side of the time of day that someone has chosen
_DAY = 86_400

QUERIES = {  # for `hazard check`
    "Player {} is on a list to be called, but was forgotten or is of another server.": """
        SELECT DISTINCT player FROM call_lists JOIN players ON players.id = player
        WHERE user IS NULL OR players.server != call_lists.server""",
}


def add_to_list(db: Connection, server: int, channel: int, player: PlayerId) -> None:
    sql = "INSERT OR IGNORE INTO call_lists (server, channel, player) VALUES (?, ?, ?)"
    db.execute(sql, (server, channel, player))
    db.execute("UPDATE players SET calls_ignored = 0 WHERE id = ?", (player,))


def take_off_list(db: Connection, channel: int, player: PlayerId | None) -> None:
    db.execute("DELETE FROM call_lists WHERE player = ? AND channel = ?", (player, channel))


def remove_from_all(db: Connection, player: PlayerId | None) -> None:
    db.execute("DELETE FROM call_lists WHERE player = ?", (player,))


def channels_of(db: Connection, player: PlayerId | None) -> list[int]:
    sql = "SELECT channel FROM call_lists WHERE player = ? ORDER BY channel"
    return [channel for (channel,) in db.execute(sql, (player,))]


def set_time(db: Connection, player: PlayerId, moment: float | None) -> None:
    """Have someone called only around a moment's time of day or, given none, at any."""
    time = None if moment is None else int(moment) % _DAY // 60 * 60
    db.execute("UPDATE players SET call_time = ? WHERE id = ?", (time, player))


def time_today(db: Connection, player: PlayerId | None, now: float) -> float | None:
    """Return the moment of this UTC day around which someone may be called, if they chose one."""
    row = db.execute("SELECT call_time FROM players WHERE id = ?", (player,)).fetchone()
    return None if row is None or row[0] is None else now // _DAY * _DAY + row[0]


def still_asking(
    db: Connection, server: int, channel: int, called: Iterable[PlayerId]
) -> tuple[PlayerId, ...]:
    """Return those who may be pinged now, since a post can go out long after it was wanted."""
    if not servers.settings(db, server).calls:
        return ()
    asking = (player for player in called if channel in channels_of(db, player))
    return tuple(bans.not_banned(db, server, asking))


def due(db: Connection, server: int, channel: int, now: float, rest: float) -> list[PlayerId]:
    """Return those of a list who have had their rest and whose hour it is, longest ago first."""
    sql = """SELECT player, call_time FROM call_lists JOIN players ON players.id = player
        WHERE call_lists.server = ? AND channel = ? AND (called_at IS NULL OR called_at <= ?)
        ORDER BY called_at NULLS FIRST, player"""
    rested = db.execute(sql, (server, channel, now - rest))
    awake = (player for player, time in rested if time is None or _is_around(time, now))
    return list(bans.not_banned(db, server, awake))


def _is_around(time: int, now: float) -> bool:
    return (now - time + AROUND_SECONDS) % _DAY <= 2 * AROUND_SECONDS


def note_called(db: Connection, called: Iterable[PlayerId], now: float) -> None:
    sql = "UPDATE players SET called_at = ? WHERE id = ?"
    db.executemany(sql, [(now, player) for player in called])


def undo_called(db: Connection, server: int, at: float) -> None:
    """Put first in line again those whose call, made at this time, never reached them."""
    sql = "UPDATE players SET called_at = NULL WHERE server = ? AND called_at = ?"
    db.execute(sql, (server, at))


def note_ignored(db: Connection, absent: Iterable[PlayerId]) -> None:
    sql = "UPDATE players SET calls_ignored = calls_ignored + 1 WHERE id = ? AND user IS NOT NULL"
    db.executemany(sql, [(player,) for player in absent])


def note_ignored_unbegun(db: Connection, absent: Iterable[PlayerId], at: float) -> None:
    """Count a call whose game never began, once a week at most, since most such are no snub."""
    sql = """UPDATE players SET calls_ignored = calls_ignored + 1, unbegun_call_at = :at
        WHERE id = :player AND user IS NOT NULL AND coalesce(unbegun_call_at <= :since, 1)"""
    db.executemany(sql, [{"player": p, "at": at, "since": at - 7 * _DAY} for p in absent])


def note_playing(db: Connection, playing: Iterable[PlayerId]) -> None:
    sql = "UPDATE players SET calls_ignored = 0 WHERE id = ? AND calls_ignored"
    db.executemany(sql, [(player,) for player in playing])


def drop_those_ignoring(db: Connection, server: int, calls: int) -> None:
    sql = """DELETE FROM call_lists WHERE server = ?
        AND (SELECT calls_ignored FROM players WHERE id = player) >= ?"""
    db.execute(sql, (server, calls))


def drop_list(db: Connection, server: int, channel: int) -> None:
    db.execute("DELETE FROM call_lists WHERE server = ? AND channel = ?", (server, channel))


def has_others(db: Connection, server: int, channel: int, besides: Container[PlayerId]) -> bool:
    sql = "SELECT player FROM call_lists WHERE server = ? AND channel = ?"
    others = (player for (player,) in db.execute(sql, (server, channel)) if player not in besides)
    return any(bans.not_banned(db, server, others))


class Offer(Enum):
    CALL_PLAYERS = auto()
    CALL_ME = auto()


def set_list(db: Connection, game: int, channel: int | None) -> None:
    db.execute("UPDATE games SET call_list = ? WHERE id = ?", (channel, game))


def list_of(db: Connection, game: int) -> int | None:
    sql = "SELECT call_list FROM games WHERE id = ?"
    channel: int | None = db.execute(sql, (game,)).fetchone()[0]
    return channel


def not_to_call(lobby: Table) -> set[PlayerId]:
    """Return those who are there, were removed, or have been pinged for a rematch."""
    return {*(seat.player for seat in lobby.seats), *still_to_come(lobby)}


def offer(db: Connection, server: int, table: Table) -> Offer | None:
    channel = list_of(db, table.game) if isinstance(table.phase, Lobby) else None
    if channel is None or not servers.settings(db, server).calls:
        return None
    has_room = len(table.seated) < MAX_SEATS
    can_call = has_room and has_others(db, server, channel, not_to_call(table))
    return Offer.CALL_PLAYERS if can_call else Offer.CALL_ME


def last_at(db: Connection, server: int) -> float | None:
    row = db.execute("SELECT called_at FROM servers WHERE server = ?", (server,)).fetchone()
    return row[0] if row else None


def note_call(db: Connection, server: int, now: float) -> None:
    db.execute("UPDATE servers SET called_at = ? WHERE server = ?", (now, server))


def undo_call(db: Connection, server: int, at: float) -> None:
    sql = "UPDATE servers SET called_at = NULL WHERE server = ? AND called_at = ?"
    db.execute(sql, (server, at))
