"""When a database was last played on. It reads every format as it is."""

from bot.store.file import Connection


def last_move(db: Connection) -> float | None:
    """Return the time of the last round or transfer, if there has been one."""
    sql = """SELECT max(at) FROM (
        SELECT (SELECT at FROM ledger ORDER BY id DESC LIMIT 1) AS at
        UNION ALL SELECT max(at) FROM rounds
    )"""
    at: float | None = db.execute(sql).fetchone()[0]
    return at
