"""The formats of the database, and bringing an old one up to date."""

import sqlite3
from hashlib import sha256
from importlib.resources import files

# In order; a format's number is its place here. A released one is never edited.
MIGRATIONS = ("001_first.sql", "002_second.sql", "003_third.sql", "004_fourth.sql")
FORMAT = len(MIGRATIONS)
LASTING_TABLES = {"servers", "players", "ledger", "rounds"}  # by which any format is known as ours


class MigrationFailed(Exception):
    """A migration would have lost rows, and so nothing was changed."""


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Bring the database to the current format. It is left with foreign keys off."""
    # With them on, dropping a table in order to rebuild it would delete its children.
    db.execute("PRAGMA foreign_keys = OFF")
    db.create_function("nonce", 1, lambda text: sha256(text.encode()).hexdigest()[:25])  # for 003
    if format_of(db) == 0:
        db.executescript(script(MIGRATIONS[0]))  # the first has its own BEGIN and COMMIT
    if pending := MIGRATIONS[format_of(db) :]:
        orphans = _orphans(db)
        with db:
            db.executescript("\n".join(("BEGIN IMMEDIATE;", *map(script, pending))))
            if _orphans(db) > orphans:
                raise MigrationFailed
            db.execute(f"PRAGMA user_version = {FORMAT}")


def script(name: str) -> str:
    return files("bot.store").joinpath("migrations", name).read_text(encoding="utf-8")


def _orphans(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM pragma_foreign_key_check").fetchone()[0])
