"""The outbox's rows. A transaction says what is wanted, and the reconciler how far it has got."""

from dataclasses import replace
from typing import Any, get_args

from pydantic_core import from_json, to_json

from bot.models.gathering_messages import Call, Home, HostPing
from bot.models.moderation_messages import DisputeCard, SeasonEnded
from bot.models.news import News
from bot.models.night_messages import NightMessage
from bot.models.outbox import Row, Spec, Wanted
from bot.models.puzzles import SharedResult
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.codec import Tagged
from bot.store.file import Connection

_SPECS = Tagged[Spec](
    (*get_args(NightMessage), DisputeCard, SeasonEnded, SharedResult, Call, HostPing, Home)
)
_NEWS = Tagged[News](get_args(News))

_SELECT = """SELECT server, channel, key, spec, nonce, version, pending, message, reposts,
    interaction FROM outbox WHERE server = ?1"""
_ONE = "server = ? AND key = ?"


def save(db: Connection, row: Row) -> None:
    """Write what is wanted. What the reconciler has noted of a row stays."""
    db.execute(
        """INSERT INTO outbox (server, channel, key, spec, nonce, version, pending, message)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            spec = excluded.spec, version = excluded.version, pending = excluded.pending""",
        (
            *(row.server, row.channel, row.key, _encode(row.spec)),
            *(row.nonce, row.version, row.pending, row.message),
        ),
    )


def find(db: Connection, server: int, key: str) -> Row | None:
    return next(iter(_rows(db, "AND key = ?2", server, key)), None)


def under(db: Connection, server: int, prefix: str) -> list[Row]:
    """Return the rows whose keys begin `prefix:`, oldest first, but for those being deleted."""
    which = "AND key > ?2 || ':' AND key < ?2 || ';' AND spec IS NOT NULL ORDER BY id"
    return [row for row in _rows(db, which, server, prefix) if row.spec]


def pending(db: Connection, server: int) -> list[Row]:
    rows = _rows(db, "AND (pending OR unsure) ORDER BY id", server)
    return [replace(row, pending=True) for row in rows]


def note_message(db: Connection, row: Row) -> None:
    """Record which message a row has now, and the nonce of its next post."""
    sql = f"UPDATE outbox SET message = ?, reposts = ?, nonce = ?, interaction = NULL WHERE {_ONE}"
    db.execute(sql, (row.message, row.reposts, row.nonce, row.server, row.key))


def note_interaction(db: Connection, row: Row, interaction: int) -> None:
    """Record that a row is about to be sent as a response, so that a restart can find it."""
    sql = f"UPDATE outbox SET interaction = ? WHERE {_ONE}"
    db.execute(sql, (interaction, row.server, row.key))


def note_unsure(db: Connection, row: Row) -> None:
    """Have a restart draw a settled row again, though nothing need wait for it meanwhile."""
    db.execute(f"UPDATE outbox SET unsure = 1 WHERE {_ONE}", (row.server, row.key))


def settle(db: Connection, row: Row) -> bool:
    """Record that a version needs no more calls. Return False if it is no longer the one wanted."""
    is_final = row.spec and row.spec.is_final
    change = "DELETE FROM outbox" if is_final else "UPDATE outbox SET pending = 0, unsure = 0"
    values = row.server, row.key, row.version
    return bool(db.execute(f"{change} WHERE {_ONE} AND version = ?", values).rowcount)


def remove(db: Connection, row: Row) -> None:
    db.execute(f"DELETE FROM outbox WHERE {_ONE}", (row.server, row.key))


def _rows(db: Connection, which: str, *values: int | str) -> list[Row]:
    return [
        Wanted(server, channel, key, _decode(spec), nonce, version, bool(is_pending), *posted)
        for server, channel, key, spec, nonce, version, is_pending, *posted in db.execute(
            f"{_SELECT} {which}", values
        )
    ]


def _encode(spec: Spec | None) -> str | None:
    if isinstance(spec, TableSpec):
        news = [_NEWS.tag(item) for item in spec.news]
        return to_json(("TableSpec", [spec.number, spec.game, spec.kind, news])).decode()
    return to_json(_SPECS.tag(spec)).decode() if spec else None


def _decode(text: str | None) -> Spec | None:
    try:
        return None if text is None else _read(*from_json(text))
    except (ValueError, KeyError, TypeError):
        return None  # a message only tells of what is on record elsewhere, so nothing ends over it


def _read(name: str, fields: Any) -> Spec:
    if name != "TableSpec":
        return _SPECS.read(name, fields)
    number, game, kind, news = fields
    return TableSpec(number, game, MessageKind(kind), tuple(_NEWS.read(*item) for item in news))
