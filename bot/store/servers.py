"""What each server has to itself: settings, a season, round numbers, and an end."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from bot.game.refusals import Refused
from bot.game.table.state import Clocks, Options
from bot.models.denials import Denial
from bot.models.periods import Stamp, day_of
from bot.store.file import Connection


@dataclass(frozen=True)
class ServerSettings:
    starting_purse: int = 5_000
    stack: int = 500
    daily: int = 500
    bet_seconds: int = Clocks().bet_seconds
    turn_seconds: int = Clocks().turn_seconds
    timezone: str = "UTC"
    log_channel: int | None = None
    moderator_role: int | None = None
    variant: str = Options(stack).variant
    language: str | None = None  # without one, each table has its host's
    calls: bool = True  # whether people may be pinged for a game, if they ask
    season: Literal["monthly", "manual"] = "monthly"


_SETTINGS = TypeAdapter(ServerSettings)


def ensure(db: Connection, server: int) -> None:
    """Make a server's row if need be. Nothing may be added to one that is being purged."""
    db.execute("INSERT OR IGNORE INTO servers (server) VALUES (?)", (server,))
    if is_purging(db, server):
        raise Refused(Denial.BEING_PURGED)


def is_known(db: Connection, server: int) -> bool:
    return bool(db.execute("SELECT 1 FROM servers WHERE server = ?", (server,)).fetchone())


def is_purging(db: Connection, server: int) -> bool:
    sql = "SELECT 1 FROM servers WHERE server = ? AND purging"
    return bool(db.execute(sql, (server,)).fetchone())


def every(db: Connection) -> list[int]:
    return list(removals(db))


def settings(db: Connection, server: int) -> ServerSettings:
    row = db.execute("SELECT settings FROM servers WHERE server = ?", (server,)).fetchone()
    return _SETTINGS.validate_json(row[0]) if row else ServerSettings()


def save_settings(db: Connection, server: int, new: ServerSettings) -> None:
    ensure(db, server)
    text = _SETTINGS.dump_json(new).decode()
    db.execute("UPDATE servers SET settings = ? WHERE server = ?", (text, server))


def stamp(db: Connection, server: int, now: float) -> Stamp:
    row = db.execute("SELECT season FROM servers WHERE server = ?", (server,)).fetchone()
    return Stamp(day_of(now, settings(db, server).timezone).isoformat(), row[0] if row else 1)


def next_round_number(db: Connection, server: int) -> int:
    sql = "UPDATE servers SET rounds = rounds + 1 WHERE server = ? RETURNING rounds"
    return int(db.execute(sql, (server,)).fetchall()[0][0])


def mark_present(db: Connection, server: int) -> None:
    """Note that this application's bot is in a server."""
    sql = """UPDATE servers SET removed_at = NULL, other_application = NULL
        WHERE server = ? AND coalesce(removed_at, other_application) IS NOT NULL"""
    db.execute(sql, (server,))


def mark_removed(db: Connection, server: int, now: float) -> None:
    db.execute("UPDATE servers SET removed_at = ? WHERE server = ?", (now, server))


def put_off_removal(db: Connection, server: int, now: float) -> None:
    if removed_at(db, server) is not None:
        mark_removed(db, server, now)


def removed_at(db: Connection, server: int) -> float | None:
    row = db.execute("SELECT removed_at FROM servers WHERE server = ?", (server,)).fetchone()
    return row[0] if row else None


def removals(db: Connection) -> dict[int, float | None]:
    """Every server but those being purged, and when it removed the bot, if it has."""
    sql = "SELECT server, removed_at FROM servers WHERE NOT purging ORDER BY server"
    return dict(db.execute(sql))


def note_copies(db: Connection, server: int) -> None:
    """The server has been sent its own copies of the commands."""
    db.execute("INSERT OR IGNORE INTO servers (server) VALUES (?)", (server,))
    db.execute("UPDATE servers SET may_have_copies = 1 WHERE server = ?", (server,))


def forget_copies(db: Connection, server: int) -> None:
    db.execute("UPDATE servers SET may_have_copies = 0 WHERE server = ?", (server,))


def may_have_copies(db: Connection, server: int) -> bool:
    sql = "SELECT 1 FROM servers WHERE server = ? AND may_have_copies"
    return db.execute(sql, (server,)).fetchone() is not None
