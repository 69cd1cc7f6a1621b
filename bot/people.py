"""People as Discord knows them, and what they ask of us."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game.table import PlayerId


class Person(NamedTuple):
    user: int
    name: str


People = dict[PlayerId, Person]  # without computers and the forgotten


@dataclass(frozen=True, slots=True)
class Request:
    """Who asked for something, and where."""

    interaction: int
    server: int
    channel: int
    person: Person
