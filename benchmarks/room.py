"""The real manager, store and drawing, with everything but the wire to Discord."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random
from time import perf_counter

from discord.utils import time_snowflake, utcnow

from bot.game import moves
from bot.game.computers import choose
from bot.game.position import awaited
from bot.manager import Fortune, Manager
from bot.store.database import Database
from bot.store.players import Person, Request
from bot.store.scenes import Scene
from bot.ui.draw import scene as draw
from bot.ui.message import Message

SERVER = 1
SEATS = 4


class Room:
    """Tables of four people on the default rules, who always make a sensible move."""

    def __init__(self, database: Database, players: int, rounds: int | None = None) -> None:
        self.database, self.players, self.random = database, players, Random(1)
        self.options = {"stack": 100} | ({"rounds": rounds} if rounds else {})
        secrets = Random(2)
        fortune = Fortune(lambda: secrets.randbytes(32).hex(), random=self.random)
        self.manager = Manager(database, self._show, utcnow, 1, fortune)
        self.finished = 0
        self.replied: dict[int, float] = {}
        self._next: dict[int, tuple[int, moves.Move]] = {}
        self._interactions = count(time_snowflake(utcnow()))

    async def step(self, channel: int) -> None:
        """The next move at this table, which opens a new one when the last game is over."""
        if channel in self._next:
            user, move = self._next.pop(channel)
            await self.manager.submit(self._request(user, channel), move)
        else:
            host = 1 + self.random.randrange(self.players)
            await self.manager.start(self._request(host, channel), self.options, 0)

    async def warm_up(self, channel: int, most: int) -> None:
        for _ in range(self.random.randint(1, most)):
            await self.step(channel)

    def _request(self, user: int, channel: int) -> Request:
        return Request(next(self._interactions), SERVER, channel, Person(user, f"player {user}"))

    async def _show(self, scene: Scene) -> int:
        _serialise(await draw.live(scene, pictures=True))
        if scene.screen.pending and scene.screen.message:
            _serialise(draw.retired(scene, pictures=True))
        self.replied[scene.channel] = perf_counter()
        table = scene.table
        if table.is_over:
            self.finished += 1
        elif table.round:
            player = awaited(table)[0]
            self._next[scene.channel] = (
                scene.people[player].user,
                choose(table, player, self.random),
            )
        elif len(table.seats) < SEATS:
            neighbour = scene.people[table.seats[-1].player].user % self.players + 1
            self._next[scene.channel] = neighbour, moves.Join()
        else:
            self._next[scene.channel] = scene.people[table.host].user, moves.Begin()
        return 1


def _serialise(message: Message) -> None:
    message.to_send()
    controls = message.view.to_components() if message.view else []
    json.dumps([message.content, [embed.to_dict() for embed in message.embeds], controls])


@asynccontextmanager
async def open_room(
    path: Path, players: int, rounds: int | None = None, kind: type[Database] = Database
) -> AsyncIterator[Room]:
    room = Room(kind(path), players, rounds)
    await room.database.open()
    try:
        await room.manager.resume(SERVER)
        yield room
    finally:
        await room.manager.close()
        await room.database.close()
