"""People as Discord knows them, and what they ask of us."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.game.table.state import PlayerId

_LONGEST_NAME = 32  # as Discord has it, so a name that is told apart fits wherever any does
_LONGEST_TAG = 20
_BLANKS = "\u115f\u1160\u2800\ufe0e\ufe0f"  # these show as nothing, though they are not spaces


class Person(NamedTuple):
    user: int
    name: str
    username: str = ""  # unknown for someone last seen by 1.0.0


People = dict[PlayerId, Person]  # without computers and the forgotten


@dataclass(frozen=True, slots=True)
class Request:
    """Who asked for something, and where."""

    interaction: int
    server: int
    channel: int
    person: Person
    language: str = "en"  # their Discord language, if we have it
    call_list: int | None = None  # the channel whose list of people to call serves this one
    lacking: tuple[str, ...] = ()  # the permissions that they would need to type a command there


@lru_cache(maxsize=16384)
def likeness(name: str) -> str:
    """The same for names that differ only in case, spacing, or what cannot be seen."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        char
        for char in folded
        if not (char.isspace() or char in _BLANKS or unicodedata.category(char) == "Cf")
    )


def told_apart(people: Iterable[Person], taken: Iterable[str] = ()) -> dict[int, str]:
    """What to call each user: their name, with a tag if it is like another's, or is `taken`."""
    everyone = {person.user: person for person in people}
    labels = {user: person.name for user, person in everyone.items()}
    tags: dict[int, list[str]] = {}
    reserved = [likeness(name) for name in taken]
    while True:  # a tagged name may in turn be somebody's nickname
        uses = Counter([*reserved, *map(likeness, labels.values())])
        alike = [
            person
            for user, person in everyone.items()
            if uses[likeness(labels[user])] > 1 and tags.setdefault(user, _tags(person))
        ]
        if not alike:
            return labels
        for user, name, _ in alike:
            tag = f" ({tags[user].pop(0)})"
            labels[user] = cut(name, _LONGEST_NAME - len(tag)) + tag


def _tags(person: Person) -> list[str]:
    """The friendliest first. The last cannot be anyone else's."""
    by_id = [f"…{str(person.user)[-4:]}", str(person.user)]
    return [cut(person.username, _LONGEST_TAG), *by_id] if person.username else by_id


def cut(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: room - 1].rstrip()}…"
