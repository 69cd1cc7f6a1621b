"""The bot's way into SQLite: one connection that writes, and others that only read."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, NoReturn, ParamSpec, TypeVar

import aiosqlite

from bot.store import file
from bot.store.file import Connection, DatabaseTrouble
from bot.threads import on_own_thread

P = ParamSpec("P")
T = TypeVar("T")

MOST_TO_A_COMMIT = 100  # so that the first in a long queue is not kept waiting by the last
FOLD_SECONDS = 10  # after the last write


class _Write(NamedTuple):
    work: Callable[[Connection], Any]
    done: asyncio.Future[Any]
    is_note: bool


class _Outcome(NamedTuple):
    result: Any = None
    error: Exception | None = None


class _Worker(aiosqlite.Connection):
    """An aiosqlite connection whose thread takes a whole function, not a statement at a time.

    A transaction is then one item in the thread's queue. No other coroutine can get inside it,
    cancellation cannot leave it half done, and it costs one trip to the thread.
    """

    def __init__(self, connect: Callable[[], Connection]) -> None:
        super().__init__(connect, iter_chunk_size=64)

    async def run(self, work: Callable[[Connection], T]) -> T:
        result: T = await self._execute(_plainly, work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Worker(lambda: file.open_for_writing(path))
        self._reader = _Worker(lambda: file.open_for_reading(path))
        self._long_reader = ThreadPoolExecutor(max_workers=1)
        self._opened: AsyncExitStack | None = None
        self._queue: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None
        self._written_at: float | None = None  # unless the WAL has been emptied since

    async def open(self) -> None:
        if self._opened is not None:
            return
        async with AsyncExitStack() as stack:
            stack.callback(file.claim(self.path).release)
            # Tried apart first: a worker that fails to open can outlive the loop, noisily.
            await on_own_thread(lambda: file.open_for_writing(self.path).close())()
            await stack.enter_async_context(self._writer)
            await stack.enter_async_context(self._reader)
            stack.callback(self._long_reader.shutdown, wait=False, cancel_futures=True)
            self._opened = stack.pop_all()
        self._written_at = time.monotonic()

    async def close(self) -> None:
        """Finish the work that is queued, and let go of the file."""
        if self._queue:  # one more try for any notes that were held over
            await self.note(lambda db: None)
        opened, self._opened = self._opened, None
        if opened is not None:
            await self.drained()
            await opened.aclose()

    async def drained(self) -> None:
        """Wait until every write that has been asked for has been answered."""
        if self._draining:
            await asyncio.wait([self._draining])

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a function, and return once its work is on disk. If it raises, nothing has changed.

        Writes run in the order that they were asked for, and those that wait share a commit.
        """
        result: T = await self._enqueue(lambda db: work(db, *args, **kwargs), is_note=False)
        return result

    async def note(
        self, work: Callable[Concatenate[Connection, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Write something that a power cut may safely lose, and so is worth no sync of its own.

        If the file is in trouble, it waits at the head of the queue for the next write to take.
        """
        with suppress(DatabaseTrouble):
            await self._enqueue(lambda db: work(db, *args, **kwargs), is_note=True)

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a function on one consistent view, without delaying any move."""

        def consistently(db: Connection) -> T:
            with file.explained(self.path), db:
                db.execute("BEGIN")
                return work(db, *args, **kwargs)

        self._require_open()
        return await self._reader.run(consistently)

    async def read_at_length(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `read`, for work that goes through history: one at a time, on a thread apart."""

        def apart() -> T:
            with file.reading(self.path) as db:
                return _plainly(work, db, *args, **kwargs)

        self._require_open()
        return await asyncio.get_running_loop().run_in_executor(self._long_reader, apart)

    async def scrub(self) -> bool:
        """Empty the WAL, where deleted text lingers. False if a reader or trouble is in the way."""

        def checkpoint(db: Connection) -> bool:
            with file.explained(self.path):
                return file.empty_wal(db)

        try:
            self._require_open()
            return await self._writer.run(checkpoint)
        except DatabaseTrouble:
            return False

    async def fold_when_idle(self) -> NoReturn:
        """Empty the WAL whenever writes pause, so that most kills leave one whole file.

        `hazard run` runs this. A timer set by each write would move a simulated Discord's clock.
        """
        while True:
            if (last := self._written_at) is None:
                await asyncio.sleep(FOLD_SECONDS)
            elif (early := last + FOLD_SECONDS - time.monotonic()) > 0:
                await asyncio.sleep(early)
            else:
                self._written_at = None
                if not await self.scrub():
                    self._written_at = time.monotonic()

    def _require_open(self) -> None:
        if self._opened is None:
            raise DatabaseTrouble(self.path, "is closed, because the bot is stopping")

    def _enqueue(self, work: Callable[[Connection], Any], *, is_note: bool) -> asyncio.Future[Any]:
        self._require_open()
        done = asyncio.get_running_loop().create_future()
        self._queue.append(_Write(work, done, is_note))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        try:
            while self._queue:
                batch = self._queue[:MOST_TO_A_COMMIT]
                outcomes = await self._writer.run(partial(self._commit, batch))
                del self._queue[: len(batch)]
                for write, outcome in zip(batch, outcomes, strict=True):
                    _settle(write.done, outcome)
        except Exception as failure:
            # Those behind have been waiting on the same trouble, and need not each wait as long.
            for write in self._queue:
                _settle(write.done, _Outcome(error=failure))
            self._queue = [write for write in self._queue if write.is_note]
        finally:
            self._draining, self._written_at = None, time.monotonic()

    def _commit(self, batch: list[_Write], db: Connection) -> list[_Outcome]:
        """Return what each write returned or raised. Trouble with the file fails them all."""
        only_notes = all(write.is_note for write in batch)
        syncing = file.unsynced(db) if only_notes else nullcontext()
        with file.explained(self.path), syncing, file.transaction(db):
            return [self._attempt(write, db) for write in batch]

    def _attempt(self, write: _Write, db: Connection) -> _Outcome:
        db.execute("SAVEPOINT write")
        try:
            with file.explained(self.path):
                outcome = _Outcome(result=_plainly(write.work, db))
        except DatabaseTrouble:
            raise
        except Exception as error:
            db.execute("ROLLBACK TO write")
            outcome = _Outcome(error=error)
        db.execute("RELEASE write")
        return outcome


def _plainly(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `work`, and let only an ordinary exception out, to be handed to its asker alone.

    A future refuses `StopIteration`, and is then never answered; `SystemExit` would stop the loop.
    """
    try:
        return work(*args, **kwargs)
    except BaseException as error:
        if isinstance(error, Exception) and not isinstance(error, StopIteration):
            raise
        raise RuntimeError(f"database work raised {type(error).__name__}") from error


def _settle(done: asyncio.Future[Any], outcome: _Outcome) -> None:
    if done.done():  # its asker was cancelled, or it is a note that was held over
        return
    if outcome.error is None:
        done.set_result(outcome.result)
    else:
        done.set_exception(outcome.error)
