"""When a server's season ends.

What is stored is the earliest that it may. It ends when a month next does, in the server's zone.
"""

from bot.models.periods import month_end_from
from bot.store import servers
from bot.store.file import Connection

SHORTEST_SECONDS = 14 * 24 * 3600
_ZONES_APART_SECONDS = 2 * 24 * 3600  # at most


def end(db: Connection, server: int, now: float) -> float | None:
    """Return when the season is due to end, or None if that is left to the server's owner."""
    settings = servers.settings(db, server)
    if settings.season == "manual":
        return None
    earliest = _earliest_end(db, server) or now + SHORTEST_SECONDS
    return month_end_from(earliest, settings.timezone)


def has_begun(db: Connection, server: int) -> bool:
    return _earliest_end(db, server) is not None


def begin_first(db: Connection, server: int, now: float) -> bool:
    """A server's first season dates from its first table. Return whether this is it."""
    sql = "UPDATE servers SET season_until = ? WHERE server = ? AND season_until IS NULL"
    return bool(db.execute(sql, (now + SHORTEST_SECONDS, server)).rowcount)


def begin_next(db: Connection, server: int, now: float) -> None:
    """Before a server's first table, this season too is left for `begin_first` to date."""
    sql = """UPDATE servers SET season = season + 1, leader = NULL,
        season_until = iif(season_until IS NULL, NULL, ?) WHERE server = ?"""
    db.execute(sql, (now + SHORTEST_SECONDS, server))


def run_on(db: Connection, server: int, until: float) -> None:
    """Let the season pass over every month's end until this moment."""
    sql = "UPDATE servers SET season_until = max(season_until, ?) WHERE server = ?"
    db.execute(sql, (until + 1, server))


def keep_month(db: Connection, server: int, now: float) -> None:
    """Call this before a change of zone, which must not bring back a month's end that is past."""
    if due := end(db, server, now):
        run_on(db, server, due - _ZONES_APART_SECONDS)


def _earliest_end(db: Connection, server: int) -> float | None:
    sql = "SELECT season_until FROM servers WHERE server = ? AND NOT purging"
    row = db.execute(sql, (server,)).fetchone()
    return row[0] if row else None
