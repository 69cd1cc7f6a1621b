"""Players whom no fault puts off. They tap what is on screen, and again if nothing comes of it."""

import asyncio
import time
from math import inf

from tests.rig.stand_in.world import Person

LOOK_SECONDS, RETRY_SECONDS = 1, 8


class PersistentPlayers:
    def __init__(self, discord, database, channel, size):
        self.discord, self.database, self.channel = discord, database, channel
        self.people = [Person(f"player{n}") for n in range(size)]
        self.moderator = channel.server.owner
        self._tried = {}  # when, by person and control

    async def insist(self, done, act):
        """Go on with `await act()` until `done()`."""
        while not done():
            await act()
            await asyncio.sleep(LOOK_SECONDS)

    async def type(self, person, channel, words, **options):
        if self._is_due(person, words):
            await self.discord.slash(person, channel, words, **options)

    async def tap(self, person, channel, *actions):
        """Tap the newest message that offers any of these, choosing the earliest in the list."""
        for message in reversed(channel.public):
            if ids := [id_ for action in actions for id_ in message.controls(action)]:
                if message.author == self.discord.bot and self._is_due(person, ids[0]):
                    await self.discord.click(person, message, ids[0])
                return

    async def take_turns(self, channel, position):
        for person in self.people:
            if person.id in position.awaited and person.id == position.caster:
                await self.tap(person, channel, "main", "roll-on", "roll")
            elif person.id in position.awaited:
                await self.tap(person, channel, "bet", "vote", "no-side-bet")

    def _is_due(self, *attempt):
        if time.monotonic() < self._tried.get(attempt, -inf) + RETRY_SECONDS:
            return False
        self._tried[attempt] = time.monotonic()
        return True


class TablePlayers(PersistentPlayers):
    async def play_game(self, **options):
        before, host = self.database.latest_game(self.channel), self.people[0]
        await self.insist(
            lambda: self.database.latest_game(self.channel) != before,
            lambda: self.type(host, self.channel, "hazard start", **options),
        )
        game = self.database.latest_game(self.channel)
        await self.insist(lambda: self.database.position(game).ending, lambda: self._act(game))

    async def _act(self, game):
        position = self.database.position(game)
        if position.phase != "lobby":
            await self.take_turns(self.channel, position)
        elif absent := [person for person in self.people if person.id not in position.misses]:
            await self.tap(absent[0], self.channel, "join")
        else:
            await self.tap(self.people[0], self.channel, "begin")


class NightPlayers(PersistentPlayers):
    number = 0  # of their night

    @property
    def night(self):
        return self.database.night(self.channel.server, self.number)

    @property
    def cards(self):
        return self.channel.saying(f'"🌙 Hazard night {self.number}"')

    @property
    def brackets(self):
        return self.channel.saying(f"Hazard night {self.number}: the bracket")

    async def open(self, **options):
        self.number += 1
        await self.insist(
            lambda: self.night,
            lambda: self.type(self.moderator, self.channel, "hazard-night open", **options),
        )

    async def play(self, until=lambda night: False):
        """Enter, begin and play, until the night ends or has come so far."""
        await self.insist(lambda: not (night := self.night).is_live or until(night), self._act)

    async def ask_to_be_called(self, person):
        await self.insist(
            lambda: self.database.is_on_list(self.channel, person),
            lambda: self.type(person, self.channel, "hazard call-me", on=True),
        )

    async def move(self, when):
        await self.insist(
            lambda: self.database.count_logged(self.channel.server, "move-night"),
            lambda: self.type(self.moderator, self.channel, "hazard-night move", when=when),
        )

    async def cancel(self):
        await self.insist(
            lambda: not self.night.is_live,
            lambda: self.type(self.moderator, self.channel, "hazard-night cancel", reason="Rain"),
        )

    async def _act(self):
        night = self.night
        if night.takes_entrants:
            await self._enter(night)
        for heat in night.heats:
            if heat.game and not heat.result:
                channel = self.discord.channels[heat.channel]
                position = self.database.position(heat.game)
                for person in self.people:
                    if position.phase == "lobby" and person.id in position.misses:
                        await self.tap(person, channel, "join")
                await self.take_turns(channel, position)

    async def _enter(self, night):
        entered = self.database.users(night.ready if night.state == "calling" else night.entrants)
        absent = [person for person in self.people if person.id not in entered]
        for person in absent[:3]:
            await self.tap(person, self.channel, "night-join")
        if not absent:
            await self.tap(self.moderator, self.channel, "night-begin")
