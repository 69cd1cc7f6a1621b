"""Running the stored jobs. Each makes its call, and commits how that went; so a restart is safe."""

import asyncio
from functools import partial

from bot.manager import Manager, Transaction
from bot.models.jobs import Job
from bot.sending import failures
from bot.sending.job_calls import JobCalls, Report
from bot.sending.reconciler import CLOSING_SECONDS
from bot.store import jobs


class JobRunner:
    def __init__(self, manager: Manager, calls: JobCalls) -> None:
        self._manager, self._calls, self._pacer = manager, calls, calls.api.pacer
        self._waiting: dict[Job, int] = {}  # with how often each has failed
        self._running: dict[Job, bool] = {}  # with whether it has hung
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, job: Job, failed: int = 0) -> None:
        self._waiting[job] = failed
        self._advance()

    async def close(self) -> None:
        """Give the calls that are under way a while. What is left is done at the next start."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=CLOSING_SECONDS)

    def _advance(self) -> None:
        for job in [] if self._manager.is_closing else list(self._waiting):
            if not self._must_wait(job) and self._pacer.take(self._advance, urgent=True):
                self._running[job] = False
                self._tasks.add(task := asyncio.create_task(self._run(job, self._waiting.pop(job))))
                task.add_done_callback(self._tasks.discard)

    def _must_wait(self, job: Job) -> bool:
        """A job follows any that it replaces. Those of one kind share a limit, unless one hangs."""
        return any(
            other.key == job.key or (type(other.task) is type(job.task) and not hung)
            for other, hung in self._running.items()
            if other.server == job.server
        )

    async def _run(self, job: Job, failed: int) -> None:
        manager = self._manager
        try:
            await manager.record(job.server, _finish, job, await self._call(job))
        except Exception as error:
            failures.report(job, error, why := failures.classify(error))
            report = self._calls.after_failure(job, error, why)
            if why is not failures.Failure.PASSING:
                await manager.record(job.server, _finish, job, report)
                return
            due = manager.clock.steady() + failures.pause(failed + 1, error)
            manager.timers.set(job, due, partial(self._retry, job, failed + 1))
            if report:
                await manager.record(job.server, report)
        finally:
            del self._running[job]
            self._advance()

    async def _call(self, job: Job) -> Report | None:
        call = asyncio.create_task(self._calls.make(job))  # and never cancelled
        await asyncio.wait([call], timeout=failures.HUNG_SECONDS)
        self._pacer.give_back()
        if not call.done():
            self._running[job] = True
            self._advance()
            await asyncio.wait([call], timeout=failures.STUCK_SECONDS)
        if not call.done():
            call.add_done_callback(lambda late: late.cancelled() or late.exception())
            raise failures.Stuck
        return call.result()

    async def _retry(self, job: Job, failed: int) -> None:
        self.start(job, failed)


def _finish(tx: Transaction, job: Job, report: Report | None) -> None:
    if jobs.remove(tx.db, job) and report:
        report(tx)
