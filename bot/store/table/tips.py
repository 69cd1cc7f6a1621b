"""Which tips each player has had."""

from collections.abc import Collection

from bot.game.table.state import PlayerId
from bot.models.tips import Tip
from bot.store.file import Connection

Due = Collection[tuple[PlayerId, Tip]]


def unseen(db: Connection, due: Due) -> list[Tip]:
    """Return those of these tips that are new to someone they are for."""
    if not due:
        return []
    sql = f"SELECT id, lessons FROM players WHERE id IN ({','.join('?' * len(due))})"
    seen = dict(db.execute(sql, [player for player, _ in due]).fetchall())
    return sorted({tip for player, tip in due if not seen[player] & tip})


def spend(db: Connection, due: Due) -> bool:
    """Note that these were seen, and return whether any was new."""
    sql = """UPDATE players SET lessons = lessons | :tip
        WHERE id = :player AND user IS NOT NULL AND NOT lessons & :tip"""
    rows = [{"player": player, "tip": int(tip)} for player, tip in due]
    return bool(rows and db.executemany(sql, rows).rowcount)
