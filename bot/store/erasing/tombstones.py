"""What is kept for a week of someone who is forgotten, so that being forgotten pays nothing.

A tombstone is found by a keyed hash of their id, and says only what they have already had.
"""

import hmac
import json
import secrets
from collections.abc import Collection
from datetime import date

from bot.game.refusals import Refused, Why
from bot.game.table.state import PlayerId
from bot.store.file import Connection

KEPT_SECONDS = 7 * 24 * 3600

Daily = tuple[float, float]  # when the allowance was last claimed, and when the next is due

_THEIRS = "server = :server AND hash = :hash"


def leave(
    db: Connection, server: int, player: PlayerId, games: Collection[int], now: float
) -> None:
    """Leave a tombstone for a player about to be forgotten, with the running games they left."""
    sql = "UPDATE servers SET tombstone_key = ? WHERE server = ? AND tombstone_key IS NULL"
    db.execute(sql, (secrets.token_bytes(32), server))
    key = _key(db, player)
    left = json.dumps(sorted({*games, *_games(db, key)}))
    db.execute(
        """INSERT INTO tombstones (server, hash, until, games, daily_at, daily_due)
        SELECT :server, :hash, :until, :games, daily_at, daily_due FROM players WHERE id = :player
        ON CONFLICT DO UPDATE SET until = :until, games = :games,
            daily_at = coalesce(excluded.daily_at, daily_at),
            daily_due = coalesce(excluded.daily_due, daily_due)""",
        {**key, "player": player, "until": now + KEPT_SECONDS, "games": left},
    )
    db.execute(
        f"""UPDATE tombstones SET scored_span = latest.span, scored = latest.games FROM (
            SELECT span, count(*) + max(earlier) AS games FROM scores
            WHERE player = :player AND kind = 'game' GROUP BY span ORDER BY span DESC LIMIT 1
        ) AS latest WHERE {_THEIRS}""",
        {**key, "player": player},
    )
    db.execute(
        f"""UPDATE tombstones SET puzzle_day = coalesce(
            (SELECT max(day) FROM puzzles WHERE player = :player), puzzle_day) WHERE {_THEIRS}""",
        {**key, "player": player},
    )


def adopt(db: Connection, server: int, key: bytes, hash_: bytes, until: float) -> None:
    """Take over another database's tombstone. What they had had there, a restore has undone."""
    sql = "UPDATE servers SET tombstone_key = ? WHERE server = ? AND tombstone_key IS NULL"
    db.execute(sql, (key, server))
    db.execute(
        """INSERT INTO tombstones (server, hash, until, games)
        SELECT server, :hash, :until, '[]' FROM servers
        WHERE server = :server AND tombstone_key = :key
        ON CONFLICT DO UPDATE SET until = :until""",
        {"server": server, "key": key, "hash": hash_, "until": until},
    )


def hash_of(key: bytes, user: int) -> bytes:
    return hmac.digest(key, b"%d" % user, "sha256")


def keep_out(db: Connection, player: PlayerId, night: int) -> None:
    """Add a night that they were removed from to the tombstone that a player has just left."""
    sql = f"UPDATE tombstones SET nights = json_insert(nights, '$[#]', :night) WHERE {_THEIRS}"
    db.execute(sql, {**_key(db, player), "night": night})


def is_kept_out(db: Connection, player: PlayerId, night: int) -> bool:
    sql = f"SELECT 1 FROM tombstones, json_each(nights) WHERE {_THEIRS} AND value = :night"
    return bool(db.execute(sql, {**_key(db, player), "night": night}).fetchone())


def had_fresh_purse(db: Connection, server: int, user: int) -> bool:
    """Whether a forgotten person has had a starting purse since their tombstone was made."""
    sql = f"SELECT 1 FROM tombstones WHERE {_THEIRS} AND welcomed"
    return bool(db.execute(sql, _key_of_user(db, server, user)).fetchone())


def note_fresh_purse(db: Connection, player: PlayerId) -> None:
    sql = f"UPDATE tombstones SET welcomed = 1 WHERE {_THEIRS}"
    db.execute(sql, _key(db, player))


def last_daily(db: Connection, server: int, user: int) -> Daily | None:
    sql = f"SELECT daily_at, daily_due FROM tombstones WHERE {_THEIRS} AND daily_at IS NOT NULL"
    daily: Daily | None = db.execute(sql, _key_of_user(db, server, user)).fetchone()
    return daily


def last_puzzle(db: Connection, server: int, user: int) -> date | None:
    sql = f"SELECT puzzle_day FROM tombstones WHERE {_THEIRS} AND puzzle_day IS NOT NULL"
    row = db.execute(sql, _key_of_user(db, server, user)).fetchone()
    return date.fromisoformat(row[0]) if row else None


def scored(db: Connection, player: PlayerId, span: str) -> int:
    """Return how many games of a day a person scored in before they were forgotten."""
    sql = f"SELECT scored FROM tombstones WHERE {_THEIRS} AND scored_span = :span"
    row = db.execute(sql, {**_key(db, player), "span": span}).fetchone()
    return row[0] if row else 0


def require_new_to(db: Connection, player: PlayerId, game: int) -> None:
    """Refuse a forgotten person a game that they left: the rules would see a new player."""
    if game in _games(db, _key(db, player)):
        raise Refused(Why.NO_RETURN)


def next_expiry(db: Connection) -> float | None:
    until: float | None = db.execute("SELECT min(until) FROM tombstones").fetchone()[0]
    return until


def expire(db: Connection, now: float) -> None:
    db.execute("DELETE FROM tombstones WHERE until <= ?", (now,))


def _games(db: Connection, key: dict[str, object]) -> list[int]:
    row = db.execute(f"SELECT games FROM tombstones WHERE {_THEIRS}", key).fetchone()
    return json.loads(row[0]) if row else []


def _key(db: Connection, player: PlayerId) -> dict[str, object]:
    server, user = db.execute("SELECT server, user FROM players WHERE id = ?", (player,)).fetchone()
    return {"server": server, "hash": None} if user is None else _key_of_user(db, server, user)


def _key_of_user(db: Connection, server: int, user: int) -> dict[str, object]:
    """Return the parameters that find a tombstone. With no key, a null hash finds nothing."""
    row = db.execute("SELECT tombstone_key FROM servers WHERE server = ?", (server,)).fetchone()
    secret = row and row[0]
    return {"server": server, "hash": secret and hash_of(secret, user)}
