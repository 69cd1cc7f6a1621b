"""The order of things in a channel: one lock, one timer, and commit before post."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.game.clocks import due_at
from bot.game.computers import computers_due
from bot.game.events import Headline, RoundClosed
from bot.game.moves import Move
from bot.game.table import Round, Table
from bot.manager import decisions
from bot.manager.decisions import DrawnFor, Fortune, Transaction
from bot.manager.scenes import Scene
from bot.news import News
from bot.people import Request
from bot.store import booking, screens
from bot.store.database import Database
from bot.store.file import Connection, DatabaseTrouble
from bot.store.games import Unreadable
from bot.timers import Timers

log = logging.getLogger(__name__)

T = TypeVar("T")
Decide = Callable[[Transaction], tuple[Scene | None, T]]

# Draws a scene and returns the message with its buttons, or raises one of the next two.
Show = Callable[[Scene], Awaitable[int]]


class NotShown(Exception):
    """Discord failed us, and may not next time."""


class ChannelLost(Exception):
    """The channel is gone, or we may no longer post in it."""


class Closing(Exception):
    """The bot is stopping, and takes no more moves."""


RETRY_SECONDS = (2, 10, 20, 40, 60)  # after each failure in a row; the last one repeats
TROUBLE_SECONDS = 10
RESULT_TRIES = 8  # failed posts in a row, once the game is over; until then there is no limit
FAULTS_TO_ABANDON = 5
STAGGER_SECONDS = 0.05  # between tables resumed together, to stay under Discord's global limit
CLOSING_SECONDS = 10


class Manager:
    def __init__(
        self,
        database: Database,
        show: Show,
        clock: Callable[[], datetime],
        computer_pause: float,
        fortune: Fortune | None = None,
    ) -> None:
        self.database = database
        self._show = show
        self._clock = clock
        self._computer_pause = computer_pause
        self._fortune = fortune or Fortune()
        self._timers = Timers(self.now)
        # Held weakly, so that an idle channel costs no memory.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._failed_posts: Counter[int] = Counter()  # in a row, by channel
        self._faults: Counter[int] = Counter()  # of our own, in a row, by channel
        self._awake: set[int] = set()  # the servers whose clocks run
        self._next_slot = 0.0
        self._closing = False

    def now(self) -> float:
        return self._clock().timestamp()

    async def start(
        self, request: Request, chosen: dict[str, Any], computers: int, show: Show | None = None
    ) -> None:
        """Open a lobby. `chosen` holds the fields of `Options` that the host gave."""
        decide = partial(decisions.start, request=request, chosen=chosen, computers=computers)
        await self._open(request, decide, show)

    async def start_again(self, request: Request, game: int, show: Show | None = None) -> None:
        decide = partial(decisions.start_again, request=request, game=game)
        await self._open(request, decide, show)

    async def submit(
        self, request: Request, move: Move, wait: DrawnFor | None = None, show: Show | None = None
    ) -> bool:
        """Make a person's move, and say whether the table was waiting for them."""
        decide = partial(decisions.move, request=request, move=move, wait=wait)
        return await self.act(request.server, request.channel, decide, show)

    async def redraw(self, server: int, channel: int, show: Show | None = None) -> None:
        await self.act(server, channel, decisions.redraw, show)

    async def lose(self, server: int, channel: int) -> None:
        """End whatever is running in a channel that no longer exists."""
        await self.act(server, channel, decisions.lose)
        self._let_go(channel)

    async def act(
        self, server: int, channel: int, decide: Decide[T], show: Show | None = None
    ) -> T:
        """Commit one decision and then show it. Every change to a table comes through here."""
        async with self._locks.setdefault(channel, asyncio.Lock()):
            if self._closing:  # we could commit it, but no longer show it
                raise Closing
            scene, result = await self._commit(server, channel, decide)
            if scene is not None:
                await self._present(scene, show or self._show)
            return result

    async def resume(self, server: int) -> None:
        """Start a server's clocks afresh: the bot has started, or can reach it again."""
        if server in self._awake:
            return
        self._awake.add(server)  # first, so that a pause during the write is not lost
        self._next_slot = max(self.now(), self._next_slot)
        try:
            tables = await self.database.write(decisions.resume, server, self._next_slot)
        except DatabaseTrouble as trouble:
            self._wait_out(server, trouble)
            return
        for channel, table in tables.items():
            self._arm(server, channel, self._due(table) if table else self._next_slot)
            self._next_slot += STAGGER_SECONDS

    def pause(self, server: int) -> None:
        """Stop a server's clocks while its players cannot reach us."""
        self._awake.discard(server)
        self._timers.clear(("resume", server))

    async def close(self) -> None:
        """Let moves that are under way finish, and start no more."""
        self._closing = True
        await self._timers.close(CLOSING_SECONDS)
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                for lock in list(self._locks.values()):
                    async with lock:
                        pass

    async def _open(self, request: Request, decide: Decide[None], show: Show | None) -> None:
        if request.channel in self._failed_posts:  # a last try for the result of the game before
            await self._tick(request.server, request.channel)
        await self.act(request.server, request.channel, decide, show)

    async def _commit(self, server: int, channel: int, decide: Decide[T]) -> tuple[Scene | None, T]:
        now = self.now()

        def work(db: Connection) -> tuple[Scene | None, T]:
            return decide(Transaction(db, server, channel, now, self._fortune))

        try:
            return await self.database.write(work)
        except Unreadable as bad:
            log.error("server=%d channel=%d: %s; ending it", server, channel, bad)
            await self.database.write(booking.abandon, server, bad.channel, bad.game, now)
            self._arm(server, bad.channel, now)  # to tell the channel
            return await self.database.write(work)

    async def _present(self, scene: Scene, show: Show) -> None:
        """Show what has been committed, and set the timer. No failure here undoes the move."""
        server, channel, table = scene.server, scene.channel, scene.table
        try:
            if scene.screen.is_behind:
                message = await self._draw(scene, show)
                # A result is never edited. If this note is lost, the table is only drawn twice.
                self.database.jot(screens.mark_shown, channel, None if table.is_over else message)
        except ChannelLost as lost:
            log.warning("%s: ending the table, as %s", _where(scene), lost)
            self._retry(server, channel, self._failed_posts)  # in case the next line fails
            with suppress(DatabaseTrouble):
                await self._commit(server, channel, decisions.lose)
                self._let_go(channel)
        except NotShown as failure:
            log.warning("%s: will be drawn again, after: %s", _where(scene), failure)
            self._retry(server, channel, self._failed_posts)
        else:
            del self._failed_posts[channel]
            if table.is_over:
                self._let_go(channel)
            else:
                news = scene.screen.pending
                new_turn = any(isinstance(item, Headline) for item in news)
                self._arm(server, channel, self._due(table, news), new_turn)

    async def _draw(self, scene: Scene, show: Show) -> int | None:
        try:
            message = await show(scene)
        except NotShown:
            if scene.table.is_over and self._failed_posts[scene.channel] + 1 >= RESULT_TRIES:
                log.error("%s: gave up showing the result", _where(scene))
                return None
            raise
        except ChannelLost:
            raise
        except Exception as error:
            if self._closing:  # the connection was closed under it; the next start draws it
                raise NotShown("the bot is stopping") from error
            # Our own fault, which trying again would only repeat. The clocks must still run.
            log.exception("%s: could not be drawn", _where(scene))
            return None
        log.debug("%s: shown", _where(scene))
        for item in scene.screen.pending:
            if isinstance(item, RoundClosed):
                log.info("%s: closed as %s", _where(scene, item.round), item.outcome)
        return message

    async def _tick(self, server: int, channel: int) -> None:
        if server not in self._awake:
            return
        try:
            await self.act(server, channel, decisions.tick)
            del self._faults[channel]
        except Closing:
            return
        except DatabaseTrouble as trouble:
            self._wait_out(server, trouble)
        except Exception:
            log.exception("server=%d channel=%d: the clock failed", server, channel)
            self._retry(server, channel, self._faults)
            if self._faults[channel] >= FAULTS_TO_ABANDON:
                await self.act(server, channel, decisions.abandon)

    def _wait_out(self, server: int, trouble: DatabaseTrouble) -> None:
        """Players cannot move either, so every clock starts afresh when the trouble is over."""
        log.error("server=%d: %s", server, trouble)
        self.pause(server)
        self._timers.set(
            ("resume", server), self.now() + TROUBLE_SECONDS, partial(self.resume, server)
        )

    def _due(self, table: Table, news: Sequence[News] = ()) -> float:
        # A settlement takes longer to read than anything else.
        pauses = 2 if any(isinstance(item, RoundClosed) for item in news) else 1
        return min(due_at(table), computers_due(table, self.now() + pauses * self._computer_pause))

    def _arm(self, server: int, channel: int, due: float, new_turn: bool = True) -> None:
        """Within a turn the timer is never put off, so fiddling with a bet holds up no computer."""
        if new_turn or due < self._timers.due(channel):
            self._timers.set(channel, due, partial(self._tick, server, channel))

    def _retry(self, server: int, channel: int, failures: Counter[int]) -> None:
        failures[channel] += 1
        delay = RETRY_SECONDS[min(failures[channel], len(RETRY_SECONDS)) - 1]
        self._arm(server, channel, self.now() + delay)

    def _let_go(self, channel: int) -> None:
        self._timers.clear(channel)
        del self._failed_posts[channel], self._faults[channel]


def _where(scene: Scene, round_: Round | None = None) -> str:
    round_ = round_ or scene.table.round
    place = f"server={scene.server} channel={scene.channel} game={scene.table.game}"
    return f"{place} round={round_.number}" if round_ else place
