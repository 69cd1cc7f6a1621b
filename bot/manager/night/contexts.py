"""Everything that it takes to draw a night, gathered in one place."""

from collections.abc import Container
from dataclasses import dataclass

from bot.game.night.state import Night
from bot.game.table.state import NOBODY, PlayerId
from bot.models.jobs import Announce, Errand, Sheet
from bot.models.people import People
from bot.store import jobs, players, servers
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
    messages: dict[Sheet, int | None]
    ruling: Entry | None = None

    def __str__(self) -> str:
        return f"server={self.server} channel={self.night.channel} night={self.night.number}"

    def player(self, user: int) -> PlayerId:
        return next((player for player, who in self.people.items() if who.user == user), NOBODY)


def gather(db: Connection, server: int, number: int, entry: int | None = None) -> NightContext:
    night, ruling = nights.load(db, server, number), None
    assert night is not None
    named = [night.plan.opener, *night.entrants]
    if entry and (ruling := modlog.find(db, server, entry)):
        named += ruling.players
    people, settings = players.people(db, named), servers.settings(db, server)
    return NightContext(
        server, night, people, settings, nights.messages(db, server, number), ruling
    )


def next_errand(
    db: Connection, server: int, channel: int, resting: Container[object]
) -> tuple[Errand, NightContext] | None:
    """The first whose task is not resting after a failure."""
    for errand in jobs.of_channel(db, server, channel):
        if errand.task not in resting:
            entry = errand.task.entry if isinstance(errand.task, Announce) else None
            return errand, gather(db, server, errand.night, entry)
    return None
