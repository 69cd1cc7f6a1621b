"""Showing what the manager has committed: a painter for each channel that is behind."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.manager import Manager, TableContext
from bot.sending.painter import Canvases, Painter
from bot.sending.poster import Poster
from bot.sending.reply import Reply

CLOSING_SECONDS = 10


class Painters:
    def __init__(self, manager: Manager, poster: Poster) -> None:
        self._manager = manager
        self._poster = poster
        self._at_work: dict[int, Painter] = {}  # by channel
        self._kept: dict[int, Canvases] = {}  # of running tables, between painters

    async def lend(self, reply: Reply) -> None:
        """Straight after a move, offer its interaction for the drawing. It may not be needed."""
        if painter := self._at_work.get(reply.channel):
            await painter.borrow(reply)

    async def painting(self, channel: int) -> None:
        """Wait for a channel's calls that are under way, and any that they lead straight to."""
        await asyncio.sleep(0)  # a painter starts on the loop's next pass
        while (painter := self._at_work.get(channel)) and painter.tasks:
            await asyncio.wait(painter.tasks)

    async def close(self) -> None:
        """Give the calls that are under way a while. What is left is drawn at the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*map(self.painting, list(self._at_work)))
        for painter in list(self._at_work.values()):
            painter.stop()

    def show(self, context: TableContext) -> None:
        painter = self._at_work.get(context.channel)
        if painter is None:
            kept, on_done = (
                self._kept.pop(context.channel, {}),
                partial(self._done, context.channel),
            )
            painter = Painter(context, self._manager, self._poster, kept, on_done)
            self._at_work[context.channel] = painter
        painter.context = context
        # Not at once, so that whoever made the move can first lend their interaction.
        asyncio.get_running_loop().call_soon(painter.advance)

    def _done(self, channel: int, kept: Canvases) -> None:
        self._at_work.pop(channel, None)
        if kept:
            self._kept[channel] = kept
