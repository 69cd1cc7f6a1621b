"""What a database or a backup holds, in brief. Every format has these columns."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from bot.store.file import copying
from bot.store.file.connecting import from_any_folder, require_contents
from bot.store.file.folder import Copy
from bot.store.file.trouble import DatabaseTrouble, meeting_damage

_SUMMARY = """SELECT
    (SELECT count(*) FROM servers),
    (SELECT count(user) FROM players),
    (SELECT count(*) FROM rounds),
    (SELECT at FROM ledger ORDER BY id LIMIT 1),
    (SELECT at FROM ledger ORDER BY id DESC LIMIT 1)"""


class Summary(NamedTuple):
    servers: int
    players: int
    rounds: int
    first_move: float | None  # when counters first moved
    last_move: float | None


def summary(path: Path) -> Summary:
    with from_any_folder(path) as db, meeting_damage(path):
        require_contents(db, path)
        return Summary(*db.execute(_SUMMARY).fetchall()[0])


def newest_sound(
    copies: Sequence[Copy], stop: Event | None = None, checked: Path | None = None
) -> Copy | None:
    """Return the copy to go back to. One that has just been `checked` is not read again."""
    for copy in reversed(copies):
        if not copy.was_replaced:
            with suppress(DatabaseTrouble, OSError):
                if copy.path != checked:
                    summary(copy.path)  # SQLite finds nothing wrong with an empty file
                    copying.check_copy(copy.path, stop)
                return copy
    return None
