"""Who is banned, by a keyed hash alone, so that a ban outlives being forgotten and stores no id.

A server's bans are one row, which a restore can carry over whole: those made since the backup then
hold, and those lifted stay lifted.
"""

import json
import secrets
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.game.table.state import PlayerId
from bot.store import players
from bot.store.erasing.tombstones import hash_of
from bot.store.file import Connection


class _Bans(NamedTuple):
    key: bytes
    ends: dict[str, int]  # by hash

    def hash(self, user: int) -> str:
        return hash_of(self.key, user).hex()


def until(db: Connection, server: int, user: int, now: float) -> int | None:
    """Return when someone's ban ends, if they have one."""
    bans = _load(db, server)
    end = bans.ends.get(bans.hash(user), 0) if bans else 0
    return end if end > now else None


def set_until(db: Connection, server: int, user: int, end: int | None, now: float) -> None:
    """Ban someone, in place of any ban that they have; or, given no end, lift theirs."""
    key, ends = bans = _load(db, server) or _Bans(secrets.token_bytes(32), {})
    if end:
        ends[bans.hash(user)] = end
    else:
        ends.pop(bans.hash(user), None)
    db.execute("REPLACE INTO bans VALUES (?, ?, ?, ?)", (server, key, json.dumps(ends), now))


def not_banned(db: Connection, server: int, among: Iterable[PlayerId]) -> Iterator[PlayerId]:
    """It needs no clock, as `expire` runs when a ban ends."""
    bans = _load(db, server)
    for player in among:
        person = players.people(db, [player]).get(player) if bans and bans.ends else None
        if not (bans and person and bans.hash(person.user) in bans.ends):
            yield player


def next_expiry(db: Connection) -> int | None:
    end: int | None = db.execute("SELECT min(value) FROM bans, json_each(ends)").fetchone()[0]
    return end


def expire(db: Connection, now: float) -> None:
    sql = """UPDATE bans SET ends = (
        SELECT json_group_object(each.key, value) FROM json_each(ends) AS each WHERE value > ?1
    ) WHERE EXISTS (SELECT 1 FROM json_each(ends) WHERE value <= ?1)"""
    db.execute(sql, (now,))


def _load(db: Connection, server: int) -> _Bans | None:
    row = db.execute("SELECT key, ends FROM bans WHERE server = ?", (server,)).fetchone()
    return _Bans(row[0], json.loads(row[1])) if row else None
