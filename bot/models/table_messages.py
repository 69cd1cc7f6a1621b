"""Which messages a channel's tables have, and which news goes on each.

A round has one message, from when it opens until it stays behind as that round's record.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.game import events
from bot.game.events import RoundClosed, TableOpened, TurnEvent
from bot.game.table.state import PlayerId, Table
from bot.models.news import News, Ping, Redrawn, Ruling
from bot.models.outbox import Spec, Wanted

# More than any one move makes. During a long outage the oldest is let go.
_MOST_MESSAGES, _MOST_NEWS = 12, 24

# The table shows these for itself, and a round's record has them all.
_PLAIN_TO_SEE = events.RoundOpened | events.MainProposed | events.MainSet | events.BetsIn


class MessageKind(StrEnum):
    LIVE = "live"  # has the table and its buttons
    PING = "ping"  # calls those whom the table has awaited a while
    RECORD = "record"  # stays behind: a game's heading, a settled round or a ruling
    AMENDED = "amended"  # a round's record or a result, edited after a void, and never posted
    RESULT = "result"


@dataclass(frozen=True, slots=True)
class TableSpec(Spec):
    owner = "table"
    is_interactive = True

    number: int  # within its channel
    game: int
    kind: MessageKind
    news: tuple[News, ...] = ()

    @property
    def is_final(self) -> bool:
        return self.kind in (MessageKind.RECORD, MessageKind.AMENDED, MessageKind.RESULT)

    @property
    def is_reposted(self) -> bool:
        if self.kind is MessageKind.RECORD:
            return self.tells(RoundClosed)
        return self.kind in (MessageKind.LIVE, MessageKind.RESULT)

    @property
    def stays_if_stale(self) -> bool:
        return self.kind is MessageKind.AMENDED or (not self.is_reposted and self.tells(Ruling))

    def tells(self, *kinds: type) -> bool:
        return any(isinstance(item, kinds) for item in self.news)


@dataclass(frozen=True, slots=True)
class TableMessages:
    """Those that are live, or have yet to be shown. One that drops out of `specs` is deleted."""

    game: int  # the channel's latest
    specs: tuple[TableSpec, ...] = ()
    version: int = 0  # rises with every change, and numbers the messages
    turn_version: int = 0  # of the last `TurnEvent`; the clock runs once that is shown
    clock: float = 0  # the table's own time, at its last change
    pinged: bool = False  # in this turn
    rows: dict[int, Wanted[TableSpec]] = field(default_factory=dict)  # as loaded, by number

    @property
    def live(self) -> TableSpec | None:
        return next((spec for spec in self.specs if spec.kind is MessageKind.LIVE), None)

    @property
    def live_message(self) -> int | None:
        row = self.live and self.rows.get(self.live.number)
        return row.message if row else None

    def after(self, table: Table, news: Sequence[News], clock: float) -> "TableMessages":
        """Return the messages once the channel's latest table has changed."""
        draft = _Draft(self, table.game)
        for item in news:
            if not isinstance(item, Ruling):
                draft.add(item)
        if rulings := [item for item in news if isinstance(item, Ruling)]:
            draft.insert(table.game, MessageKind.RECORD, rulings)
        new_turn = any(isinstance(item, TurnEvent) for item in news)
        specs = draft.finish(table, new_turn)
        turn_version = draft.version if new_turn else self.turn_version
        pinged = self.pinged and not new_turn
        return TableMessages(
            table.game, specs, draft.version, turn_version, clock, pinged, self.rows
        )

    def with_result(self, table: Table, game: int, news: Sequence[News]) -> "TableMessages":
        """Add a finished game's result afresh, above the latest table if that is running."""
        draft = _Draft(self, table.game)
        draft.insert(game, MessageKind.RESULT, news)
        specs = draft.finish(table, new_turn=False)
        return replace(self, specs=specs, version=draft.version)

    def with_ping(self, players: Sequence[PlayerId]) -> "TableMessages":
        # The table itself has not changed, so the version stays, and cannot be its number.
        ping = TableSpec(-self.version, self.game, MessageKind.PING, (Ping(tuple(players)),))
        return replace(self, specs=(*self.specs, ping), pinged=True)

    def with_clock_stopped(self) -> "TableMessages":
        """Make the clock wait until the next version is shown."""
        return replace(self, turn_version=self.version + 1)


class _Draft:
    """Sorts the news of one change onto messages."""

    def __init__(self, messages: TableMessages, game: int) -> None:
        self.game, self.version = game, messages.version + 1
        self.final = [spec for spec in messages.specs if spec.is_final]
        self.live = messages.live
        self.ping = next((spec for spec in messages.specs if spec.kind is MessageKind.PING), None)

    def add(self, item: News) -> None:
        if self.live and _needs_new_message(self.live, item):
            self.final.append(replace(self.live, kind=MessageKind.RECORD))
            self.live = None
        elif self.live and isinstance(item, Redrawn):
            self.live = self._open(self.game, MessageKind.LIVE, self.live.news)
            self.ping = None  # whose link would lead nowhere
        live = self.live = self.live or self._open(self.game, MessageKind.LIVE, ())
        if _is_worth_keeping(live, item):
            self.live = replace(live, news=(*live.news, item)[-_MOST_NEWS:])

    def insert(self, game: int, kind: MessageKind, news: Sequence[News]) -> None:
        """Add a message of its own, and keep the table below it."""
        self.final.append(self._open(game, kind, news))
        if self.live:
            self.add(Redrawn())

    def finish(self, table: Table, new_turn: bool) -> tuple[TableSpec, ...]:
        if not table.is_over:
            self.live = self.live or self._open(self.game, MessageKind.LIVE, ())
        elif self.live:
            self.live = replace(self.live, kind=MessageKind.RESULT)
        specs = (*self.final, self.live, None if new_turn else self.ping)
        return tuple(filter(None, specs))[-_MOST_MESSAGES:]

    def _open(self, game: int, kind: MessageKind, news: Sequence[News]) -> TableSpec:
        self.version += 1
        return TableSpec(self.version, game, kind, tuple(news))


def _needs_new_message(live: TableSpec, item: News) -> bool:
    if isinstance(item, events.RoundOpened) and live.tells(TableOpened):
        return True
    return isinstance(item, TurnEvent | Redrawn) and live.tells(RoundClosed)


def _is_worth_keeping(live: TableSpec, item: News) -> bool:
    if isinstance(item, events.Thrown):
        return item.by_bot
    return not (
        isinstance(item, _PLAIN_TO_SEE) or (isinstance(item, Redrawn) and live.tells(Redrawn))
    )
