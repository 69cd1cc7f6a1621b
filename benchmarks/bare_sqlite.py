"""The baseline: the very statements that moves wrote, run by bare `sqlite3`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from sqlite3 import Cursor
from time import perf_counter, sleep
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from bot.store.database import Database
from bot.store.file import Connection

P = ParamSpec("P")
T = TypeVar("T")

Transaction = list[tuple[str, Any]]


class _RecordingConnection:
    def __init__(self, db: Connection, recorded: Transaction) -> None:
        self._db, self._recorded = db, recorded
        self.saved_games = db.saved_games

    def execute(self, sql: str, values: Any = ()) -> Cursor:
        if not sql.lstrip().startswith("SELECT"):
            self._recorded.append((sql, values))
        return self._db.execute(sql, values)

    def executemany(self, sql: str, rows: Sequence[Any]) -> Cursor:
        self._recorded += [(sql, values) for values in rows]
        return self._db.executemany(sql, rows)


class RecordingDatabase(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.is_recording = True
        self.sync_seconds = 0.0  # added to each, as by a slower disk
        self._recorded: list[Transaction] = []

    def take(self) -> list[Transaction]:
        recorded, self._recorded = self._recorded, []
        return recorded

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if self.is_recording:
            self._recorded.append([])
        return await super().write(self._recording(work), *args, **kwargs)

    async def note(
        self, work: Callable[Concatenate[Connection, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await super().note(self._recording(work), *args, **kwargs)

    def _commit(self, batch: list[Any], db: Connection) -> list[Any]:
        outcomes = super()._commit(batch, db)
        if self.sync_seconds and not all(write.is_note for write in batch):
            sleep(self.sync_seconds)
        return outcomes

    def _recording(
        self, work: Callable[Concatenate[Connection, P], T]
    ) -> Callable[Concatenate[Connection, P], T]:
        if not self.is_recording:
            return work
        recorded = self._recorded[-1]

        def recording(db: Connection, /, *args: P.args, **kwargs: P.kwargs) -> T:
            return work(cast(Connection, _RecordingConnection(db, recorded)), *args, **kwargs)

        return recording


def replay(db: Connection, transaction: Transaction, sync_seconds: float = 0) -> float:
    """Seconds taken."""
    began = perf_counter()
    db.execute("BEGIN IMMEDIATE")
    for sql, values in transaction:
        db.execute(sql, values).fetchall()
    db.execute("COMMIT")
    if sync_seconds:
        sleep(sync_seconds)
    return perf_counter() - began


def replay_all(db: Connection, transactions: list[Transaction], sync_seconds: float = 0) -> float:
    return sum(replay(db, transaction, sync_seconds) for transaction in transactions)
