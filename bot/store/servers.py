"""What each server has to itself: settings, a season, round numbers, and an end."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.game.table import Clocks
from bot.store.file import Connection
from bot.store.periods import Stamp, day_of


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


_SETTINGS = TypeAdapter(ServerSettings)

# Children before their parents. Bets go with their rounds.
_TABLES = (
    "previews",
    "log",
    "totals",
    "rounds",
    "screens",
    "winners",
    "games",
    "balances",
    "ledger",
    "players",
    "servers",
)


def ensure(db: Connection, server: int) -> None:
    db.execute("INSERT OR IGNORE INTO servers (server) VALUES (?)", (server,))


def every(db: Connection) -> list[int]:
    return [server for (server,) in db.execute("SELECT server FROM servers ORDER BY server")]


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


def start_season(db: Connection, server: int) -> None:
    db.execute("UPDATE servers SET season = season + 1, leader = NULL WHERE server = ?", (server,))


def next_round_number(db: Connection, server: int) -> int:
    sql = "UPDATE servers SET rounds = rounds + 1 WHERE server = ? RETURNING rounds"
    return int(db.execute(sql, (server,)).fetchall()[0][0])


def mark_present(db: Connection, server: int) -> None:
    sql = "UPDATE servers SET removed_at = NULL WHERE server = ? AND removed_at IS NOT NULL"
    db.execute(sql, (server,))


def mark_removed(db: Connection, removed: list[int], now: float) -> None:
    sql = "UPDATE servers SET removed_at = ? WHERE server = ? AND removed_at IS NULL"
    db.executemany(sql, [(now, server) for server in removed])


def removals(db: Connection) -> dict[int, float]:
    return dict(db.execute("SELECT server, removed_at FROM servers WHERE removed_at IS NOT NULL"))


def purge(db: Connection, server: int) -> None:
    """Delete everything about one server."""
    db.execute("UPDATE servers SET purging = 1 WHERE server = ?", (server,))
    for table in ("tallies", "thrown", "gains", "casts", "runs"):
        sql = f"DELETE FROM {table} WHERE player IN (SELECT id FROM players WHERE server = ?)"
        db.execute(sql, (server,))
    for table in _TABLES:
        db.execute(f"DELETE FROM {table} WHERE server = ?", (server,))
