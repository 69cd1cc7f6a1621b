"""Friends in one channel. They know the commands and the ids of controls, but no wording."""

import asyncio
from contextlib import suppress

from tests.rig.stand_in.clock import real
from tests.rig.stand_in.world import Person

NAMES = ("ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal")
TURNS = ("begin", "main", "bet", "roll")  # the controls by which a game goes on
NO_BET = (["0"], ["same"])  # ends of ids that may stake nothing


class Party:
    patience = 20  # seconds, for any one thing
    glance = 0.25  # seconds between looks, when no call touches the channel

    def __init__(self, discord, database, size=2, channel=None):
        self.discord, self.channel, self._database = discord, channel or discord.channel, database
        self.people = [Person(name) for name in NAMES[:size]]
        self.host, self.game = self.people[0], None

    @property
    def position(self):
        return self._database.position(self.game)

    @property
    def awaited(self):
        ids = self.position.awaited
        return [person for person in self.people if person.id in ids]

    @property
    def live_tables(self):
        return [
            message for message in self.channel.public if message.controls("join", "more", *TURNS)
        ]

    def control(self, *actions):
        """The newest control on screen for this very turn, with its message; or None."""
        game, turn = str(self.game), str(self.position.turn)
        for message in reversed(self.channel.messages.values()):
            for custom_id in message.controls(*actions):
                parts = custom_id.split(":")[2:]
                if parts[:2] in ([game], [game, turn]) and parts[2:] not in NO_BET:
                    return message, custom_id
        return None

    async def shown(self, *actions):
        """Wait for this turn's controls, and return their message."""
        return (await self.until(lambda: self.control(*actions or TURNS)))[0]

    async def answered(self, interaction):
        await self.until(lambda: interaction.response)
        return interaction

    async def type(self, person, words, **options):
        return await self.answered(await self.discord.slash(person, self.channel, words, **options))

    async def tap(self, person, action):
        control = await self.until(lambda: self.control(action))
        return await self.answered(await self.discord.click(person, *control))

    async def set_up(self, **settings):
        await self.type(self.channel.server.owner, "hazard-setup set", **settings)

    async def open(self, **options):
        """Open a lobby, and seat everyone."""
        before = self._database.latest_game(self.channel)
        await self.type(self.host, "hazard start", **options)
        await self.until(lambda: self._database.latest_game(self.channel) != before)
        self.game = self._database.latest_game(self.channel)
        for person in self.people[1:]:
            await self.tap(person, "join")
        await self.until(lambda: len(self.position.misses) == len(self.people))

    async def begin(self, **options):
        await self.open(**options)
        await self.tap(self.host, "begin")
        await self.until(lambda: self.position.phase != "lobby")

    def next_move(self):
        """Who may move, and by which action; or None while no person is awaited."""
        position = self.position
        if position.phase == "lobby":
            return self.host, "begin"
        for person in self.people:
            if person.id in position.awaited and person.id != position.caster:
                return person, "bet"
            if person.id in position.awaited:
                return person, "main" if position.phase == "calling" else "roll"
        return None

    async def move(self, typed=False):
        """Make the next move that is a person's, unless the game ends first."""
        await self.until(lambda: self.next_move() or self.position.ending)
        if not (move := self.next_move()):
            return None
        (person, action), before = move, self.position
        if typed:
            await self.shown(action)
            options = {"main": {"number": 7}, "bet": {"amount": "min"}}.get(action, {})
            words = "hazard begin" if action == "begin" else action
            interaction = await self.type(person, words, **options)
        else:
            interaction = await self.tap(person, action)
        await self.until(lambda: self.position != before)
        return interaction

    async def open_betting(self, **options):
        """Begin, and call a main. Return those who may bet."""
        await self.begin(**options)
        await self.move()
        await self.shown("bet")
        await self.discord.quiet()
        return self.awaited

    async def play_out(self, typed=False):
        while await self.move(typed):
            pass

    async def until(self, look):
        """Wait for `look()` to find something. A crowd can do this, as it seldom has to look."""
        async with asyncio.timeout(self.patience and real(self.patience)):
            while not (found := look()):
                self.channel.touched.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(self.glance):
                        await self.channel.touched.wait()
        return found
