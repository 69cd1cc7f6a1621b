"""Taking a person out of the log's free text."""

import re

from bot.game.table import PlayerId
from bot.people import Person
from bot.store.file import Connection

QUOTING = "The complaint: "  # began the reason of a void that took a dispute at its word


def erase(db: Connection, server: int, player: PlayerId, person: Person) -> None:
    """Blank free text by or about a player, and their name and id wherever others wrote them."""
    sql = "SELECT reason FROM log WHERE server = ? AND actor = ? AND act = 'dispute'"
    quotable = {reason for (reason,) in db.execute(sql, (server, player))}  # a void may quote these
    naming = re.compile(rf"{person.user}|(?<!\w){re.escape(person.name)}(?!\w)", re.IGNORECASE)
    for table in ("previews", "log"):
        sql = f"SELECT id, actor, subject, reason FROM {table} WHERE server = ?"
        for row, actor, subject, reason in db.execute(sql, (server,)).fetchall():
            theirs = player in (actor, subject) or reason.removeprefix(QUOTING) in quotable
            kept = "" if theirs else naming.sub("…", reason)
            if kept != reason:
                db.execute(f"UPDATE {table} SET reason = ? WHERE id = ?", (kept, row))
