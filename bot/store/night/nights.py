"""Nights: each has a channel and a snapshot."""

from collections.abc import Iterator

from bot.game.night.state import Night
from bot.models.periods import Stamp
from bot.store.codec import Codec
from bot.store.file import Connection

_NIGHT = Codec[Night](Night)
_ONE = "server = ? AND number = ?"


class UnreadableNight(ValueError):
    def __init__(self, number: int) -> None:
        super().__init__(f"night {number} has an unreadable snapshot")
        self.number = number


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


def set_aside(db: Connection, server: int, number: int) -> tuple[int, bool]:
    """Keep a snapshot that is about to be replaced. Return its channel, and whether it is live."""
    db.execute(f"UPDATE nights SET unreadable = snapshot WHERE {_ONE}", (server, number))
    sql = f"SELECT channel, day IS NULL FROM nights WHERE {_ONE}"
    channel, is_live = db.execute(sql, (server, number)).fetchone()
    return channel, bool(is_live)


def _nights(db: Connection, which: str, *values: int) -> Iterator[Night]:
    sql = f"SELECT number, snapshot FROM nights WHERE {which}"
    for number, snapshot in db.execute(sql, values).fetchall():
        try:
            night = _NIGHT.decode(snapshot)
        except ValueError:
            raise UnreadableNight(number) from None
        yield night
