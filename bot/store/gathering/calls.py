"""Which list a lobby calls, what it offers for that, and when its server last had a call."""

from enum import Enum, auto

from bot.game.table.rematches import still_to_come
from bot.game.table.state import MAX_SEATS, Lobby, PlayerId, Table
from bot.store import servers
from bot.store.file import Connection
from bot.store.gathering import call_lists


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
    can_call = has_room and call_lists.has_others(db, server, channel, not_to_call(table))
    return Offer.CALL_PLAYERS if can_call else Offer.CALL_ME


def last_at(db: Connection, server: int) -> float | None:
    row = db.execute("SELECT called_at FROM servers WHERE server = ?", (server,)).fetchone()
    return row[0] if row else None


def note(db: Connection, server: int, now: float) -> None:
    db.execute("UPDATE servers SET called_at = ? WHERE server = ?", (now, server))


def undo(db: Connection, server: int, at: float) -> None:
    sql = "UPDATE servers SET called_at = NULL WHERE server = ? AND called_at = ?"
    db.execute(sql, (server, at))
