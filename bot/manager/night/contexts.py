"""Everything that it takes to draw a night."""

from dataclasses import dataclass, field, replace

from bot.game.night.state import Night
from bot.game.table.state import NOBODY, PlayerId
from bot.models.night_messages import NightSpec, Notice, Reminder
from bot.models.people import People, Person
from bot.store import players, servers
from bot.store.file import Connection
from bot.store.gathering import call_lists
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Entry
from bot.store.night import nights
from bot.store.servers import ServerSettings
from bot.store.standings import points
from bot.store.standings.points import Score


@dataclass(frozen=True, slots=True)
class NightContext:
    server: int
    night: Night
    people: People
    settings: ServerSettings
    ruling: Entry | None = None
    scores: dict[PlayerId, Score] = field(default_factory=dict)  # best first
    on_list: tuple[PlayerId, ...] = ()  # those of a reminder who still ask to be called

    def __str__(self) -> str:
        return f"server={self.server} channel={self.night.channel} night={self.night.number}"

    @property
    def opener(self) -> Person | None:
        return self.people.get(self.night.plan.opener)

    def player(self, user: int) -> PlayerId:
        return next((player for player, who in self.people.items() if who.user == user), NOBODY)


def gather(db: Connection, server: int, number: int, notice: Notice | None = None) -> NightContext:
    night, ruling = nights.load(db, server, number), None
    assert night is not None
    named = [night.plan.opener, *night.entrants]
    if notice and notice.entry and (ruling := modlog.find(db, server, notice.entry)):
        named += ruling.players
    if notice and notice.leader:
        named.append(notice.leader.player)
    people, settings = players.people(db, named), servers.settings(db, server)
    return NightContext(
        server, night, people, settings, ruling, points.of_night(db, server, number)
    )


def of(db: Connection, server: int, spec: NightSpec) -> NightContext:
    context = gather(db, server, spec.night, spec if isinstance(spec, Notice) else None)
    if not isinstance(spec, Reminder):
        return context
    channel = context.night.channel
    on_list = tuple(p for p in spec.players if channel in call_lists.channels_of(db, p))
    return replace(
        context, people={**context.people, **players.people(db, on_list)}, on_list=on_list
    )
