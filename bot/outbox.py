"""What a channel is owed: a page for each message that is still to be posted or edited."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.game.events import Aside, Headline
from bot.game.table import Table
from bot.news import News, Redrawn

# More than any one move makes. During a long outage the oldest is let go.
_MOST_PAGES, _MOST_NEWS = 8, 24


class Role(StrEnum):
    """A page that is not live never changes again, and leaves the outbox once it is drawn."""

    LIVE = "live"  # has the table and its buttons
    PASSED = "passed"  # the table has moved down, and left its news
    RESULT = "result"


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    game: int
    role: Role
    news: tuple[News, ...] = ()
    message: int | None = None

    @property
    def is_blank(self) -> bool:
        return self.role is Role.PASSED and all(isinstance(item, Redrawn) for item in self.news)


@dataclass(frozen=True, slots=True)
class Outbox:
    game: int  # the channel's latest
    pages: tuple[Page, ...] = ()
    version: int = 0  # rises with every change
    cue: int = 0  # the version at which this turn began; its clock runs once that is shown
    clock: float = 0  # the table's own time, at its last change
    shelved: bool = False  # we could not post, and have stopped trying until someone asks

    def after(self, table: Table, news: Sequence[News], clock: float) -> "Outbox":
        """The outbox once the channel's latest table has changed."""
        version = self.version + 1
        cue = version if any(isinstance(item, Headline) for item in news) else self.cue
        pages = _turned(list(self.pages), version, table, news)
        return Outbox(table.game, tuple(pages[-_MOST_PAGES:]), version, cue, clock)

    def cued(self) -> "Outbox":
        """With the clock waiting to be shown again."""
        return replace(self, cue=self.version + 1)


def _turned(pages: list[Page], number: int, table: Table, news: Sequence[News]) -> list[Page]:
    page = pages.pop() if pages and pages[-1].role is Role.LIVE else None
    if page and page.message and not all(isinstance(item, Aside) for item in news):
        pages.append(replace(page, role=Role.PASSED))
        page = None
    if table.is_over and not (page or news):
        return pages
    page = page or Page(number, table.game, Role.LIVE)
    role = Role.RESULT if table.is_over else Role.LIVE
    return [
        *pages,
        Page(page.number, page.game, role, (*page.news, *news)[-_MOST_NEWS:], page.message),
    ]
