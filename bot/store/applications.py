"""Which Discord application each server belongs to.

A bot sees only its own application's servers. So under a wrong token every server would seem to
have removed the bot, and be erased. A server's `other_application` is null while it belongs to the
application that last started on this database, and only such a server can count as removed.
"""

from typing import NamedTuple

from bot.store.file import Connection

_UNKNOWN = 0  # the application of servers from before any was recorded


class Census(NamedTuple):
    servers: int
    unvisited: int  # those of them that an application has never been in, or not since another


def current(db: Connection) -> int | None:
    row = db.execute("SELECT id FROM application").fetchone()
    return row[0] if row else None


def has_been_used(db: Connection) -> bool:
    """Whether a database has an application or a server on record. It may be of any format."""
    sql = "SELECT name FROM sqlite_schema WHERE name IN ('application', 'servers')"
    tables = db.execute(sql).fetchall()
    return any(db.execute(f"SELECT 1 FROM {table}").fetchone() for (table,) in tables)


def make_current(db: Connection, new: int) -> None:
    """Make an application the current one, and leave the last one's servers to that."""
    if new == (old := current(db)):
        return
    if old is None:  # but a server that has already removed the bot is still erased when due
        db.execute("UPDATE servers SET other_application = ? WHERE removed_at IS NULL", (_UNKNOWN,))
    sql = "UPDATE servers SET other_application = nullif(coalesce(other_application, ?), ?)"
    db.execute(sql, (old, new))
    db.execute("DELETE FROM application")
    db.execute("INSERT INTO application VALUES (?)", (new,))


def unvisited(db: Connection) -> set[int]:
    """Return the servers that the current application has yet to be in."""
    sql = "SELECT server FROM servers WHERE other_application IS NOT NULL AND NOT purging"
    return {server for (server,) in db.execute(sql)}


def census(db: Connection, application: int) -> Census:
    """Count the servers as an application would find them. None is another's until one has run."""
    sql = """SELECT count(*), count(*) FILTER (
            WHERE :current AND coalesce(other_application, :current) != :application
        ) FROM servers WHERE NOT purging"""
    return Census(*db.execute(sql, {"current": current(db), "application": application}).fetchone())
