"""The manager on a real database, with a clock that the test moves and no Discord."""

import asyncio
import io
import json
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.export.json_export import write_json
from bot.game import moves
from bot.game.clocks import due_at
from bot.game.computers import choose, computers_due, computers_to_move
from bot.game.fixtures import yet_to_come
from bot.game.position import awaited, variant_of
from bot.manager import Clock, Manager, decisions, opening, scenes
from bot.moderation import voiding
from bot.outbox import Role
from bot.people import Person, Request
from bot.store import audit, file, outboxes, purses, rounds, servers
from bot.store.database import Database
from tests.rig.dice import LoadedDice

SERVER, CHANNEL, MODERATOR = 1, 100, 99
PAUSE = 1


def problems(path):
    with file.reading(path) as db:
        return list(audit.problems(db))


def export(path):
    out = io.BytesIO()
    with file.reading(path) as db:
        write_json(db, servers.every(db), out)
    return json.loads(out.getvalue())


@asynccontextmanager
async def open_house(path, **options):
    house = House(path, **options)
    await house.open()
    try:
        yield house
    finally:
        await house.close()
    assert problems(path) == []


class House:
    """People are Discord ids here. Every change is shown at once, and timers wait for `tick`."""

    def __init__(self, path, seed=0, first_interaction=1):
        self.path, self.dice = path, LoadedDice(seed)
        self.time, self.elapsed = datetime(2026, 1, 1, 12, tzinfo=UTC), 0
        self.interactions = count(first_interaction)
        self.names = {}
        self.shown = {}
        self._noting = set()

    async def open(self):
        self.database = Database(self.path)
        await self.database.open()
        clock = Clock(wall=lambda: self.time.timestamp(), steady=lambda: self.elapsed)
        self.manager = Manager(self.database, clock, PAUSE, self.dice.fortune)
        self.manager.on_change = self.show
        await self.manager.timers.close(patience=0)

    async def close(self):
        await asyncio.gather(*self._noting)
        await self.manager.close()
        await self.database.close()

    async def restart(self):
        await self.close()
        await self.open()
        for server in await self.database.read(servers.every):
            await self.manager.resume(server)

    def show(self, scene):
        self.shown[scene.channel] = scene
        self.manager.shown(scene)
        for page in scene.outbox.pages:
            if page.role is not Role.LIVE or not page.message:
                drawn = replace(page, message=1 + page.number)
                note = self.database.note(outboxes.note_drawn, scene.channel, drawn)
                self._noting.add(task := asyncio.create_task(note))
                task.add_done_callback(self._noting.discard)

    async def act(self, decide, *args, server=SERVER, **kwargs):
        return await self.manager.act(server, decide, *args, **kwargs)

    def request(self, user, channel=CHANNEL, server=SERVER):
        person = Person(user, self.names.get(user, f"player {user}"))
        return Request(next(self.interactions), server, channel, person)

    async def start(self, host, *others, channel=CHANNEL, computers=0, begin=True, **options):
        await self.act(opening.start, self.request(host, channel), options, computers)
        for user in others:
            await self.move(user, moves.Join(), channel)
        if begin:
            self.dice.favour_first_seat(1 + len(others) + computers)
            await self.move(host, moves.Begin(), channel)

    async def move(self, user, move, channel=CHANNEL):
        await self.act(decisions.move, self.request(user, channel), move)

    async def round(self, caster, stakes, *totals, channel=CHANNEL):
        await self.move(caster, moves.CallMain(7), channel)
        for user, amount in stakes.items():
            await self.move(user, moves.PlaceBet(amount), channel)
        if totals and computers_to_move((await self.scene(channel)).table):
            await self.tick(channel)
        self.dice.load(*totals)
        for _ in totals:
            await self.move(caster, moves.Roll(), channel)

    async def scene(self, channel=CHANNEL):
        return await self.database.read(scenes.running, channel)

    async def tick(self, channel=CHANNEL):
        """Let time pass until the table's timer would fire. Other tables are not hurried by it."""
        scene = await self.scene(channel)
        self.manager.not_shown(scene)
        self.manager.shown(scene)
        due = min(due_at(scene.table), computers_due(scene.table, PAUSE))
        before = self.elapsed
        self.elapsed += max(0, due - scene.outbox.clock) + 0.001
        try:
            await self.act(decisions.tick, channel, PAUSE)
        finally:
            self.elapsed = before
            if scene := await self.scene(channel):
                self.manager.not_shown(scene)
                self.manager.shown(scene)

    async def play_on(self, channel=CHANNEL):
        """One sensible move by whoever is awaited. False once there is no table."""
        scene = await self.scene(channel)
        if scene is None:
            return False
        if sensible := sensible_move(scene, self.dice.random):
            await self.move(*sensible, channel)
        else:
            await self.tick(channel)
        return True

    async def preview(self, number, user=None, reason="cocked dice"):
        channel = (await self.database.read(rounds.find, SERVER, number)).channel
        request = self.request(MODERATOR, channel)
        return channel, await self.act(voiding.preview, request, number, user, reason)

    async def confirm(self, channel, preview):
        return (await self.act(voiding.confirm, self.request(MODERATOR, channel), preview.id)).entry

    async def void(self, number, user=None, reason="cocked dice"):
        return await self.confirm(*await self.preview(number, user, reason))

    async def holdings(self, *users):
        """Each person's purse, and the sum of their stacks."""
        held = [await self.database.read(purses.holdings, SERVER, user) for user in users]
        return [(each.purse, sum(each.stacks.values())) for each in held]

    def pass_time(self, **how_long):
        self.time += timedelta(**how_long)
        self.elapsed += timedelta(**how_long).total_seconds()


def sensible_move(scene, random):
    """A person and what they might do now, or None if the table waits only for computers."""
    table = scene.table
    if table.round is None and table.fixture:
        return scene.people[yet_to_come(table)[0]].user, moves.Join()
    if table.round is None:
        short = variant_of(table).seats_short(table.seated)
        return scene.people[table.host].user, moves.FillSeats() if short else moves.Begin()
    for player in awaited(table):
        if player in scene.people:
            return scene.people[player].user, choose(table, player, random)
    return None
