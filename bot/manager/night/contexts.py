"""Everything that it takes to draw a night."""

from dataclasses import dataclass

from bot.game.night.state import Night
from bot.game.table.state import NOBODY, PlayerId
from bot.models.night_messages import NightSpec, Notice
from bot.models.people import People, Person
from bot.store import players, servers
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Entry
from bot.store.night import nights
from bot.store.servers import ServerSettings


@dataclass(frozen=True, slots=True)
class NightContext:
    server: int
    night: Night
    people: People
    settings: ServerSettings
    ruling: Entry | None = None

    def __str__(self) -> str:
        return f"server={self.server} channel={self.night.channel} night={self.night.number}"

    @property
    def opener(self) -> Person | None:
        return self.people.get(self.night.plan.opener)

    def player(self, user: int) -> PlayerId:
        return next((player for player, who in self.people.items() if who.user == user), NOBODY)


def gather(db: Connection, server: int, number: int, entry: int | None = None) -> NightContext:
    night, ruling = nights.load(db, server, number), None
    assert night is not None
    named = [night.plan.opener, *night.entrants]
    if entry and (ruling := modlog.find(db, server, entry)):
        named += ruling.players
    people, settings = players.people(db, named), servers.settings(db, server)
    return NightContext(server, night, people, settings, ruling)


def of(db: Connection, server: int, spec: NightSpec) -> NightContext:
    return gather(db, server, spec.night, spec.entry if isinstance(spec, Notice) else None)
