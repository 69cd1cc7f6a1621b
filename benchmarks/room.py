"""The real manager, store and drawing, with everything but the wire to Discord."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

from discord.utils import time_snowflake, utcnow

from bot.drawing import pages as draw
from bot.game import moves
from bot.game.computers import choose
from bot.game.position import awaited
from bot.manager import Fortune, Manager
from bot.manager.scenes import Scene
from bot.people import Person, Request
from bot.store.database import Database

SERVER = 1


class Room:
    """Tables of four people on the default rules, who always make a sensible move."""

    def __init__(self, database: Database, players: int) -> None:
        self.database, self.players, self.random = database, players, Random(1)
        self.seats = 4
        self.options: dict[str, Any] = {"stack": 100}
        secrets = Random(2)
        fortune = Fortune(lambda: secrets.randbytes(32).hex(), random=self.random)
        self.manager = Manager(database, self._show, utcnow, 1, fortune)
        self.finished = 0
        self._scenes: dict[int, Scene] = {}
        self._interactions = count(time_snowflake(utcnow()))

    async def step(self, channel: int) -> float:
        """The next move at this table, or a new table once its game is over. Seconds taken."""
        if scene := self._scenes.pop(channel, None):
            user, move = self._choose(scene)
            work: Awaitable[object] = self.manager.submit(self._request(user, channel), move)
        else:
            host = 1 + self.random.randrange(self.players)
            work = self.manager.start(self._request(host, channel), self.options, 0)
        began = perf_counter()
        await work
        return perf_counter() - began

    async def warm_up(self, channel: int, most: int) -> None:
        for _ in range(self.random.randint(1, most)):
            await self.step(channel)

    def forget(self, channel: int) -> None:
        """Drop the players' own view of a table, which is no part of the bot's memory."""
        del self._scenes[channel]

    def _choose(self, scene: Scene) -> tuple[int, moves.Move]:
        table = scene.table
        if table.round:
            player = awaited(table)[0]
            return scene.people[player].user, choose(table, player, self.random)
        if len(table.seats) < self.seats:
            return scene.people[table.seats[-1].player].user % self.players + 1, moves.Join()
        return scene.people[table.host].user, moves.Begin()

    def _request(self, user: int, channel: int) -> Request:
        return Request(next(self._interactions), SERVER, channel, Person(user, f"player {user}"))

    async def _show(self, scene: Scene) -> int:
        """All that the real `show` does before it calls discord.py."""
        (await draw.live(scene, pictures=True)).to_send()
        if scene.screen.pending and scene.screen.message:
            draw.retired(scene, pictures=True).to_edit()
        if scene.table.is_over:
            self.finished += 1
        else:
            self._scenes[scene.channel] = scene
        return 1


@asynccontextmanager
async def open_room(
    path: Path, players: int, kind: type[Database] = Database
) -> AsyncIterator[Room]:
    room = Room(kind(path), players)
    await room.database.open()
    try:
        # The server is not resumed: timers are set as usual, but a slow run times nobody out.
        yield room
    finally:
        await room.manager.close()
        await room.database.close()
