"""The demo's made-up entrants, who join any night in its channel and play by themselves."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random

from simcord import Env, GuildHandle

from bot.game import moves
from bot.game.computers import choose
from bot.game.night.heats import yet_to_come
from bot.game.night.state import Night, State
from bot.game.refusals import Refused
from bot.game.table.position import awaited
from bot.manager import Closing, Manager
from bot.manager.night import contexts as night_contexts
from bot.manager.night import decisions as night_decisions
from bot.manager.table import contexts, decisions
from bot.models.people import Person, Request
from bot.store.night import nights

NAMES = (
    *("Knight", "Squire", "Yeoman", "Monk", "Friar", "Merchant"),
    *("Franklin", "Alisoun", "Parson", "Ploughman", "Manciple", "Summoner"),
)
_BEAT_SECONDS = 1.5  # slow enough to follow a table
_LAG_BEATS = 5  # the page stays this long on the bracket, and on a heat's result

Whereabouts = dict[int, int]  # the channel of each user's table


class Pilgrims:
    """They go straight to the manager: simcord takes one action at a time, and that is yours."""

    def __init__(
        self,
        env: Env,
        manager: Manager,
        server: GuildHandle,
        channel: int,
        follow: Callable[[Whereabouts], None],
    ) -> None:
        self._env, self._manager, self._server, self._channel = env, manager, server.id, channel
        members = (server.add_member(env.create_user(name)) for name in NAMES)
        self._people = [Person(member.id, member.name) for member in members]
        self._users = {person.user for person in self._people}
        self._interactions, self._random = count(1), Random()
        self._follow, self._lately = follow, deque[Whereabouts](maxlen=_LAG_BEATS)

    def set_out(self) -> None:
        with self._env._bot_scope():  # where the simulator's clocks apply
            self._wait()

    def _wait(self) -> None:
        due = self._manager.clock.steady() + _BEAT_SECONDS
        self._manager.timers.set(self, due, self._beat)

    async def _beat(self) -> None:
        night = await self._manager.database.read(nights.latest, self._server, self._channel)
        heats = night.heats if night else ()
        tables = [heat.channel for heat in heats if heat.channel and not heat.result]
        whereabouts = {user: table for table in tables for user in await self._visitors(table)}
        self._lately.append(whereabouts)
        self._follow(self._lately[0])
        with suppress(Refused, Closing):  # a visitor, or a clock, may have got there first
            if night and night.takes_entrants:
                await self._enter(night)
            for table in tables:
                await self._play(table, in_view=table in (self._channel, *whereabouts.values()))
        self._wait()

    async def _enter(self, night: Night) -> None:
        context = await self._manager.database.read(
            night_contexts.gather, self._server, night.number
        )
        done = night.ready if night.state is State.CALLING else night.entrants
        for person in self._people:
            if context.player(person.user) not in done:
                request = self._request(person, self._channel)
                await self._manager.act(self._server, night_decisions.join, request)

    async def _visitors(self, channel: int) -> list[int]:
        context = await self._manager.database.read(contexts.running, channel)
        seated = [context.people[seat.player] for seat in context.table.people] if context else []
        return [person.user for person in seated if person.user and person.user not in self._users]

    async def _play(self, channel: int, in_view: bool) -> None:
        """Make one move where a visitor can see, and elsewhere every move."""
        while context := await self._manager.database.read(contexts.running, channel):
            table = context.table
            due = awaited(table) if table.round else yet_to_come(table)
            due = [player for player in due if context.people[player].user in self._users]
            if not due:
                return
            move = choose(table, due[0], self._random) if table.round else moves.Join()
            request = self._request(context.people[due[0]], channel)
            await self._manager.act(self._server, decisions.move, request, move)
            if in_view:
                return

    def _request(self, person: Person, channel: int) -> Request:
        return Request(next(self._interactions), self._server, channel, person)
