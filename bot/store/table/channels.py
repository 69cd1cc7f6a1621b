"""Keeping each channel's outbox, so that what it is owed outlives a restart."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from bot.game import events
from bot.models import news
from bot.models.outbox import Outbox, Page, Role
from bot.store.file import Connection

# These tags are in people's databases: a class may be renamed, but its tag may not.
TAGS: dict[type, str] = {
    events.TableOpened: "TableOpened",
    events.RolledOff: "RolledOff",
    events.RoundOpened: "RoundOpened",
    events.BoxPassed: "BoxPassed",
    events.Nominated: "Nominated",
    events.MainProposed: "MainProposed",
    events.MainRejected: "MainRejected",
    events.MainSet: "MainSet",
    events.BetsIn: "BetsIn",
    events.Thrown: "Thrown",
    events.RoundClosed: "RoundClosed",
    events.CapRaised: "CapRaised",
    events.GameOver: "GameOver",
    events.JoinedLate: "JoinedLate",
    events.WillLeave: "WillLeave",
    events.StoodUp: "StoodUp",
    events.WentOut: "WentOut",
    events.Benched: "Benched",
    events.NewHost: "NewHost",
    news.Ping: "Ping",
    news.Ruling: "Ruling",
    news.Redrawn: "Redrawn",
    news.NewLeader: "NewLeader",
    news.PointsLeader: "PointsLeader",
    news.BestGame: "RecordGain",
}
_ADAPTERS: dict[str, TypeAdapter[Any]] = {tag: TypeAdapter(kind) for kind, tag in TAGS.items()}


def load(db: Connection, channel: int) -> Outbox | None:
    sql = "SELECT game, pages, version, cue, clock, pinged, shelved FROM outboxes WHERE channel = ?"
    row = db.execute(sql, (channel,)).fetchone()
    if row is None:
        return None
    game, pages, version, cue, clock, pinged, shelved = row
    return Outbox(game, _decode(pages), version, cue, clock, bool(pinged), bool(shelved))


def save(db: Connection, server: int, channel: int, outbox: Outbox) -> None:
    progress = outbox.version, outbox.cue, outbox.clock, outbox.pinged, outbox.shelved
    db.execute(
        """INSERT INTO outboxes (channel, server, game, pages, version, cue, clock, pinged, shelved)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            game = excluded.game, pages = excluded.pages, version = excluded.version,
            cue = excluded.cue, clock = excluded.clock, pinged = excluded.pinged,
            shelved = excluded.shelved""",
        (channel, server, outbox.game, _encode(outbox.pages), *progress),
    )


def owed(db: Connection, server: int) -> list[int]:
    """The channels that have a live table, or a message still to be drawn."""
    sql = "SELECT channel FROM outboxes WHERE server = ? AND pages != '[]' AND NOT shelved"
    return [channel for (channel,) in db.execute(sql, (server,))]


def note_drawn(db: Connection, channel: int, drawn: Page) -> None:
    """A page that can yet change keeps the id of its message; any other is finished with."""
    if outbox := load(db, channel):
        pages = tuple(
            replace(page, message=drawn.message) if page.number == drawn.number else page
            for page in outbox.pages
            if page.number != drawn.number or not drawn.is_final
        )
        db.execute("UPDATE outboxes SET pages = ? WHERE channel = ?", (_encode(pages), channel))


def _encode(pages: tuple[Page, ...]) -> str:
    return to_json(
        [
            (
                page.number,
                page.game,
                page.role,
                page.message,
                [(TAGS[type(n)], n) for n in page.news],
            )
            for page in pages
        ]
    ).decode()


def _decode(text: str) -> tuple[Page, ...]:
    try:
        return tuple(
            Page(number, game, Role(role), _news(items), message)
            for number, game, role, message, items in from_json(text)
        )
    except (ValueError, KeyError, TypeError):
        return ()  # pages only tell of what is on record elsewhere, so no table ends over them


def _news(items: list[Any]) -> tuple[news.News, ...]:
    return tuple(_ADAPTERS[tag].validate_python(item) for tag, item in items)
