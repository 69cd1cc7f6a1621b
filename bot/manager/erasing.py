"""Letting go of data: a person who asks, and a server that has removed the bot."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from bot.game.moves import Leave
from bot.game.play import play
from bot.game.refusals import Objection, Refused
from bot.game.table.rematches import still_to_come
from bot.game.table.state import PlayerId, Seat
from bot.manager import Manager, Randomness, Transaction, puzzle_sharing
from bot.manager.gathering import lists
from bot.manager.night import decisions as night_decisions
from bot.manager.table import removing
from bot.manager.table.stopwatches import Stopwatches
from bot.manager.timers import Timers
from bot.models.denials import Denial
from bot.models.people import Request
from bot.settings import Settings
from bot.store import applications, players, purses, puzzles, servers
from bot.store.erasing import carrying, purging, reasons, tombstones
from bot.store.erasing.reasons import Search
from bot.store.file import Connection, DatabaseTrouble
from bot.store.moderation import bans
from bot.store.night import nights
from bot.store.table import games
from bot.store.table.games import Game

log = logging.getLogger(__name__)

GRACE_SECONDS = 30 * 24 * 3600
RETRY_SECONDS = 10


class Housekeeping:
    def __init__(
        self, manager: Manager, settings: Settings, has_bot: Callable[[int], bool]
    ) -> None:
        self._manager = manager
        self._database = manager.database
        self._settings = settings
        self._has_bot = has_bot  # a server in an outage still has
        self._timers = Timers(manager.now)
        self._shards: set[int] = set()  # those that have told us their servers
        self._tidying = asyncio.Lock()
        self._closing = False

    async def forget(self, request: Request) -> None:
        search = await self._database.read(reasons.begin, request.server, request.person)
        while not search.finished:
            search = await self._database.read(reasons.search, search)
        await self._manager.act(request.server, _forget, request, search)
        await self._scrub()
        await self.watch_expiries()

    async def forget_again(self) -> None:
        """Forget, and ban, those whom a restore has brought back. Call it before connecting."""
        if await self._database.read(carrying.is_waiting):
            now, steady = self._manager.now(), self._manager.clock.steady()
            await self._database.write(_ban_carried, now, steady)
            if count := await self._database.write(_forget_carried, now, steady):
                log.info(
                    "People who had been forgotten since the backup, and are again: %d.", count
                )
            await self._scrub()

    async def logged_in(self, application: int) -> None:
        """Record whose token the bot runs with. Only its servers can count as having left."""
        if await self._database.read(applications.current) != application:
            await self._database.write(applications.make_current, application)

    async def shard_ready(self, shard: int) -> None:
        """Notice what happened while the bot was down, and finish what a restart cut short."""
        self._shards.add(shard)
        await self._tidy()
        with suppress(DatabaseTrouble):
            await self._tell_of_unvisited(shard)

    async def removed_from(self, server: int) -> None:
        self._manager.pauses.pause(server)
        with suppress(DatabaseTrouble):  # they wait, as those do that were removed while down
            await self._database.write(servers.mark_present, server)  # as it was, until now
            for game in await self._database.read(lambda db: list(games.running(db, server))):
                await self._manager.lose(server, game.channel)
            for night in await self._database.read(nights.live, server):
                await self._manager.lose(server, night.channel)
        await self._tidy()

    async def used_in(self, server: int) -> None:
        """Put off a server's purge, since one can keep using the commands without the bot."""
        if not self._has_bot(server):
            with suppress(DatabaseTrouble):  # the command's own answer reports it
                await self._database.write(servers.put_off_removal, server, self._manager.now())

    async def watch_expiries(self) -> None:
        """Set a timer for the next tombstone to go, and one for the next ban to end."""
        for kept in (tombstones, bans):
            if (due := await self._database.read(kept.next_expiry)) is not None:
                self._timers.set(kept.__name__, due, self._tidy)

    async def close(self) -> None:
        self._closing = True
        await self._timers.close(RETRY_SECONDS)
        async with self._tidying:
            pass

    async def _tidy(self) -> None:
        """Do all that is due, from the database and the gateway alone, and set the timer."""
        async with self._tidying:
            if self._closing:
                return
            try:
                await self._review_servers()
                await self._database.write(tombstones.expire, self._manager.now())
                await self._database.write(bans.expire, self._manager.now())
                await self.watch_expiries()
                for server in await self._database.read(purging.under_way):
                    await self._purge(server)
            except DatabaseTrouble as trouble:
                log.error("Housekeeping must wait: %s", trouble)
                self._timers.set_in("retry", RETRY_SECONDS, self._tidy)
            else:
                await self._scrub()

    async def _review_servers(self) -> None:
        if not self._shards:
            return
        now = self._manager.now()
        unvisited = await self._database.read(applications.unvisited)
        marked = erased = 0
        for server, removed_at in (await self._database.read(servers.removals)).items():
            if self._settings.shard_of(server) not in self._shards:
                continue
            if self._has_bot(server):
                if removed_at is not None or server in unvisited:
                    await self._database.write(servers.mark_present, server)
            elif server in unvisited:
                continue
            elif removed_at is None:
                await self._database.write(servers.mark_removed, server, now)
                self._timers.set(server, now + GRACE_SECONDS, self._tidy)
                marked += 1
            elif now < removed_at + GRACE_SECONDS:
                self._timers.set(server, removed_at + GRACE_SECONDS, self._tidy)
            elif await self._database.write(_begin_purge, server, removed_at):
                erased += 1
            else:
                self._timers.set(server, now + RETRY_SECONDS, self._tidy)
        if marked:
            log.warning(
                "Servers that have removed the bot: %d. Their records will be erased on %s, "
                "unless it is invited back.",
                marked,
                datetime.fromtimestamp(now + GRACE_SECONDS, UTC).date(),
            )
        if erased:
            log.warning("Erasing the servers that removed the bot 30 days ago: %d.", erased)

    async def _tell_of_unvisited(self, shard: int) -> None:
        known = await self._database.read(servers.every)
        unvisited = await self._database.read(applications.unvisited)
        if count := sum(self._settings.shard_of(server) == shard for server in unvisited):
            log.warning(
                "shard=%d: this application has not been in %d of the database's %d servers, so "
                "DISCORD_TOKEN may be another bot's. Their records are kept.",
                shard,
                count,
                len(known),
            )

    async def _purge(self, server: int) -> None:
        while not self._closing:
            if not await self._database.write(purging.delete_slice, server):
                log.info("server=%d: purged, 30 days after it removed the bot", server)
                return

    async def _scrub(self) -> None:
        """A busy bot may never pause for long enough to empty the WAL by itself."""
        if not await self._database.scrub():
            self._timers.set_in("scrub", RETRY_SECONDS, self._scrub)


def require_free(db: Connection, request: Request) -> None:
    """Refuse to forget someone who is in a bet, a game or a night."""
    if held := purses.holdings(db, request.server, request.person.user).rail:
        raise Refused(Denial.STAKE_HELD, channel=min(held))
    player = players.find(db, request.server, request.person.user)
    for game, seat in _seats(db, request.server, player):
        if not seat.gone:
            why = Denial.STILL_LEAVING if seat.parting else Denial.STILL_SEATED
            raise Refused(why, channel=game.channel)
    if night := night_decisions.entered_in(db, request.server, request.person.user):
        raise Refused(Objection.STILL_ENTERED, channel=night.channel)


def _seats(db: Connection, server: int, player: PlayerId | None) -> list[tuple[Game, Seat]]:
    running = games.readable(db, server)
    return [(game, seat) for game in running for seat in game.table.seats if seat.player == player]


def _forget(tx: Transaction, request: Request, search: Search) -> None:
    db = tx.db
    reasons.erase(db, search)
    if players.find(db, request.server, request.person.user) == search.player:  # not twice
        require_free(db, request)
        _blank(tx, search.player, request.person.user, tx.now)


def _blank(tx: Transaction, player: PlayerId, user: int, asked_at: float) -> None:
    left = [game.table.game for game, _ in _seats(tx.db, tx.server, player)]
    tombstones.leave(tx.db, tx.server, player, left, asked_at)
    night_decisions.forget(tx, player)
    lists.leave(tx, user)
    puzzle_sharing.forget(tx, player)
    puzzles.erase(tx.db, player)
    players.blank(tx.db, tx.server, player)
    _decline_rematches(tx, player)


def _forget_carried(db: Connection, now: float, steady: float) -> int:
    """Not through the manager, which would show it at once. Each server's resume will."""
    count = 0
    for carried in carrying.take(db):
        if carried.player and not servers.is_purging(db, carried.server):
            for player, person in players.people(db, [carried.player]).items():
                tx = Transaction(db, carried.server, now, steady, Stopwatches(), Randomness())
                _set_free(tx, player)
                reasons.erase(db, reasons.begin(db, tx.server, person))
                _blank(tx, player, person.user, carried.forgotten_at)
                count += 1
    return count


def _ban_carried(db: Connection, now: float, steady: float) -> None:
    changed = carrying.take_bans(db)
    bans.expire(db, now)
    for server in changed:
        tx = Transaction(db, server, now, steady, Stopwatches(), Randomness())
        everyone = players.of_server(db, server)
        for player in sorted({*everyone} - {*bans.not_banned(db, server, everyone)}):
            _set_free(tx, player)
            _decline_rematches(tx, player)


def _set_free(tx: Transaction, player: PlayerId) -> None:
    """End the part in any night, table or rail that a restore has given someone back."""
    night_decisions.withdraw_from_all(tx, player)
    for game in list(games.readable(tx.db, tx.server)):
        removing.remove(tx, game.channel, player)


def _decline_rematches(tx: Transaction, player: PlayerId) -> None:
    for game in list(games.readable(tx.db, tx.server)):
        if player in still_to_come(game.table):
            current = tx.running(game.channel)
            tx.enact(current, play(current.table, player, Leave(), tx.world(current.time)))


def _begin_purge(db: Connection, server: int, removed_at: float) -> bool:
    """Begin a server's purge, unless it has been used or taken the bot back since we looked."""
    if untouched := servers.removed_at(db, server) == removed_at:
        purging.begin(db, server)
    return untouched
