"""Nights on the bare manager, and on simcord."""

from collections import Counter

from bot.drawing.catalogues import language
from bot.errands import Draw, MoveRole, OpenThread, PostHeat
from bot.game import moves
from bot.game.fixtures import yet_to_come
from bot.manager import errand_reports, night_decisions, scenes
from bot.moderation import night_rulings
from bot.night.night import Plan
from bot.night.waits import seconds_to_wait
from bot.store import nights, owed, players
from tests.rig.house import CHANNEL, SERVER, export, sensible_move
from tests.rig.tavern import controls_of, text_of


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


class Marshal:
    """Runs a `House`'s night, with every errand done at once and every wait cut short."""

    def __init__(self, house, channel=CHANNEL):
        self.house, self.channel = house, channel

    async def night(self):
        return await self.house.database.read(nights.latest, SERVER, self.channel)

    async def users(self, wanted):
        people = await self.house.database.read(players.people, wanted)
        return [people[player].user for player in wanted]

    async def ask(self, user, decide, *args):
        return await self.house.act(decide, self.house.request(user, self.channel), *args)

    async def open(self, users, begin=True, **plan):
        await self.ask(99, night_decisions.open_night, Plan(0, **plan))
        for user in users:
            await self.ask(user, night_decisions.join)
        if begin:
            await self.ask(99, night_rulings.begin)
            await self.run_errands()

    async def run_errands(self):
        """Returns them."""
        done = []
        while errands := await self.house.database.read(owed.of_channel, SERVER, self.channel):
            errand, task, act = errands[0], errands[0].task, self.house.act
            if isinstance(task, PostHeat):
                await act(errand_reports.heat_posted, errand, task, 10**6 + errand.id)
            elif isinstance(task, OpenThread):
                await act(errand_reports.thread_opened, errand, task)
            elif isinstance(task, MoveRole):
                await act(errand_reports.role_moved, errand, task)
            else:
                await act(errand_reports.done, errand)
            done += [] if isinstance(task, Draw) else [task]
        return done

    async def end_wait(self):
        night = await self.night()
        await self.house.act(night_decisions.end_wait, night.number, night.cue)

    async def step(self):
        """Move everything on a little. False once the night is over."""
        await self.run_errands()
        night = await self.night()
        if seconds_to_wait(night):
            await self.end_wait()
        for heat in night.heats:
            if not heat.result:
                await self.house.play_on(heat.channel)
        return night.is_live

    async def play_out(self):
        for _ in range(2000):
            if not await self.step():
                return await self.night()
        raise AssertionError("The night did not end")


class Gala:
    """A `Tavern`'s night, through the real cogs."""

    def __init__(self, tavern, size, name="Guest {}"):
        self.tavern, self.env, self.channel = tavern, tavern.env, tavern.channel
        self.guests = [tavern.person(name.format(n)) for n in range(size)]

    @property
    def records(self):
        return export(self.tavern.path)["nights"]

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
        return [m for m in self.tavern.public if m.embeds and m.embeds[0].title == title]

    def room(self, channel):
        return next(c for c in (self.channel, *self.channel.threads) if c.id == int(channel))

    def screen(self, channel):
        shown = (m for m in self.room(channel).history() if not m.flags.ephemeral)
        return "\n".join(map(text_of, shown))

    async def open(self, opener=None, begin=True, **options):
        await self.tavern.slash(opener or self.tavern.mod, "hazard-night open", **options)
        await self.join()
        if begin:
            await self.tavern.slash(self.tavern.mod, "hazard-night begin")

    async def join(self):
        for guest in self.guests:
            await self.tavern.slash(guest, "hazard-night join")

    async def scene(self, channel):
        return await self.tavern.bot.database.read(scenes.running, int(channel))

    async def gather(self, channel):
        """Everyone presses Here."""
        scene, history = await self.scene(channel), self.room(channel).history()
        here = language(scene.table.options.language).say("Here")
        for player in yet_to_come(scene.table):
            [call] = (message for message in history if here in controls_of(message))
            await self.tavern.people[scene.people[player].user].click(call, label=here)

    async def play(self, channel):
        """To the end of its game. Bets are as large as they can be, so that few stacks tie."""
        room = self.room(channel)
        if (await self.scene(channel)).table.round is None:
            await self.gather(channel)
        while scene := await self.scene(channel):
            match sensible_move(scene, self.tavern.dice.random):
                case user, moves.CallMain():
                    await self.tavern.people[user].slash(room, "main", number=7)
                case user, moves.PlaceBet():
                    await self.tavern.people[user].slash(room, "bet", amount="max")
                case user, moves.Roll():
                    await self.tavern.people[user].slash(room, "roll", until_settled=True)
                case _:  # side bets are open
                    await self.env.advance_time(8)

    async def play_stage(self):
        for heat in self.record["stages"][-1]:
            if await self.scene(heat["channel"]):
                await self.play(heat["channel"])
