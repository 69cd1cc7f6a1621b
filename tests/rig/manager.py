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
from bot.game.computers import choose, computers_due, computers_to_move
from bot.game.night.heats import yet_to_come
from bot.game.table.clocks import due_at
from bot.game.table.position import awaited, variant_of
from bot.manager import Clock, Manager
from bot.manager.moderation import voiding
from bot.manager.table import contexts, decisions, opening
from bot.models.people import Person, Request
from bot.models.table_messages import TableSpec
from bot.store import audit, file, outbox, purses, servers
from bot.store.database import Database
from bot.store.table import channels, rounds
from tests.rig.dice import LoadedDice
from tests.rig.new_database import create_if_missing
from tests.rig.rules import with_free_bets

SERVER, CHANNEL, MODERATOR = 1, 100, 99
PAUSE = 1


def problems(path):
    with file.reading(path) as db:
        return list(audit.problems(db))


def export(path):
    with file.reading(path) as db:
        return export_from(db)


def export_from(db):
    out = io.BytesIO()
    write_json(db, servers.every(db), out)
    return json.loads(out.getvalue())


@asynccontextmanager
async def open_manager(path, **options):
    rig = ManagerRig(path, **options)
    await rig.open()
    try:
        yield rig
    finally:
        await rig.close()
    assert problems(path) == []


class ManagerRig:
    """People are Discord ids here. Every change is shown at once, and timers wait for `tick`."""

    def __init__(self, path, seed=0, first_interaction=1):
        self.path, self.dice = path, LoadedDice(seed)
        self.time, self.elapsed = datetime(2026, 1, 1, 12, tzinfo=UTC), 0
        self.interactions = count(first_interaction)
        self.names = {}
        self.shown = {}
        self._noting = set()

    async def open(self):
        create_if_missing(self.path)
        self.database = Database(self.path)
        await self.database.open()
        clock = Clock(wall=lambda: self.time.timestamp(), steady=lambda: self.elapsed)
        self.manager = Manager(self.database, clock, PAUSE, self.dice.randomness)
        self.manager.on_commit = self.on_commit
        await self.manager.timers.close(patience=0)

    async def close(self):
        await asyncio.gather(*self._noting)
        await self.manager.close()
        await self.database.close()

    async def restart(self):
        await self.close()
        await self.open()
        for server in await self.database.read(servers.every):
            await self.manager.pauses.resume(server)

    def on_commit(self, changes):
        for context in changes.tables:
            self.show(context)
        for row in changes.rows:
            if row.spec is None:
                self._note(outbox.remove, row)
            elif isinstance(row.spec, TableSpec) and row.spec.is_final:
                self._note(channels.settle, row, row.message or 1 + row.spec.number)
            elif isinstance(row.spec, TableSpec) and not row.message:
                self._note(outbox.note_message, replace(row, message=1 + row.spec.number))

    def show(self, context):
        self.shown[context.channel] = context
        self.manager.start_clock(context.channel, context.messages.version)

    def _note(self, *write):
        self._noting.add(task := asyncio.create_task(self.database.note(*write)))
        task.add_done_callback(self._noting.discard)

    def _restart_clock(self, context):
        self.manager.stop_clock(context.server, context.channel)
        self.manager.start_clock(context.channel, context.messages.version)

    async def act(self, decide, *args, server=SERVER, **kwargs):
        return await self.manager.act(server, decide, *args, **kwargs)

    def request(self, user, channel=CHANNEL, server=SERVER):
        person = Person(user, self.names.get(user, f"player {user}"))
        return Request(next(self.interactions), server, channel, person, call_list=channel)

    async def start(self, host, *others, channel=CHANNEL, computers=0, begin=True, **options):
        options = with_free_bets(1 + len(others) + computers if begin else 0, options)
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
        if totals and computers_to_move((await self.context(channel)).table):
            await self.tick(channel)
        self.dice.load(*totals)
        for _ in totals:
            await self.move(caster, moves.Roll(), channel)

    async def context(self, channel=CHANNEL):
        return await self.database.read(contexts.running, channel)

    async def tick(self, channel=CHANNEL):
        """Let time pass until the table's timer would fire. Other tables are not hurried by it."""
        context = await self.context(channel)
        if channel not in self.manager.running:  # as in a database that has just been opened
            await self.manager.pauses.resume(context.server)
            context = await self.context(channel)
        self._restart_clock(context)
        due = min(due_at(context.table), computers_due(context.table, PAUSE))
        before = self.elapsed
        self.elapsed += max(0, due - context.messages.clock) + 0.001
        try:
            await self.act(decisions.tick, channel, PAUSE)
        finally:
            self.elapsed = before
            if context := await self.context(channel):
                self._restart_clock(context)

    async def play_on(self, channel=CHANNEL):
        """One sensible move by whoever is awaited. False once there is no table."""
        context = await self.context(channel)
        if context is None:
            return False
        if sensible := sensible_move(context, self.dice.random):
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


def sensible_move(context, random):
    """A person and what they might do now, or None if the table waits only for computers."""
    table = context.table
    if table.round is None and table.heat_info:
        return context.people[yet_to_come(table)[0]].user, moves.Join()
    if table.round is None:
        short = variant_of(table).seats_short(table.seated)
        return context.people[table.host].user, moves.FillSeats() if short else moves.Begin()
    for player in awaited(table):
        if player in context.people:
            return context.people[player].user, choose(table, player, random)
    return None
