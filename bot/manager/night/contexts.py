"""Everything that it takes to draw a night."""

from dataclasses import dataclass, field, replace

from bot.game.night import waits
from bot.game.night.state import Night
from bot.game.table.state import NOBODY, PlayerId
from bot.models.night_messages import Moved, NightMessage, NightSpec, Notice, Reminder, Summons
from bot.models.outbox import Wanted
from bot.models.people import People, Person
from bot.store import calls, players, servers
from bot.store.file import Connection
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
    is_overdue: bool = False  # so that the message being drawn must notify nobody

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
    return gather(db, server, spec.night, spec if isinstance(spec, Notice) else None)


def to_post(db: Connection, wanted: Wanted[NightMessage], now: float) -> NightContext:
    """Also find who may be pinged by now, as a retry can get through while no clock runs."""
    spec, context = wanted.spec, of(db, wanted.server, wanted.spec)
    if isinstance(spec, Summons):
        return replace(context, is_overdue=waits.is_too_late(context.night, now))
    if isinstance(spec, Reminder):
        on_list = calls.still_asking(db, wanted.server, wanted.channel, spec.players)
        people = {**context.people, **players.people(db, on_list)}
        context = replace(context, people=people, on_list=on_list)
    is_overdue = isinstance(spec, Reminder | Moved) and waits.is_due(context.night, now)
    return replace(context, is_overdue=is_overdue)
