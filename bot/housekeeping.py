"""Letting go of data: a person who asks, and a server that has removed the bot."""

import logging
from collections.abc import Callable, Collection
from functools import partial

from bot.denials import Denial
from bot.game.refusals import Refused
from bot.game.table import Parting
from bot.manager import Manager
from bot.people import Request
from bot.settings import Settings
from bot.store import erasure, games, players, servers
from bot.store.file import Connection, DatabaseTrouble
from bot.timers import Timers

log = logging.getLogger(__name__)

GRACE_SECONDS = 30 * 24 * 3600
RETRY_SECONDS = 60


class Housekeeping:
    def __init__(self, manager: Manager, settings: Settings) -> None:
        self._manager = manager
        self._database = manager.database
        self._settings = settings
        self._timers = Timers(manager.now)

    async def forget(self, request: Request) -> None:
        await self._database.write(_forget, request)
        await self._scrub()

    async def removed_from(self, server: int) -> None:
        self._manager.pause(server)
        await self._database.write(servers.mark_removed, [server], self._manager.now())
        for game in await self._database.read(lambda db: list(games.running(db, server))):
            await self._manager.lose(server, game.channel)
        await self._purge()

    async def reconcile(self, shard: int, present: Collection[int]) -> None:
        """Notice removals that happened while the bot was down. An outage counts as present."""
        known = await self._database.read(servers.every)
        absent = [s for s in known if self._settings.shard_of(s) == shard and s not in present]
        await self._database.write(servers.mark_removed, absent, self._manager.now())
        await self._purge()

    async def close(self) -> None:
        await self._timers.close(RETRY_SECONDS)

    async def _purge(self) -> None:
        """Purge the servers whose time has come, and set the timer for the next."""
        now = self._manager.now()
        try:
            purged, due = await self._database.write(
                partial(_purge, now=now, serves=self._settings.serves)
            )
        except DatabaseTrouble as trouble:
            log.error("Purging must wait: %s", trouble)
            purged, due = [], now + RETRY_SECONDS
        if purged:
            log.info("Purged the servers that removed the bot 30 days ago: %s", purged)
            await self._scrub()
        if due is not None:
            self._timers.set("purge", due, self._purge)

    async def _scrub(self) -> None:
        try:
            done = await self._database.scrub()
        except DatabaseTrouble:
            done = False
        if not done:
            self._timers.set("scrub", self._manager.now() + RETRY_SECONDS, self._scrub)


def require_unseated(db: Connection, request: Request) -> None:
    """Being forgotten is no way out of a round, and no way back into a game after a kick."""
    player = players.find(db, request.server, request.person.user)
    for game in games.readable(db, request.server):
        for seat in game.table.seats:
            if seat.player == player and not seat.gone:
                raise Refused(Denial.STILL_SEATED, channel=game.channel)
            if seat.player == player and seat.parting is Parting.KICKED:
                raise Refused(Denial.STILL_KICKED, channel=game.channel)


def _forget(db: Connection, request: Request) -> None:
    require_unseated(db, request)
    if player := players.find(db, request.server, request.person.user):
        # The name that we stored, and the one they go by now.
        for person in {players.people(db, [player])[player], request.person}:
            erasure.erase(db, request.server, player, person)
        players.blank(db, request.server, player)


def _purge(
    db: Connection, now: float, serves: Callable[[int], bool]
) -> tuple[list[int], float | None]:
    due = {s: at + GRACE_SECONDS for s, at in servers.removals(db).items() if serves(s)}
    purged = [server for server in due if due[server] <= now]
    for server in purged:
        servers.purge(db, server)
    return purged, min((at for at in due.values() if at > now), default=None)
