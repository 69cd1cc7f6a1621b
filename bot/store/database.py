"""The bot's way into SQLite: one connection that writes, and one that only reads."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import aiosqlite

from bot.store import file
from bot.store.file import Connection, DatabaseTrouble

P = ParamSpec("P")
T = TypeVar("T")


class _Worker(aiosqlite.Connection):
    """An aiosqlite connection whose thread takes a whole function, not a statement at a time.

    A transaction is then one item in the thread's queue. No other coroutine can get inside it,
    cancellation cannot leave it half done, and it costs one trip to the thread.
    """

    def __init__(self, connect: Callable[[], Connection]) -> None:
        super().__init__(connect, iter_chunk_size=64)

    async def run(self, work: Callable[[Connection], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Worker(lambda: file.open_for_writing(path))
        self._reader = _Worker(lambda: file.open_for_reading(path))
        self._opened: AsyncExitStack | None = None
        self._locked_out = False
        self._notes: list[Callable[[Connection], None]] = []
        self._writes = 0  # queued or running
        self._flushing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        if self._opened is not None:
            return
        async with AsyncExitStack() as stack:
            stack.callback(file.claim(self.path).release)
            # Tried apart first: a worker that fails to open can outlive the loop, noisily.
            await asyncio.to_thread(lambda: file.open_for_writing(self.path).close())
            await stack.enter_async_context(self._writer)
            await stack.enter_async_context(self._reader)
            self._opened = stack.pop_all()

    async def close(self) -> None:
        """Finish the work that is queued, and let go of the file."""
        await self._flush()
        opened, self._opened = self._opened, None
        if opened is not None:
            await opened.aclose()

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a function as one durable transaction. If it raises, nothing has changed."""

        def durably(db: Connection) -> T:
            with self._with_notes(db):
                return work(db, *args, **kwargs)

        self._writes += 1
        try:
            return await self._on_writer(durably)
        finally:
            self._writes -= 1
            self._flush_when_idle()

    def jot(
        self, work: Callable[Concatenate[Connection, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Write something that a crash may safely lose, soon and before any later write.

        When the bot is busy it rides in the next transaction, and so costs no sync of its own.
        """
        self._notes.append(lambda db: work(db, *args, **kwargs))
        asyncio.get_running_loop().call_soon(self._flush_when_idle)

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a function on one consistent view, without delaying any move."""

        def consistently(db: Connection) -> T:
            with file.explained(self.path), db:
                db.execute("BEGIN")
                return work(db, *args, **kwargs)

        return await self._run(self._reader, consistently)

    async def read_at_length(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `read`, on a connection of its own, for work that goes through history."""

        def apart() -> T:
            with file.reading(self.path) as db:
                return work(db, *args, **kwargs)

        return await asyncio.to_thread(apart)

    async def scrub(self) -> bool:
        """Empty the WAL, where deleted text lingers. False if a reader is in the way."""

        def checkpoint(db: Connection) -> bool:
            with file.impatient(db):
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

        return await self._on_writer(checkpoint)

    @contextmanager
    def _with_notes(self, db: Connection) -> Iterator[None]:
        # The loop only appends and this thread only takes from the front, so no lock is needed.
        notes = self._notes.copy()
        with file.transaction(db):
            for note in notes:
                note(db)
            yield
        del self._notes[: len(notes)]

    def _flush_when_idle(self) -> None:
        if self._notes and not (self._writes or self._flushing):
            self._flushing = asyncio.create_task(self._flush())

    async def _flush(self) -> None:
        def lightly(db: Connection) -> None:
            if self._notes:  # unless a write that was ahead in the queue has taken them
                with file.unsynced(db), self._with_notes(db):
                    pass

        try:
            while self._notes and not self._writes:
                await self._on_writer(lightly)
        except DatabaseTrouble:
            pass  # they stay for the next write, which will report the trouble
        finally:
            self._flushing = None

    async def _on_writer(self, work: Callable[[Connection], T]) -> T:
        def patiently(db: Connection) -> T:
            # After one write has waited in vain, those queued behind it do not each wait as long.
            patience = file.impatient(db) if self._locked_out else nullcontext()
            self._locked_out = False
            try:
                with file.explained(self.path), patience:
                    return work(db)
            except DatabaseTrouble as trouble:
                self._locked_out = trouble.locked
                raise

        return await self._run(self._writer, patiently)

    async def _run(self, worker: _Worker, work: Callable[[Connection], T]) -> T:
        if self._opened is None:
            raise DatabaseTrouble(self.path, "is closed, because the bot is stopping")
        return await worker.run(work)
