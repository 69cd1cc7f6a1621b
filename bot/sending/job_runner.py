"""Running the stored jobs. Each makes its call, and commits how that went; so a restart is safe."""

import asyncio
from functools import partial

from bot.manager import Manager, Transaction
from bot.models.jobs import Job
from bot.sending import failures
from bot.sending.failures import Failure, Stuck
from bot.sending.job_calls import FollowUp, JobCalls
from bot.sending.reconciler import CLOSING_SECONDS
from bot.store import jobs


class JobRunner:
    def __init__(self, manager: Manager, calls: JobCalls) -> None:
        self._manager, self._calls, self._pacer = manager, calls, calls.api.pacer
        self._waiting: dict[Job, int] = {}  # with how often each has failed
        self._running: dict[asyncio.Task[None], Job] = {}  # until its call ends, however late
        self._busy: set[tuple[int, type]] = set()  # a server's jobs of one kind share a limit

    def start(self, job: Job, failed: int = 0) -> None:
        self._waiting[job] = failed
        self._advance()

    async def close(self) -> None:
        """Give the calls that are under way a while. What is left is done at the next start."""
        if self._running:
            await asyncio.wait(self._running, timeout=CLOSING_SECONDS)

    def _advance(self) -> None:
        for job in [] if self._manager.is_closing else list(self._waiting):
            if not self._must_wait(job) and self._pacer.take(self._advance, urgent=True):
                self._busy.add((job.server, type(job.task)))
                task = asyncio.create_task(self._run(job, self._waiting.pop(job)))
                self._running[task] = job
                task.add_done_callback(self._ended)

    def _must_wait(self, job: Job) -> bool:
        """A job follows any that it replaces, whose call would otherwise undo it by coming late."""
        others = {(other.server, other.key) for other in self._running.values() if other != job}
        return (job.server, job.key) in others or (job.server, type(job.task)) in self._busy

    async def _run(self, job: Job, failed: int) -> None:
        record, on_stuck = self._manager.record, partial(self._failed, job, failed, Stuck())
        try:
            with failures.timed(lambda _: self._move_on(job), on_stuck):
                follow_up = await self._calls.make(job)
            await record(job.server, _finish, job, follow_up)
        except Exception as error:
            why = self._failed(job, failed, error)
            follow_up = self._calls.after_failure(job, error, why)
            if why is not Failure.TRANSIENT:
                await record(job.server, _finish, job, follow_up)
            elif follow_up:
                await record(job.server, follow_up)

    def _failed(self, job: Job, failed: int, error: Exception) -> Failure:
        failures.report(job, error, why := failures.classify(error))
        if why is Failure.TRANSIENT:
            pause = failures.pause_after(failed + 1, error)
            self._manager.timers.set_in(job, pause, partial(self._retry, job, failed + 1))
        return why

    def _move_on(self, job: Job) -> None:
        self._pacer.give_back()
        self._busy.remove((job.server, type(job.task)))
        self._advance()

    def _ended(self, task: asyncio.Task[None]) -> None:
        del self._running[task]
        self._advance()

    async def _retry(self, job: Job, failed: int) -> None:
        self.start(job, failed)


def _finish(tx: Transaction, job: Job, follow_up: FollowUp | None) -> None:
    if jobs.remove(tx.db, job) and follow_up:
        follow_up(tx)
