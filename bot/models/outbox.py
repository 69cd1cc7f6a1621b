"""What a channel is owed: a page for each message that is still to be posted, edited or deleted.

A round has one page, from when it opens until it stays behind as that round's record.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.game import events
from bot.game.events import RoundClosed, TableOpened, TurnEvent
from bot.game.table.state import PlayerId, Table
from bot.models.news import News, Ping, Redrawn, Ruling

# More than any one move makes. During a long outage the oldest is let go.
_MOST_PAGES, _MOST_NEWS = 12, 24
_MOST_TO_DELETE = 60  # besides those: deleting falls behind in brisk play, with no outage at all

# The table shows these for itself, and a round's record has them all.
_PLAIN_TO_SEE = events.RoundOpened | events.MainProposed | events.MainSet | events.BetsIn


class Role(StrEnum):
    LIVE = "live"  # has the table and its buttons
    PING = "ping"  # calls those whom the table has awaited a while
    PASSED = "passed"  # the table has moved down, and left its news, if any
    RESULT = "result"


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    game: int
    role: Role
    news: tuple[News, ...] = ()
    message: int | None = None

    @property
    def is_final(self) -> bool:
        """It will never change again, and leaves the outbox once it is drawn."""
        return self.role in (Role.PASSED, Role.RESULT)

    @property
    def is_blank(self) -> bool:
        """It has nothing to tell, so its message is to be deleted."""
        return self.role is Role.PASSED and not self.tells(TableOpened, RoundClosed, Ruling)

    def tells(self, *kinds: type) -> bool:
        return any(isinstance(item, kinds) for item in self.news)


@dataclass(frozen=True, slots=True)
class Outbox:
    game: int  # the channel's latest
    pages: tuple[Page, ...] = ()
    version: int = 0  # rises with every change, and numbers the pages
    cue: int = 0  # the version of the last headline; the clock runs once that is shown
    clock: float = 0  # the table's own time, at its last change
    pinged: bool = False  # in this turn
    shelved: bool = False  # we could not post, and have stopped trying until someone asks

    @property
    def live(self) -> Page | None:
        return next((page for page in self.pages if page.role is Role.LIVE), None)

    def after(self, table: Table, news: Sequence[News], clock: float) -> "Outbox":
        """The outbox once the channel's latest table has changed."""
        binder = _Binder(self, table.game)
        for item in news:
            if not isinstance(item, Ruling):
                binder.add(item)
        if rulings := [item for item in news if isinstance(item, Ruling)]:
            binder.insert(table.game, Role.PASSED, rulings)
        new_cue = any(isinstance(item, TurnEvent) for item in news)
        pages = binder.bind(table, new_cue)
        cue = binder.version if new_cue else self.cue
        return Outbox(table.game, pages, binder.version, cue, clock, self.pinged and not new_cue)

    def with_result(self, table: Table, game: int, news: Sequence[News]) -> "Outbox":
        """Owe a finished game's result afresh, above the latest table if that is running."""
        binder = _Binder(self, table.game)
        binder.insert(game, Role.RESULT, news)
        pages = binder.bind(table, new_cue=False)
        return replace(self, pages=pages, version=binder.version, shelved=False)

    def with_ping(self, players: Sequence[PlayerId]) -> "Outbox":
        # The table itself has not changed, so the version stays, and cannot be its number.
        ping = Page(-self.version, self.game, Role.PING, (Ping(tuple(players)),))
        return replace(self, pages=(*self.pages, ping), pinged=True)

    def cued(self) -> "Outbox":
        """With the clock waiting to be shown again."""
        return replace(self, cue=self.version + 1)


class _Binder:
    """Scratch paper for one change: sorts its news onto pages."""

    def __init__(self, outbox: Outbox, game: int) -> None:
        self.game, self.version = game, outbox.version + 1
        self.final = [page for page in outbox.pages if page.is_final]
        self.live = outbox.live
        self.ping = next((page for page in outbox.pages if page.role is Role.PING), None)

    def add(self, item: News) -> None:
        if self.live and _turns_page(self.live, item):
            self.final.append(replace(self.live, role=Role.PASSED))
            self.live = None
        elif isinstance(item, Redrawn):
            self._move_down()
        live = self.live = self.live or self._open(self.game, Role.LIVE, ())
        if _is_worth_keeping(live, item):
            self.live = replace(live, news=(*live.news, item)[-_MOST_NEWS:])

    def insert(self, game: int, role: Role, news: Sequence[News]) -> None:
        """A page of its own, with the table kept below it."""
        self.final.append(self._open(game, role, news))
        if self.live:
            self.add(Redrawn())

    def bind(self, table: Table, new_cue: bool) -> tuple[Page, ...]:
        if new_cue:
            self._drop_ping()
        if not table.is_over:
            self.live = self.live or self._open(self.game, Role.LIVE, ())
        elif self.live:
            self.live = replace(self.live, role=Role.RESULT)
        return _newest(tuple(filter(None, (*self.final, self.live, self.ping))))

    def _move_down(self) -> None:
        if self.live:
            self.final.append(replace(self.live, role=Role.PASSED, news=()))
            self.live = self._open(self.game, Role.LIVE, self.live.news)
            self._drop_ping()  # whose link would lead nowhere

    def _drop_ping(self) -> None:
        if self.ping:
            self.final.append(replace(self.ping, role=Role.PASSED, news=()))
            self.ping = None

    def _open(self, game: int, role: Role, news: Sequence[News]) -> Page:
        self.version += 1
        return Page(self.version, game, role, tuple(news))


def _newest(pages: tuple[Page, ...]) -> tuple[Page, ...]:
    if len(pages) <= _MOST_PAGES:
        return pages
    to_delete = [page.number for page in pages if page.is_blank and page.message]
    to_draw = [page.number for page in pages if page.number not in to_delete]
    kept = {*to_delete[-_MOST_TO_DELETE:], *to_draw[-_MOST_PAGES:]}
    return tuple(page for page in pages if page.number in kept)


def _turns_page(live: Page, item: News) -> bool:
    if isinstance(item, events.RoundOpened) and live.tells(TableOpened):
        return True
    return isinstance(item, TurnEvent | Redrawn) and live.tells(RoundClosed)


def _is_worth_keeping(live: Page, item: News) -> bool:
    if isinstance(item, events.Thrown):
        return item.by_bot
    return not (
        isinstance(item, _PLAIN_TO_SEE) or (isinstance(item, Redrawn) and live.tells(Redrawn))
    )
