"""Nights on the bare manager, and on simcord."""

import time
from collections import Counter
from dataclasses import replace
from itertools import count

from bot.game import moves
from bot.game.night.heats import yet_to_come
from bot.game.night.state import Plan
from bot.game.night.waits import seconds_to_wait
from bot.i18n.catalogues import language
from bot.manager.moderation import night_rulings
from bot.manager.night import decisions as night_decisions
from bot.manager.night import reports
from bot.manager.table import contexts
from bot.models.jobs import MoveRole, OpenThread
from bot.models.night_messages import Bracket, Card, NightSpec
from bot.store import jobs, outbox, players
from bot.store.night import nights
from tests.rig.manager import CHANNEL, SERVER, export, sensible_move
from tests.rig.simulator import controls_of, text_of

_MESSAGES = count(time.time_ns())  # a thread takes its message's id, and must be a new channel


def assert_sound(record):
    """What holds of every night in an export, however it went."""
    still_in = record["entrants"]
    for stage in record["stages"]:
        seated = Counter(player for heat in stage for player in heat["players"])
        assert set(seated.values()) == {1}
        assert seated.keys() <= set(still_in)
        assert all(set(heat["through"]) <= set(heat["players"]) for heat in stage)
        still_in = [player for heat in stage for player in heat["through"]]
    assert (record["state"] == "over") == (record["champion"] in still_in)


def _do(tx, job):
    report = {OpenThread: reports.thread_opened, MoveRole: reports.role_moved}.get(type(job.task))
    if jobs.remove(tx.db, job) and report:
        report(tx, job.task)


class NightRig:
    """Runs a `ManagerRig`'s night, with its messages and jobs done at once, and no waits."""

    def __init__(self, rig, channel=CHANNEL):
        self.rig, self.channel = rig, channel

    async def night(self):
        return await self.rig.database.read(nights.latest, SERVER, self.channel)

    async def users(self, wanted):
        people = await self.rig.database.read(players.people, wanted)
        return [people[player].user for player in wanted]

    async def ask(self, user, decide, *args):
        return await self.rig.act(decide, self.rig.request(user, self.channel), *args)

    async def open(self, users, begin=True, **plan):
        await self.ask(99, night_decisions.open_night, Plan(0, **plan))
        for user in users:
            await self.ask(user, night_decisions.join)
        if begin:
            await self.ask(99, night_rulings.begin)
            await self.deliver()

    async def deliver(self):
        """Show the night's messages and do its jobs. Return all but its card and bracket."""
        read, act, done = self.rig.database.read, self.rig.act, []
        while True:
            pending = await read(outbox.pending, SERVER)
            here = (row for row in pending if row.channel == self.channel)
            rows = [row for row in here if isinstance(row.spec, NightSpec)]
            for row in rows:
                await act(reports.shown, replace(row, message=next(_MESSAGES)))
                done += [] if isinstance(row.spec, Card | Bracket) else [row.spec]
            waiting = await read(lambda db: list(jobs.of_server(db, SERVER)))
            for job in waiting:
                await act(_do, job)
                done.append(job.task)
            if not (rows or waiting):
                return done

    async def end_wait(self):
        night = await self.night()
        await self.rig.act(night_decisions.end_wait, night.number, night.wait_id)

    async def step(self):
        """Move everything on a little. False once the night is over."""
        await self.deliver()
        night = await self.night()
        if seconds_to_wait(night):
            await self.end_wait()
        for heat in night.heats:
            if not heat.result:
                await self.rig.play_on(heat.channel)
        return night.is_live

    async def play_out(self):
        for _ in range(2000):
            if not await self.step():
                return await self.night()
        raise AssertionError("The night did not end")


class SimulatedNight:
    """A `Simulator`'s night, through the real cogs."""

    def __init__(self, sim, size, name="Guest {}"):
        self.sim, self.env, self.channel = sim, sim.env, sim.channel
        self.guests = [sim.person(name.format(n)) for n in range(size)]

    @property
    def records(self):
        return export(self.sim.path)["nights"]

    @property
    def record(self):
        return self.records[-1]

    @property
    def card(self):
        return self.titled("🌙 Hazard night 1")[-1]

    @property
    def bracket(self):
        return self.titled("🌙 Hazard night 1: the bracket")[-1]

    def titled(self, title):
        return [m for m in self.sim.public if m.embeds and m.embeds[0].title == title]

    def room(self, channel):
        return next(c for c in (self.channel, *self.channel.threads) if c.id == int(channel))

    def screen(self, channel):
        shown = (m for m in self.room(channel).history() if not m.flags.ephemeral)
        return "\n".join(map(text_of, shown))

    async def open(self, opener=None, begin=True, **options):
        await self.sim.slash(opener or self.sim.mod, "hazard-night open", **options)
        await self.join()
        if begin:
            await self.sim.slash(self.sim.mod, "hazard-night begin")

    async def join(self):
        for guest in self.guests:
            await self.sim.slash(guest, "hazard-night join")

    async def context(self, channel):
        return await self.sim.bot.database.read(contexts.running, int(channel))

    async def gather(self, channel):
        """Everyone presses Here."""
        context, history = await self.context(channel), self.room(channel).history()
        here = language(context.table.options.language).say("Here")
        for player in yet_to_come(context.table):
            [call] = (message for message in history if here in controls_of(message))
            await self.sim.people[context.people[player].user].click(call, label=here)

    async def play(self, channel, until=lambda table: False):
        """To the end of its game. Bets are as large as they can be, so that few stacks tie."""
        room = self.room(channel)
        if (await self.context(channel)).table.round is None:
            await self.gather(channel)
        while (context := await self.context(channel)) and not until(context.table):
            match sensible_move(context, self.sim.dice.random):
                case user, moves.CallMain():
                    await self.sim.people[user].slash(room, "main", number=7)
                case user, moves.PlaceBet():
                    await self.sim.people[user].slash(room, "bet", amount="max")
                case user, moves.Roll():
                    await self.sim.people[user].slash(room, "roll", until_settled=True)
                case _:  # side bets are open
                    await self.env.advance_time(8)

    async def play_stage(self):
        for heat in self.record["stages"][-1]:
            if await self.context(heat["channel"]):
                await self.play(heat["channel"])
