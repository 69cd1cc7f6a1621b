"""One decision as one transaction, and what it has changed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from bot.manager.night.writer import NightStatus
from bot.manager.table import contexts
from bot.manager.table.contexts import TableContext
from bot.manager.table.stopwatches import Clock, Stopwatches
from bot.manager.transaction import Randomness, Transaction
from bot.models.jobs import Job
from bot.models.outbox import Row
from bot.models.table_messages import TableSpec
from bot.store.database import Database
from bot.store.file import Connection
from bot.store.table.games import Game

T = TypeVar("T")


class Changes(NamedTuple):
    """What one commit has changed."""

    tables: list[TableContext]
    nights: list[NightStatus]
    rows: list[Row]
    jobs: list[Job]
    season_may_end: bool


@dataclass(frozen=True)
class Committer:
    database: Database
    clock: Clock
    stopwatches: Stopwatches
    randomness: Randomness

    async def commit(self, server: int, decide: Callable[[Transaction], T]) -> tuple[T, Changes]:
        now, steady = self.clock.wall(), self.clock.steady()

        def work(db: Connection) -> tuple[T, Changes]:
            tx = Transaction(db, server, now, steady, self.stopwatches, self.randomness)
            return decide(tx), _changes(tx)

        return await self.database.write(work)


def _changes(tx: Transaction) -> Changes:
    """Gather what it takes to draw each table now, which spares every tap a trip to the reader."""
    tables = {
        channel: contexts.gather(tx.db, Game(tx.server, channel, table), messages, news)
        for channel, (table, messages, news) in tx.changed_tables.items()
    }
    rows = [
        replace(row, context=tables.get(row.channel)) if isinstance(row.spec, TableSpec) else row
        for row in tx.outbox.rows.values()
    ]
    statuses = [tx.nights.status(night) for night in tx.changed_nights.values()]
    season_may_end = tx.season_may_end or any(not each.night.is_live for each in statuses)
    return Changes(list(tables.values()), statuses, rows, tx.outbox.jobs, season_may_end)
