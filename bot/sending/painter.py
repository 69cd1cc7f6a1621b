"""One channel's painter: it draws the newest scene until the channel is not behind, and goes.

Nothing here waits its turn. Whenever anything happens (a new scene, a call returning, a slot
coming free), `advance` looks at each page and starts whichever calls are needed and possible.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import replace
from math import inf
from typing import Any

from bot.drawing.message import Message
from bot.drawing.plain import in_plain_text
from bot.drawing.table.messages import draw, language_of
from bot.game.events import RoundClosed
from bot.game.table.position import awaited
from bot.game.table.state import is_computer
from bot.manager import Manager, TableContext
from bot.models.outbox import Page, Role
from bot.sending import failures
from bot.sending.canvas import Canvas, Stroke
from bot.sending.failures import (
    DISCORD_FAILURES,
    Setback,
    code_of,
    describe,
    may_have_arrived,
    setback,
)
from bot.sending.lanes import HUNG_SECONDS
from bot.sending.poster import Poster
from bot.sending.reply import Reply
from bot.store.table import channels

log = logging.getLogger(__name__)

RETRY_SECONDS = (2, 10, 20, 40, 60)  # after each failure in a row; the last one repeats
RESULT_TRIES = 8  # failures in a row, once the game is over; until then there is no limit
DRIFT_SECONDS = 1.4  # that a countdown may be out by; it is also rounded to the second

# By page. The live page's goes on to the next painter, so that it repeats no edit and no upload.
Canvases = dict[int, Canvas]


class Painter:
    def __init__(
        self,
        context: TableContext,
        manager: Manager,
        poster: Poster,
        canvases: Canvases,
        on_done: Callable[[Canvases], None],
    ) -> None:
        self.context = context
        self.tasks: set[asyncio.Task[None]] = set()
        self._manager = manager
        self._poster = poster
        self._on_done = on_done
        self._canvases = canvases
        self._strays: list[int] = []  # messages that another has taken the place of
        self._stopped = False
        # With no news, its pages are older than we are, and a crash may have cut a post short.
        if not context.news:
            for page in context.outbox.pages:
                if page.message is None and page.role is not Role.PING:
                    self._canvases.setdefault(page.number, Canvas(None, perhaps_posted=True))

    async def borrow(self, reply: Reply) -> None:
        """Draw through this interaction if it can be done at once. If not, do not keep it."""
        for canvas in self._canvases.values():
            canvas.wake()  # someone is waiting, and Discord is evidently up
        if stroke := self.advance(reply):
            await asyncio.wait([stroke])
            return
        for canvas in self._canvases.values():
            if reply.clicked and reply.clicked == canvas.message:
                canvas.lender = reply
                await reply.hold()
                return

    def advance(self, reply: Reply | None = None) -> asyncio.Task[None] | None:
        """Returns the call that is using `reply`, if one is."""
        if self._stopped:
            return None
        pages = () if self.context.outbox.shelved else self.context.outbox.pages
        borrowed, behind, posts_wait = None, False, False
        for page in pages:
            canvas = self._canvases.setdefault(page.number, Canvas(page.message))
            if self._is_drawn(page, canvas):
                if page.is_final and not (canvas.finished or canvas.strokes):
                    canvas.finished = True  # no late call can spoil it now
                    self._note(page)
                continue
            behind, posting = True, canvas.message is None and not page.is_blank
            if posting and posts_wait:
                continue
            if reply and not borrowed and _can_carry(reply, page, canvas):
                borrowed = self._start(page, canvas, reply)
            elif self._may_call(page, canvas):
                self._start_unasked(page, canvas)
            # Posts keep their order, unless that means waiting for one that has hung.
            posts_wait |= posting and not (canvas.strokes and canvas.is_free)
        while self._strays and self._poster.pacer.take(self.advance, urgent=False):
            self._spawn(self._delete_stray(self._strays.pop()))
        if not (behind or self._strays or self.tasks):
            self.stop()
        return borrowed

    def stop(self) -> None:
        self._stopped = True
        for canvas in self._canvases.values():
            canvas.wake()
        live, kept = None if self.context.outbox.shelved else self.context.outbox.live, {}
        if live and (left := self._canvases.get(live.number)):
            kept[live.number] = Canvas(left.message, left.pictures, left.shows)
        self._on_done(kept)

    def _is_drawn(self, page: Page, canvas: Canvas) -> bool:
        if page.role is Role.LIVE:
            return canvas.shows == self.context.outbox.version
        if page.role is Role.PING:
            return bool(canvas.message or canvas.shows)
        return canvas.shows == inf or (page.is_blank and canvas.is_nowhere)

    def _may_call(self, page: Page, canvas: Canvas) -> bool:
        if canvas.rest or not canvas.strokes:
            return not canvas.rest
        # One hung edit is overtaken, if there is something to show. A post would be doubled.
        [first, *others] = canvas.strokes
        if others or not first.hung or canvas.message is None:
            return False
        unseen_turn = page.role is Role.LIVE and not self._manager.is_ticking(self.context)
        return unseen_turn or first.version < self._version_of(page)

    def _version_of(self, page: Page) -> float:
        return inf if page.is_final else self.context.outbox.version

    def _is_live(self, page: Page) -> bool:
        """Still, though it may be long since a call began to draw it."""
        live = self.context.outbox.live
        return live is not None and live.number == page.number

    def _start_unasked(self, page: Page, canvas: Canvas) -> None:
        lender, canvas.lender = canvas.lender, None
        if lender and lender.clicked == canvas.message and not page.is_blank:
            self._start(page, canvas, lender)
        elif self._poster.pacer.take(self.advance, urgent=self._is_urgent(page)):
            self._start(page, canvas, None)

    def _is_urgent(self, page: Page) -> bool:
        """Deleting can wait, and so can computers, who do not move until their turn is shown."""
        waited = awaited(self.context.table)
        return not page.is_blank and not (waited and all(map(is_computer, waited)))

    def _start(self, page: Page, canvas: Canvas, reply: Reply | None) -> asyncio.Task[None]:
        stroke = canvas.begin(self._version_of(page))
        page = replace(page, message=canvas.message)
        return self._spawn(self._paint(self.context, page, canvas, stroke, reply))

    async def _paint(
        self, context: TableContext, page: Page, canvas: Canvas, stroke: Stroke, reply: Reply | None
    ) -> None:
        """Make one call, and take note of how it went. No failure here undoes a move."""
        watchdog = asyncio.get_running_loop().call_later(HUNG_SECONDS, self._hung, stroke)
        epoch = self._manager.epoch(context)
        try:
            message = await self._call(context, page, canvas, stroke, epoch, reply)
        except Exception as failure:
            if stroke in canvas.strokes:
                self._failed(page, canvas, stroke, failure)
        else:
            if stroke in canvas.strokes:
                self._returned(page, canvas, stroke, message, epoch)
        finally:
            watchdog.cancel()
            canvas.strokes = [other for other in canvas.strokes if other is not stroke]
            if reply is None:
                self._poster.pacer.give_back()

    async def _call(
        self,
        context: TableContext,
        page: Page,
        canvas: Canvas,
        stroke: Stroke,
        epoch: float,
        reply: Reply | None,
    ) -> int | None:
        """Returns the page's message, unless an interaction has failed us."""
        poster, channel = self._poster, context.channel
        key = f"{page.game}:{page.number}:{canvas.replaces}"
        if page.is_blank:
            if page.message is None:  # to learn the id of a post that perhaps arrived
                return await poster.post(channel, Message("…"), key)
            await poster.delete(channel, page.message)
            return page.message
        granted = reply.interaction.app_permissions if reply else None
        place = context.server, channel, granted
        if poster.may_embed(*place):
            message = await draw(context, page, epoch, poster.may_attach(*place))
        else:
            message = await draw(context, page, epoch, pictures=False)
            message = in_plain_text(message, language_of(context, page))
        attached, stroke.pictures = stroke.pictures, frozenset(message.files or ())
        if page.message and attached == stroke.pictures:
            message = replace(message, files=None)
        if reply:
            return await (reply.rewrite(message) if page.message else reply.public(message))
        if page.message is None:
            return await poster.post(channel, message, key)
        await poster.edit(channel, page.message, message)
        return page.message

    def _returned(
        self, page: Page, canvas: Canvas, stroke: Stroke, message: int | None, epoch: float
    ) -> None:
        if message is None:  # Discord may have acted even so; the channel is tried next
            canvas.shows = None
        elif canvas.message not in (None, message):  # another post got there first
            self._strays.append(message)
        else:
            if canvas.message is None and not page.is_final:
                self._note(replace(page, message=message))
            canvas.landed(stroke, message)
            if self._start_clock(page, canvas):
                drift = abs(self._manager.epoch(self.context) - epoch)
                canvas.shows = None if drift > DRIFT_SECONDS else canvas.shows

    def _start_clock(self, page: Page, canvas: Canvas) -> bool:
        """If this turn is now on show. Says whether the clock is running."""
        if not (self._is_live(page) and (canvas.shows or 0) >= self.context.outbox.cue):
            return False
        self._manager.shown(self.context)
        return self._manager.is_ticking(self.context)

    def _failed(self, page: Page, canvas: Canvas, stroke: Stroke, failure: Exception) -> None:
        kind, canvas.shows = setback(failure), None
        if self._stopped or self.context.outbox.shelved:  # it is drawn when the channel next is
            return
        if self._is_live(page) and kind is not Setback.HOPELESS:
            self._manager.not_shown(self.context)
        if kind is Setback.HOPELESS:
            log.error("%s: could not be drawn", self.context, exc_info=failure)
            canvas.shows = stroke.version
            self._start_clock(page, canvas)  # or the table would never end
        elif kind is Setback.MESSAGE_LOST and page.message:
            if code_of(failure) != failures.UNKNOWN_MESSAGE and not page.is_blank:
                self._strays.append(page.message)
            canvas.lose_message()
            if page.role is Role.PASSED and not page.tells(RoundClosed):  # no loss, then
                canvas.shows = inf
        elif kind is Setback.CHANNEL_LOST:
            log.warning("%s: ending the table, as %s", self.context, describe(failure))
            self._give_up(self._manager.lose)
        elif self.context.table.is_over and canvas.failures + 1 >= RESULT_TRIES:
            log.error("%s: gave up showing the result", self.context)
            self._give_up(self._manager.shelve)
        else:
            log.warning("%s: will be drawn again, after: %s", self.context, describe(failure))
            if code_of(failure) == failures.UPLOADS_LIMITED:
                self._poster.rest_uploads(self.context.server)
            canvas.perhaps_posted |= canvas.message is None and may_have_arrived(failure)
            self._rest(canvas)

    def _give_up(self, tell: Callable[[int, int, int], Coroutine[Any, Any, None]]) -> None:
        context = self.context = replace(
            self.context, outbox=replace(self.context.outbox, shelved=True)
        )
        self._spawn(tell(context.server, context.channel, context.outbox.game))

    def _rest(self, canvas: Canvas) -> None:
        canvas.failures += 1
        if canvas.rest is None:
            delay = RETRY_SECONDS[min(canvas.failures, len(RETRY_SECONDS)) - 1]
            canvas.rest = asyncio.get_running_loop().call_later(delay, self._rested, canvas)

    def _rested(self, canvas: Canvas) -> None:
        canvas.wake()
        self.advance()

    def _hung(self, stroke: Stroke) -> None:
        stroke.hung = True
        self.advance()

    def _note(self, page: Page) -> None:
        # We stay until it is written, as scenes from before then would have us post again.
        self._spawn(self._manager.database.note(channels.note_drawn, self.context.channel, page))

    async def _delete_stray(self, message: int) -> None:
        try:
            await self._poster.delete(self.context.channel, message)
        except DISCORD_FAILURES as failure:
            log.warning("%s: an old message stays: %s", self.context, describe(failure))
        finally:
            self._poster.pacer.give_back()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        # Never cancelled: discord.py cannot recover from that during a global rate limit.
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if task.cancelled():  # the loop itself is going down
            self.stop()
        self.advance()


def _can_carry(reply: Reply, page: Page, canvas: Canvas) -> bool:
    """An interaction can rewrite the message that was tapped, or be answered with a new one."""
    if page.is_blank or page.role is Role.PING or not canvas.is_free:
        return False
    if canvas.message:
        return reply.clicked == canvas.message
    # A hung post is worth doubling, for a while, only if players are waiting for it.
    return (
        reply.is_unused and canvas.is_nowhere and not (canvas.strokes and page.role is Role.PASSED)
    )
