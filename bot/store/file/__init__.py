"""The database as a file: opening it, its transactions, its backups, and putting one back."""

from bot.store.file.connecting import Connection, open_for_reading
from bot.store.file.opening import amending, claim, open_for_writing, reading, writing
from bot.store.file.transactions import empty_wal, rolled_back, transaction, unsynced
from bot.store.file.trouble import DatabaseTrouble, InUse, explained

__all__ = [
    "Connection",
    "DatabaseTrouble",
    "InUse",
    "amending",
    "claim",
    "empty_wal",
    "explained",
    "open_for_reading",
    "open_for_writing",
    "reading",
    "rolled_back",
    "transaction",
    "unsynced",
    "writing",
]
