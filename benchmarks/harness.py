"""The real manager, store and drawing, with everything but the wire to Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random
from time import perf_counter, time
from typing import Any

from discord import Intents, Permissions
from discord.utils import time_snowflake, utcnow

from bot.connection.client import Client
from bot.drawing.dice import EMOJI_NAMES
from bot.drawing.message import Message
from bot.game import moves
from bot.game.computers import choose
from bot.game.table.position import awaited
from bot.manager import Changes, Clock, Manager, Randomness
from bot.manager.table import decisions, opening
from bot.manager.table.contexts import TableContext
from bot.models.people import Person, Request
from bot.sending.api import Api
from bot.sending.owners import TableOwner
from bot.sending.reconciler import Reconcilers
from bot.store.database import Database

SERVER = 1
FACES = {face: f"<:{name}:{10**18}>" for face, name in EMOJI_NAMES.items()}


class _OfflineApi(Api):
    """All that the real one does before it calls discord.py, with no limit on its calls."""

    def __init__(self) -> None:
        super().__init__(Client(intents=Intents.none(), share_of_token=10**6))

    async def post(self, channel: int, message: Message, nonce: str) -> int:
        message.to_send()
        return 1

    async def edit(self, channel: int, old: int, message: Message) -> None:
        message.to_edit()

    async def delete(self, channel: int, old: int) -> None:
        pass

    def _cached_permissions(self, server: int, channel: int) -> Permissions:
        return Permissions.text()


class Harness:
    """Tables of four people on the default rules, who always make a sensible move."""

    def __init__(self, database: Database, players: int) -> None:
        self.database, self.players, self.random = database, players, Random(1)
        self.seats = 4
        self.options: dict[str, Any] = {"stack": 100}
        secrets = Random(2)
        randomness = Randomness(lambda: secrets.randbytes(32).hex(), random=self.random)
        # The tables' time stands still: timers are set as usual, but a slow run times nobody out.
        self.manager = Manager(database, Clock(wall=time, steady=lambda: 0), 60, randomness)
        self.reconcilers = Reconcilers(
            _OfflineApi(), database, {"table": TableOwner(self.manager, FACES)}
        )
        self.manager.on_commit = self._send
        self.finished = 0
        self._contexts: dict[int, TableContext] = {}
        self._interactions = count(time_snowflake(utcnow()))

    async def step(self, channel: int) -> float:
        """The next move at this table, or a new table once its game is over. Seconds taken."""
        if context := self._contexts.pop(channel, None):
            user, move = self._choose(context)
            began = perf_counter()
            await self.manager.act(SERVER, decisions.move, self._request(user, channel), move)
        else:
            host = self._request(1 + self.random.randrange(self.players), channel)
            began = perf_counter()
            await self.manager.act(SERVER, opening.start, host, self.options, 0)
        await self.reconcilers.idle(channel)
        seconds = perf_counter() - began
        if context := self.manager.running.get(channel):
            self._contexts[channel] = context
        else:
            self.finished += 1
        return seconds

    async def warm_up(self, channel: int, most: int) -> None:
        for _ in range(self.random.randint(1, most)):
            await self.step(channel)

    def forget(self, channel: int) -> None:
        """Drop the players' own view of a table, which is no part of the bot's memory."""
        del self._contexts[channel]

    def _send(self, changes: Changes) -> None:
        for row in changes.rows:
            self.reconcilers.want(row)

    def _choose(self, context: TableContext) -> tuple[int, moves.Move]:
        table = context.table
        if table.round:
            player = awaited(table)[0]
            return context.people[player].user, choose(table, player, self.random)
        if len(table.seats) < self.seats:
            return context.people[table.seats[-1].player].user % self.players + 1, moves.Join()
        return context.people[table.host].user, moves.Begin()

    def _request(self, user: int, channel: int) -> Request:
        return Request(next(self._interactions), SERVER, channel, Person(user, f"player {user}"))


@asynccontextmanager
async def open_harness(
    path: Path, players: int, kind: type[Database] = Database
) -> AsyncIterator[Harness]:
    harness = Harness(kind(path), players)
    await harness.database.open()
    try:
        yield harness
    finally:
        await harness.manager.close()
        await harness.reconcilers.close()
        await harness.database.close()
