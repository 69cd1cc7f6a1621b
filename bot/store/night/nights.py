"""Nights: each has a channel, a snapshot, and the messages that show it."""

from collections.abc import Iterator

from bot.game.night.state import Night
from bot.models.jobs import Sheet
from bot.models.periods import Stamp
from bot.store.codec import Codec
from bot.store.file import Connection

_NIGHT = Codec[Night](Night)
_ONE = "server = ? AND number = ?"


def next_number(db: Connection, server: int) -> int:
    sql = "SELECT coalesce(max(number), 0) + 1 FROM nights WHERE server = ?"
    return int(db.execute(sql, (server,)).fetchone()[0])


def save(db: Connection, server: int, night: Night) -> None:
    db.execute(
        """INSERT INTO nights (server, number, channel, snapshot) VALUES (?, ?, ?, ?)
        ON CONFLICT (server, number) DO UPDATE SET snapshot = excluded.snapshot""",
        (server, night.number, night.channel, _NIGHT.encode(night)),
    )


def load(db: Connection, server: int, number: int) -> Night | None:
    return next(_nights(db, _ONE, server, number), None)


def latest(db: Connection, server: int, channel: int) -> Night | None:
    """A channel's night, live or not."""
    which = "server = ? AND channel = ? ORDER BY number DESC LIMIT 1"
    return next(_nights(db, which, server, channel), None)


def live(db: Connection, server: int) -> list[Night]:
    return list(_nights(db, "server = ? AND day IS NULL", server))


def every(db: Connection, server: int) -> Iterator[Night]:
    number = 1
    while night := load(db, server, number):
        yield night
        number += 1


def mark_ended(db: Connection, server: int, number: int, stamp: Stamp) -> None:
    db.execute(f"UPDATE nights SET day = ?, season = ? WHERE {_ONE}", (*stamp, server, number))


def ended(db: Connection, server: int, number: int) -> Stamp:
    sql = f"SELECT day, season FROM nights WHERE {_ONE}"
    return Stamp(*db.execute(sql, (server, number)).fetchone())


def messages(db: Connection, server: int, number: int) -> dict[Sheet, int | None]:
    sql = f"SELECT {', '.join(Sheet)} FROM nights WHERE {_ONE}"
    return dict(zip(Sheet, db.execute(sql, (server, number)).fetchone(), strict=True))


def note_message(db: Connection, server: int, number: int, sheet: Sheet, message: int) -> None:
    db.execute(f"UPDATE nights SET {sheet} = ? WHERE {_ONE}", (message, server, number))


def _nights(db: Connection, which: str, *values: int) -> Iterator[Night]:
    rows = db.execute(f"SELECT snapshot FROM nights WHERE {which}", values).fetchall()
    return (_NIGHT.decode(snapshot) for (snapshot,) in rows)
