"""Which lessons each player has had."""

from collections.abc import Collection

from bot.game.table.state import PlayerId
from bot.models.lessons import Lesson
from bot.store.file import Connection

Pupils = Collection[tuple[PlayerId, Lesson]]


def unseen(db: Connection, pupils: Pupils) -> list[Lesson]:
    """Return those of these lessons that are new to someone they are for."""
    if not pupils:
        return []
    sql = f"SELECT id, lessons FROM players WHERE id IN ({','.join('?' * len(pupils))})"
    seen = dict(db.execute(sql, [player for player, _ in pupils]).fetchall())
    return sorted({lesson for player, lesson in pupils if not seen[player] & lesson})


def spend(db: Connection, pupils: Pupils) -> bool:
    """Note that these were seen, and return whether any was new."""
    sql = """UPDATE players SET lessons = lessons | :lesson
        WHERE id = :player AND user IS NOT NULL AND NOT lessons & :lesson"""
    rows = [{"player": player, "lesson": int(lesson)} for player, lesson in pupils]
    return bool(rows and db.executemany(sql, rows).rowcount)
