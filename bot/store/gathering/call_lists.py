"""Each channel's list of people to call, and when each of them last was."""

from collections.abc import Collection, Iterable

from bot.game.table.state import PlayerId
from bot.store import servers
from bot.store.file import Connection

QUERIES = {  # for `hazard check`
    "Player {} is on a list to be called, but was forgotten or is of another server.": """
        SELECT DISTINCT player FROM call_lists JOIN players ON players.id = player
        WHERE user IS NULL OR players.server != call_lists.server""",
}


def add(db: Connection, server: int, channel: int, player: PlayerId) -> None:
    sql = "INSERT OR IGNORE INTO call_lists (server, channel, player) VALUES (?, ?, ?)"
    db.execute(sql, (server, channel, player))
    db.execute("UPDATE players SET calls_ignored = 0 WHERE id = ?", (player,))


def remove(db: Connection, channel: int, player: PlayerId | None) -> None:
    db.execute("DELETE FROM call_lists WHERE player = ? AND channel = ?", (player, channel))


def remove_from_all(db: Connection, player: PlayerId | None) -> None:
    db.execute("DELETE FROM call_lists WHERE player = ?", (player,))


def channels_of(db: Connection, player: PlayerId | None) -> list[int]:
    sql = "SELECT channel FROM call_lists WHERE player = ? ORDER BY channel"
    return [channel for (channel,) in db.execute(sql, (player,))]


def still_asking(
    db: Connection, server: int, channel: int, called: Iterable[PlayerId]
) -> tuple[PlayerId, ...]:
    """Return those who may be pinged now, since a post can go out long after it was wanted."""
    if not servers.settings(db, server).calls:
        return ()
    return tuple(player for player in called if channel in channels_of(db, player))


def not_called_since(db: Connection, server: int, channel: int, since: float) -> list[PlayerId]:
    """Return those of a list who were last called no later than `since`, longest ago first."""
    sql = """SELECT player FROM call_lists JOIN players ON players.id = player
        WHERE call_lists.server = ? AND channel = ? AND (called_at IS NULL OR called_at <= ?)
        ORDER BY called_at NULLS FIRST, player"""
    return [player for (player,) in db.execute(sql, (server, channel, since))]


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


def note_playing(db: Connection, playing: Iterable[PlayerId]) -> None:
    sql = "UPDATE players SET calls_ignored = 0 WHERE id = ? AND calls_ignored"
    db.executemany(sql, [(player,) for player in playing])


def drop_those_ignoring(db: Connection, server: int, calls: int) -> None:
    sql = """DELETE FROM call_lists WHERE server = ?
        AND (SELECT calls_ignored FROM players WHERE id = player) >= ?"""
    db.execute(sql, (server, calls))


def drop(db: Connection, server: int, channel: int) -> None:
    db.execute("DELETE FROM call_lists WHERE server = ? AND channel = ?", (server, channel))


def has_others(db: Connection, server: int, channel: int, besides: Collection[PlayerId]) -> bool:
    sql = f"""SELECT 1 FROM call_lists WHERE server = ? AND channel = ?
        AND player NOT IN ({",".join("?" * len(besides))}) LIMIT 1"""
    return db.execute(sql, (server, channel, *besides)).fetchone() is not None
