"""Deleting everything about a server, a slice at a time, so that other servers play on.

From `begin` until its last row has gone, the server is marked as purging. Nobody can play there,
and exports and checks pass over it. The mark is all that a restart needs in order to go on.
"""

from bot.store import servers
from bot.store.file import Connection
from bot.store.standings import totals
from bot.store.table import games

SLICE_ROWS = 250

_OF_SERVER = "server = :server"
_OF_FIRST_PLAYERS = "IN (SELECT id FROM players WHERE server = :server ORDER BY user LIMIT 50)"

# Each table, and its rows that may go now. Children come before parents; bets go with rounds.
_STEPS = (
    *((table, _OF_SERVER) for table in ("previews", "log", "tombstones", "rounds", "winners")),
    *((table, _OF_SERVER) for table in ("outbox", "role_holders", "nights", "puzzles")),
    *((table, _OF_SERVER) for table in ("attendance", "scores", "titles", "games", "balances")),
    *((table, _OF_SERVER) for table in ("call_lists", "bans", "absences")),
    ("ledger", f"{_OF_SERVER} ORDER BY id DESC"),  # a reversal refers to an earlier row
    *((table, f"player {_OF_FIRST_PLAYERS}") for table in totals.TABLES),
    ("players", f"id {_OF_FIRST_PLAYERS}"),
)


def begin(db: Connection, server: int) -> None:
    """The point of no return. Its tables close at once, so that no clock can make a move."""
    db.execute("UPDATE servers SET purging = 1 WHERE server = ?", (server,))
    for table in ("channels", "jobs"):
        db.execute(f"DELETE FROM {table} WHERE server = ?", (server,))
    db.execute("DELETE FROM outbox WHERE server = ? AND pending", (server,))
    db.execute("DELETE FROM nights WHERE server = ? AND day IS NULL", (server,))
    games.delete_running(db, server)


def under_way(db: Connection) -> list[int]:
    return [server for (server,) in db.execute("SELECT server FROM servers WHERE purging")]


def delete_slice(db: Connection, server: int) -> bool:
    """Go on with a purge that has begun, and say whether there is more to do."""
    if not servers.is_purging(db, server):
        return False
    room = SLICE_ROWS
    for table, which in _STEPS:
        key = _primary_key(db, table)
        sql = f"""DELETE FROM {table}
            WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {which} LIMIT :room)"""
        room -= db.execute(sql, {"server": server, "room": room}).rowcount
        if not room:
            return True
    sql = """DELETE FROM servers WHERE server = :server
        AND NOT EXISTS (SELECT 1 FROM players WHERE server = :server)"""
    return not db.execute(sql, {"server": server}).rowcount


def at_once(db: Connection, server: int) -> None:
    """For when the bot is stopped, and nobody is kept waiting."""
    begin(db, server)
    while delete_slice(db, server):
        pass


def _primary_key(db: Connection, table: str) -> str:
    sql = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    return ", ".join(name for (name,) in db.execute(sql, (table,)))
