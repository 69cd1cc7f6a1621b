"""Transactions, and how far each is on the disk when it ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.store.file import connecting
from bot.store.file.connecting import Connection


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    """Run a transaction: all of it is on disk when this ends, or none of it."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def rolled_back(db: Connection) -> Iterator[None]:
    """Undo whatever is written inside, and leave the rest of the transaction as it was."""
    db.execute("SAVEPOINT rehearsal")
    try:
        yield
    finally:
        if db.in_transaction:  # a full disk has rolled back everything
            db.execute("ROLLBACK TO rehearsal")
            db.execute("RELEASE rehearsal")


@contextmanager
def unsynced(db: Connection) -> Iterator[None]:
    """Commit without waiting for the disk. The file stays sound, but a power cut may undo it."""
    db.execute("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        db.execute("PRAGMA synchronous = FULL")


def empty_wal(db: Connection) -> bool:
    """Empty the WAL, or return False if a reader is in the way. Moves wait, so this is brief."""
    db.execute("PRAGMA busy_timeout = 25").fetchall()
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {connecting.BUSY_SECONDS * 1000:.0f}").fetchall()
