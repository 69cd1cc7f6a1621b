"""What each channel has been shown, and what it is still owed."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import TypeAdapter

from bot.game.events import Aside
from bot.news import News
from bot.store.file import Connection

_MOST_NEWS = 24  # more than one move can make; during an outage the oldest is let go
_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    kind.__name__: TypeAdapter(kind) for kind in get_args(News)
}


@dataclass(frozen=True, slots=True)
class Screen:
    game: int
    message: int | None = None
    version: int = 0
    shown: int = 0
    posted: tuple[News, ...] = ()
    pending: tuple[News, ...] = ()

    @property
    def is_behind(self) -> bool:
        return self.shown < self.version

    def after(self, news: Sequence[News]) -> "Screen":
        """The screen once something has changed. Pending news means a new message."""
        posted, pending = self.posted, self.pending
        if pending or not all(isinstance(item, Aside) for item in news):
            pending = (*pending, *news)[-_MOST_NEWS:]
        else:
            posted = (*posted, *news)[-_MOST_NEWS:]
        return Screen(self.game, self.message, self.version + 1, self.shown, posted, pending)


def load(db: Connection, channel: int) -> Screen | None:
    sql = "SELECT game, message, version, shown, posted, pending FROM screens WHERE channel = ?"
    row = db.execute(sql, (channel,)).fetchone()
    if row is None:
        return None
    game, message, version, shown, posted, pending = row
    return Screen(game, message, version, shown, _decode(posted), _decode(pending))


def save(db: Connection, server: int, channel: int, screen: Screen) -> None:
    progress = screen.message, screen.version, screen.shown
    news = _encode(screen.posted), _encode(screen.pending)
    db.execute(
        """INSERT INTO screens VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE
        SET game = ?3, message = ?4, version = ?5, shown = ?6, posted = ?7, pending = ?8""",
        (channel, server, screen.game, *progress, *news),
    )


def mark_shown(db: Connection, channel: int, message: int | None) -> None:
    """With no message, there is nothing live to edit or retire next time."""
    db.execute(
        """UPDATE screens SET shown = version, message = ?1, pending = '[]',
        posted = CASE WHEN ?1 IS NULL THEN '[]' WHEN pending = '[]' THEN posted ELSE pending END
        WHERE channel = ?2""",
        (message, channel),
    )


def behind(db: Connection, server: int) -> list[int]:
    sql = "SELECT channel FROM screens WHERE server = ? AND shown < version"
    return [channel for (channel,) in db.execute(sql, (server,))]


def _encode(news: Sequence[News]) -> str:
    kinds = ((type(item).__name__, item) for item in news)
    pairs = (f'["{kind}",{_ADAPTERS[kind].dump_json(item).decode()}]' for kind, item in kinds)
    return f"[{','.join(pairs)}]"


def _decode(text: str) -> tuple[News, ...]:
    if text == "[]":
        return ()
    try:
        return tuple(_ADAPTERS[kind].validate_python(item) for kind, item in json.loads(text))
    except (ValueError, KeyError, TypeError):
        return ()  # news only tells of what is on record elsewhere, so no table ends over it
