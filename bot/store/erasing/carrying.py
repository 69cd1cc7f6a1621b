"""Carrying forgettings and bans over a restore, so that a backup brings nobody back.

A restore leaves a backup in its own format, for whichever release is to run it. So the tombstones
and bans wait in SQL tables of their own, which are there only until the next start acts on them.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.game.table.state import PlayerId
from bot.store import file, servers
from bot.store.erasing import tombstones
from bot.store.file import Connection

_CREATE = """CREATE TABLE IF NOT EXISTS carried_tombstones (
    server INTEGER NOT NULL,
    key BLOB NOT NULL,
    hash BLOB NOT NULL,
    until REAL NOT NULL,
    player INTEGER,  -- null if they had yet to play when the backup was made
    PRIMARY KEY (server, hash)
) STRICT"""
_CREATE_BANS = """CREATE TABLE IF NOT EXISTS carried_bans (
    server INTEGER PRIMARY KEY, key BLOB NOT NULL, ends TEXT NOT NULL, changed_at REAL NOT NULL
) STRICT"""

_BanRow = tuple[int, bytes, str, float]


class Carried(NamedTuple):
    server: int
    key: bytes
    hash: bytes
    until: float
    player: PlayerId | None

    @property
    def forgotten_at(self) -> float:
        return self.until - tombstones.KEPT_SECONDS


def carry_over(source: Path, backup: Path) -> bool:
    """Give a backup what another database has forgotten since. Return whether that is everyone."""
    with file.reading(source) as later, file.reading(backup) as earlier:
        carried = _newer_tombstones(later, earlier)
        reasons = list(_erased_reasons(later, earlier))
        # Those whose tombstones have expired. A number may be another's since, so it is no proof.
        found = {(each.server, each.player) for each in (*carried, *_waiting(earlier))}
        missed = (_forgotten(later) & _remembered(earlier)) - found
        is_same_history = _is_same_history(later, earlier)
        bans = _newer_bans(later, earlier) if is_same_history else []
    if carried or reasons or bans:
        with file.amending(backup) as db:
            db.execute(_CREATE)
            db.executemany("REPLACE INTO carried_tombstones VALUES (?, ?, ?, ?, ?)", carried)
            db.executemany("UPDATE log SET reason = ? WHERE id = ?", reasons)
            db.execute(_CREATE_BANS)
            db.executemany("REPLACE INTO carried_bans VALUES (?, ?, ?, ?)", bans)
    return is_same_history and not missed


def is_waiting(db: Connection) -> bool:
    return _has(db, "carried_tombstones")


def take(db: Connection) -> list[Carried]:
    """Move the carried tombstones in with the rest. The caller must forget their players."""
    carried = _waiting(db)
    for each in carried:
        tombstones.adopt(db, each.server, each.key, each.hash, each.until)
    db.execute("DROP TABLE carried_tombstones")
    return carried


def take_bans(db: Connection) -> list[int]:
    """Put the carried bans in place; return their servers. The caller must unseat the banned."""
    rows = [row for row in _bans_in(db, "carried_bans") if not servers.is_purging(db, row[0])]
    for row in rows:
        servers.ensure(db, row[0])
        db.execute("REPLACE INTO bans VALUES (?, ?, ?, ?)", row)
    db.execute("DROP TABLE IF EXISTS carried_bans")
    return [server for server, *_ in rows]


def _has(db: Connection, table: str) -> bool:
    return bool(db.execute("SELECT 1 FROM pragma_table_info(?)", (table,)).fetchall())


def _bans_in(db: Connection, *tables: str) -> list[_BanRow]:
    present = (table for table in tables if _has(db, table))
    return [row for table in present for row in db.execute(f"SELECT * FROM {table}")]


def _newer_bans(later: Connection, earlier: Connection) -> list[_BanRow]:
    tables = "bans", "carried_bans"  # the newer last
    known = {server: changed_at for server, _, _, changed_at in _bans_in(earlier, *tables)}
    return [row for row in _bans_in(later, *tables) if row[3] > known.get(row[0], 0)]


def _waiting(db: Connection) -> list[Carried]:
    sql = "SELECT * FROM carried_tombstones ORDER BY until"
    return [Carried(*row) for row in db.execute(sql)] if is_waiting(db) else []


def _every_tombstone(db: Connection) -> dict[tuple[int, bytes], Carried]:
    sql = """SELECT server, tombstone_key, hash, until, NULL
        FROM tombstones JOIN servers USING (server)"""
    every = *(Carried(*row) for row in db.execute(sql)), *_waiting(db)
    return {(each.server, each.hash): each for each in every}


def _newer_tombstones(later: Connection, earlier: Connection) -> list[Carried]:
    known = _every_tombstone(earlier)
    # One from before the backup's last move has expired there, and they may have come back since.
    [last_move] = earlier.execute("SELECT at FROM ledger ORDER BY id DESC").fetchone() or [0]
    newer = [
        each
        for which, each in _every_tombstone(later).items()
        if each.forgotten_at >= last_move
        and not (which in known and known[which].until >= each.until)
    ]
    sql = "SELECT id, user FROM players WHERE server = ? AND user IS NOT NULL"
    players = {
        tombstones.hash_of(key, user): player
        for server, key in {(each.server, each.key) for each in newer}
        for player, user in earlier.execute(sql, (server,))
    }
    return [each._replace(player=players.get(each.hash)) for each in newer]


def _erased_reasons(later: Connection, earlier: Connection) -> Iterator[tuple[str, int]]:
    """A person can be named in the log without having played, and then has no tombstone."""
    sql = "SELECT reason FROM log WHERE id = ? AND server = ? AND at = ?"
    for *entry, was in earlier.execute("SELECT id, server, at, reason FROM log WHERE reason != ''"):
        for (reason,) in later.execute(sql, entry).fetchall():
            if not reason or reason.count("…") > was.count("…"):
                yield reason, entry[0]


def _forgotten(db: Connection) -> set[tuple[int, PlayerId | None]]:
    return set(db.execute("SELECT server, id FROM players WHERE user IS NULL"))


def _remembered(db: Connection) -> set[tuple[int, PlayerId | None]]:
    return set(db.execute("SELECT server, id FROM players WHERE user IS NOT NULL"))


def _is_same_history(later: Connection, earlier: Connection) -> bool:
    """A database that was begun afresh knows nothing of those whom the lost one forgot."""
    first = earlier.execute("SELECT id, server, at FROM ledger ORDER BY id").fetchone()
    sql = "SELECT 1 FROM ledger WHERE id = ? AND server = ? AND at = ?"
    return first is None or bool(later.execute(sql, first).fetchall())
