"""Running the nights' errands: one at a time in each channel, until none is left.

A steward keeps nothing but its count of failures. It reads each errand from the database, makes
one call, and commits how that went, so a restart is nothing special.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.game.night.state import Off
from bot.manager import Closing, Manager
from bot.manager.night import contexts as night_contexts
from bot.manager.night import reports
from bot.manager.night.contexts import NightContext
from bot.models.jobs import Errand, Task
from bot.sending.errand_calls import ErrandCalls, Report
from bot.sending.failures import Setback, describe, setback
from bot.sending.painter import RETRY_SECONDS
from bot.sending.painters import CLOSING_SECONDS
from bot.store.file import DatabaseTrouble

log = logging.getLogger(__name__)


class Steward:
    def __init__(
        self,
        server: int,
        channel: int,
        manager: Manager,
        calls: ErrandCalls,
        on_done: Callable[[], object],
    ) -> None:
        self.work: asyncio.Task[None] | None = None
        self._server, self._channel = server, channel
        self._manager, self._calls, self._on_done = manager, calls, on_done
        self._failures: Counter[Task] = Counter()  # in a row
        self._resting: set[Task] = set()
        self._woken = False

    def wake(self) -> None:
        self._woken = True
        # Never cancelled: discord.py cannot recover from that during a global rate limit.
        self.work = self.work or asyncio.create_task(self._run_errands())

    async def _run_errands(self) -> None:
        try:
            while self._woken and not self._manager.is_closing:
                self._woken = False
                place = self._server, self._channel, frozenset(self._resting)
                if found := await self._manager.database.read(night_contexts.next_errand, *place):
                    self._woken = True
                    await self._run(*found)
        except DatabaseTrouble as trouble:
            log.error("server=%d: errands must wait: %s", self._server, trouble)
            self._manager.wait_out(self._server)  # whose end takes them up again
        except Closing:
            pass
        finally:
            self.work = None
            if not self._resting:
                self._on_done()

    async def _run(self, errand: Errand, context: NightContext) -> None:
        report: Report
        try:
            report = await self._calls.make(errand, context)
        except Exception as failure:
            kind = setback(failure)
            if kind is Setback.HOPELESS:
                log.error("%s: %s failed", context, errand.task.kind, exc_info=failure)
                report = reports.hopeless
            elif kind is Setback.CHANNEL_LOST:
                log.warning("%s: beyond reach, as %s", context, describe(failure))
                report = partial(reports.give_up, why=Off.CHANNEL_LOST)
            else:
                log.warning("%s: will be tried again, after: %s", context, describe(failure))
                self._rest(errand.task)
                return
        del self._failures[errand.task]
        await self._manager.finish(self._server, report, errand)

    def _rest(self, task: Task) -> None:
        async def rested() -> None:
            self._resting.discard(task)
            self.wake()

        self._failures[task] += 1
        self._resting.add(task)
        delay = RETRY_SECONDS[min(self._failures[task], len(RETRY_SECONDS)) - 1]
        self._manager.timers.set(
            (self._channel, task), self._manager.clock.steady() + delay, rested
        )


class Stewards:
    def __init__(self, manager: Manager, calls: ErrandCalls) -> None:
        self._manager, self._calls = manager, calls
        self._at_work: dict[int, Steward] = {}  # by channel

    async def close(self) -> None:
        """Give the calls that are under way a while. What is left is done at the next start."""
        if work := [steward.work for steward in self._at_work.values() if steward.work]:
            await asyncio.wait(work, timeout=CLOSING_SECONDS)

    def wake(self, server: int, channel: int) -> None:
        if channel not in self._at_work:
            on_done = partial(self._at_work.pop, channel, None)
            self._at_work[channel] = Steward(server, channel, self._manager, self._calls, on_done)
        self._at_work[channel].wake()
