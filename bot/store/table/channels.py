"""Each channel's latest game, with its clock and its rows of the outbox."""

from typing import cast

from bot.game.events import RoundClosed
from bot.models.outbox import Wanted
from bot.models.table_messages import TableMessages, TableSpec
from bot.store import outbox
from bot.store.file import Connection


def key_of(channel: int, spec: TableSpec) -> str:
    return f"table:{channel}:{spec.number}"


def load(db: Connection, channel: int) -> TableMessages | None:
    sql = (
        "SELECT server, game, version, turn_version, clock, pinged FROM channels WHERE channel = ?"
    )
    found = db.execute(sql, (channel,)).fetchone()
    if found is None:
        return None
    server, game, version, turn_version, clock, pinged = found
    rows = cast(list[Wanted[TableSpec]], outbox.under(db, server, f"table:{channel}"))
    by_number = {row.spec.number: row for row in rows}
    specs = tuple(row.spec for row in rows)
    return TableMessages(game, specs, version, turn_version, clock, bool(pinged), by_number)


def save(db: Connection, server: int, channel: int, messages: TableMessages) -> None:
    """Write all but its rows of the outbox."""
    progress = messages.version, messages.turn_version, messages.clock, messages.pinged
    db.execute(
        """INSERT INTO channels (channel, server, game, version, turn_version, clock, pinged)
        VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            game = excluded.game, version = excluded.version, turn_version = excluded.turn_version,
            clock = excluded.clock, pinged = excluded.pinged""",
        (channel, server, messages.game, *progress),
    )


def settle(db: Connection, row: Wanted[TableSpec], message: int | None) -> None:
    """Let go of a final message's row. A round keeps its message's id, for a void to mark it."""
    outbox.settle(db, row)
    for item in row.spec.news:
        if isinstance(item, RoundClosed):
            sql = "UPDATE rounds SET message = ? WHERE server = ? AND number = ?"
            db.execute(sql, (message, row.server, item.round.number))
