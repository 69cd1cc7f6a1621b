"""Friends in one channel. They know the commands and the ids of controls, but no wording."""

from tests.rig.stand_in.server import until
from tests.rig.stand_in.world import Person

NAMES = ("ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal")
TURNS = ("begin", "main", "bet", "roll")  # the controls by which a game goes on


class Party:
    def __init__(self, discord, peek, size=2, channel=None):
        self.discord, self.channel, self._peek = discord, channel or discord.channel, peek
        self.people = [Person(name) for name in NAMES[:size]]
        self.host, self.game = self.people[0], None
        self.glance = 0.01  # seconds between looks at the channel

    @property
    def position(self):
        return self._peek.position(self.game)

    @property
    def awaited(self):
        ids = self.position.awaited
        return [person for person in self.people if person.id in ids]

    @property
    def live_tables(self):
        return [message for message in self.channel.public if message.controls(*TURNS)]

    def control(self, *actions):
        """The newest control on screen for this very turn, with its message; or None."""
        stamp = [str(self.game), str(self.position.turn)]
        for message in reversed(self.channel.messages.values()):
            for custom_id in message.controls(*actions):
                if custom_id.split(":")[2:4] == stamp:
                    return message, custom_id
        return None

    async def shown(self, *actions):
        """Wait for this turn's controls, and return their message."""
        return (await self._until(lambda: self.control(*actions or TURNS)))[0]

    async def answered(self, interaction):
        await self._until(lambda: interaction.response)
        return interaction

    async def type(self, person, words, **options):
        return await self.answered(await self.discord.slash(person, self.channel, words, **options))

    async def tap(self, person, action):
        control = await self._until(lambda: self.control(action))
        return await self.answered(await self.discord.click(person, *control))

    async def set_up(self, **settings):
        await self.type(self.channel.server.owner, "hazard-setup set", **settings)

    async def open(self, **options):
        """Open a lobby, and seat everyone."""
        before = self._peek.latest_game(self.channel)
        await self.type(self.host, "hazard start", **options)
        await self._until(lambda: self._peek.latest_game(self.channel) != before)
        self.game = self._peek.latest_game(self.channel)
        for person in self.people[1:]:
            await self.type(person, "hazard join")
        await self._until(lambda: len(self.position.misses) == len(self.people))

    async def begin(self, **options):
        await self.open(**options)
        await self.tap(self.host, "begin")
        await self._until(lambda: self.position.phase != "lobby")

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
        await self._until(lambda: self.next_move() or self.position.ending)
        if not (move := self.next_move()):
            return None
        (person, action), before = move, self.position
        if typed:
            await self.shown(action)
            options = {"main": {"number": 7}, "bet": {"amount": "5"}}.get(action, {})
            words = "hazard begin" if action == "begin" else action
            interaction = await self.type(person, words, **options)
        else:
            interaction = await self.tap(person, action)
        await self._until(lambda: self.position != before)
        return interaction

    async def play_out(self, typed=False):
        while await self.move(typed):
            pass

    async def _until(self, look):
        return await until(look, every=self.glance)
