"""Taking a person out of the log's free text, and leaving what is other people's.

A long log takes long to read, so `search` goes through it a batch at a time, away from the writer.
`erase` then reads only what that found, and whatever has been written since.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.game.table.state import NOBODY, PlayerId
from bot.models.people import Person
from bot.store import players
from bot.store.file import Connection

BATCH_ROWS = 2_000


@dataclass(frozen=True)
class Search:
    server: int
    player: PlayerId
    mention: re.Pattern[str]
    found: tuple[int, ...] = ()  # entries that may have to change
    reached: int = 0  # the last entry read
    finished: bool = False


class _Text(NamedTuple):
    id: int
    act: str
    actor: PlayerId
    subject: PlayerId | None
    reason: str


_LOG = "SELECT id, act, actor, subject, reason FROM log"
_PREVIEWS = "SELECT id, 'void', actor, subject, reason FROM previews"


def begin(db: Connection, server: int, person: Person) -> Search:
    """Begin a search of the log for a person, who may be named there without having played."""
    player = players.find(db, server, person.user) or NOBODY
    stored = players.people(db, [player]).get(player, person)
    names, usernames = {stored.name, person.name}, {stored.username, person.username} - {""}
    longer = {other for name in names for other in players.names_containing(db, server, name)}
    return Search(server, player, _mention(person.user, names, usernames, longer - names))


def search(db: Connection, so_far: Search) -> Search:
    sql = f"{_LOG} WHERE server = ? AND id > ? ORDER BY id LIMIT ?"
    batch = _texts(db, sql, so_far.server, so_far.reached, BATCH_ROWS)
    found = (text.id for text in batch if _kept(text, so_far) != text.reason)
    return replace(
        so_far,
        found=(*so_far.found, *found),
        reached=batch[-1].id if batch else so_far.reached,
        finished=len(batch) < BATCH_ROWS,
    )


def erase(db: Connection, searched: Search) -> None:
    sql = f"{_LOG} WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
    entries = _texts(db, sql, json.dumps(searched.found))
    sql = f"{_LOG} WHERE server = ? AND id > ? ORDER BY id"
    entries += _texts(db, sql, searched.server, searched.reached)
    previews = _texts(db, f"{_PREVIEWS} WHERE server = ?", searched.server)
    for table, texts in (("log", entries), ("previews", previews)):
        for text in texts:
            kept = _kept(text, searched)
            if kept != text.reason:
                db.execute(f"UPDATE {table} SET reason = ? WHERE id = ?", (kept, text.id))


def _kept(text: _Text, search: Search) -> str:
    """Return a reason without the person. What they wrote as a moderator is about others."""
    if text.subject == search.player or (text.act == "dispute" and text.actor == search.player):
        return ""
    return search.mention.sub(lambda found: found["other"] or "…", text.reason)


def _mention(user: int, names: set[str], usernames: set[str], others: set[str]) -> re.Pattern[str]:
    """Match a person's id or name, whole. Someone else's longer name matches as `other`."""
    anothers = "|".join(map(re.escape, _longest_first(others))) or "(?!)"
    theirs = "|".join(
        _spellings(name, is_shown=name in names) for name in _longest_first(names | usernames)
    )
    by_id = rf"<@!?{user}>|(?<!\d){user}(?!\d)"
    return re.compile(rf"{by_id}|(?<!\w)(?:(?P<other>{anothers})|{theirs})(?!\w)")


def _spellings(name: str, *, is_shown: bool) -> str:
    any_case = f"(?i:{re.escape(name)})"
    if name.isalpha() and not is_shown:  # a username has no capitals to tell it from a word
        return f"@{any_case}"
    if name.isalpha():  # it may be a word too: "max" is not Max
        return "|".join((f"@{any_case}", name, name.upper(), name.capitalize()))
    return f"@{any_case}" if name.isdigit() else f"@?{any_case}"


def _longest_first(names: Iterable[str]) -> list[str]:
    return sorted(names, key=len, reverse=True)


def _texts(db: Connection, sql: str, *values: int | str) -> list[_Text]:
    return [_Text(*row) for row in db.execute(sql, values)]
