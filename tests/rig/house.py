"""The manager on a real database, with a clock that the test moves and no Discord."""

import io
import json
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

from bot.export.json_export import write_json
from bot.game import moves
from bot.game.clocks import due_at
from bot.game.computers import choose, computers_to_move
from bot.game.position import awaited, variant_of
from bot.manager import Manager, decisions, scenes
from bot.moderation import voiding
from bot.people import Person, Request
from bot.store import audit, file, purses, rounds, servers
from bot.store.database import Database
from tests.rig.dice import LoadedDice

SERVER, CHANNEL, MODERATOR = 1, 100, 99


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
    """People are Discord ids here. No server is resumed, so timers wait for `tick`."""

    def __init__(self, path, seed=0, first_interaction=1):
        self.path, self.dice = path, LoadedDice(seed)
        self.time = datetime(2026, 1, 1, 12, tzinfo=UTC)
        self.interactions = count(first_interaction)
        self.names = {}
        self.shown = {}

    async def open(self):
        self.database = Database(self.path)
        await self.database.open()
        self.manager = Manager(self.database, self.show, lambda: self.time, 1, self.dice.fortune)

    async def close(self):
        await self.manager.close()
        await self.database.close()

    async def restart(self):
        await self.close()
        await self.open()
        for server in await self.database.read(servers.every):
            await self.manager.resume(server)
            self.manager.pause(server)

    async def show(self, scene):
        self.shown[scene.channel] = scene
        return scene.screen.version

    def request(self, user, channel=CHANNEL, server=SERVER):
        person = Person(user, self.names.get(user, f"player {user}"))
        return Request(next(self.interactions), server, channel, person)

    async def start(self, host, *others, channel=CHANNEL, computers=0, begin=True, **options):
        await self.manager.start(self.request(host, channel), options, computers)
        for user in others:
            await self.move(user, moves.Join(), channel)
        if begin:
            self.dice.favour_first_seat(1 + len(others) + computers)
            await self.move(host, moves.Begin(), channel)

    async def move(self, user, move, channel=CHANNEL):
        await self.manager.submit(self.request(user, channel), move)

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
        await self.manager.act(SERVER, channel, decisions.tick)

    async def run_out_clock(self, channel=CHANNEL):
        scene = await self.scene(channel)
        if not computers_to_move(scene.table):
            self.time = max(self.time, datetime.fromtimestamp(due_at(scene.table) + 0.001, UTC))
        await self.tick(channel)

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
        plan = partial(voiding.preview, request=request, number=number, user=user, reason=reason)
        return channel, await self.manager.act(SERVER, channel, plan)

    async def confirm(self, channel, preview):
        confirm = partial(
            voiding.confirm, request=self.request(MODERATOR, channel), preview=preview.id
        )
        return (await self.manager.act(SERVER, channel, confirm)).entry

    async def void(self, number, user=None, reason="cocked dice"):
        return await self.confirm(*await self.preview(number, user, reason))

    async def holdings(self, *users):
        """Each person's purse, and the sum of their stacks."""
        held = [await self.database.read(purses.holdings, SERVER, user) for user in users]
        return [(each.purse, sum(each.stacks.values())) for each in held]

    def pass_time(self, **how_long):
        self.time += timedelta(**how_long)


def sensible_move(scene, random):
    """A person and what they might do now, or None if the table waits only for computers."""
    table = scene.table
    if table.round is None:
        short = variant_of(table).seats_short(table.seated)
        return scene.people[table.host].user, moves.FillSeats() if short else moves.Begin()
    for player in awaited(table):
        if player in scene.people:
            return scene.people[player].user, choose(table, player, random)
    return None
