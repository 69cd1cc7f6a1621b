"""The outbox's rows. A transaction says what is wanted, and the reconciler how far it has got."""

from dataclasses import replace
from typing import Any, get_args

from pydantic_core import from_json, to_json

from bot.models.gathering_messages import Call, Home, HostPing
from bot.models.moderation_messages import DisputeCard, SeasonEnded
from bot.models.news import News
from bot.models.night_messages import NightMessage
from bot.models.outbox import Row, Spec, Wanted
from bot.models.puzzles import DayShares
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.codec import Tagged
from bot.store.file import Connection

_SPECS = Tagged[Spec](
    (
        *get_args(NightMessage),
        DisputeCard,
        SeasonEnded,
        DayShares,
        Call,
        HostPing,
        Home,
    )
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


def note_message(db: Connection, row: Row, old: Row | None = None) -> None:
    """Record which message a row has, or how to find out, together with a row for its `old` one."""
    sql = f"UPDATE outbox SET message = ?, reposts = ?, nonce = ?, interaction = ? WHERE {_ONE}"
    db.execute(sql, (row.message, row.reposts, row.nonce, row.interaction, row.server, row.key))
    if old:
        save(db, old)
        note_message(db, old)


def settle(db: Connection, row: Row) -> bool:
    """Record that a version needs no more calls. Return False if its row is still to be dealt with.

    A restart draws an `unsure` row again, so even a final one has to stay.
    """
    is_final = row.spec is None or row.spec.is_final
    if is_final and row.unsure:
        return False
    keep = f"UPDATE outbox SET pending = 0, unsure = {row.unsure:d}"
    sql = f"{'DELETE FROM outbox' if is_final else keep} WHERE {_ONE} AND version = ?"
    return bool(db.execute(sql, (row.server, row.key, row.version)).rowcount)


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
