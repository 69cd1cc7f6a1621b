"""A party that taps at a steady pace, and notes how long it is kept waiting."""

import asyncio
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from tests.rig.players.party import Party

TAP_SECONDS = 3


@dataclass
class Span:
    began: float = field(default_factory=monotonic)
    ended: float = inf


class PacedParty(Party):
    patience = None  # a table that is never drawn again shows in the figures
    glance = TAP_SECONDS

    def __init__(self, *details):
        super().__init__(*details)
        self.taps = []  # interactions
        self.for_buttons = []  # from each tap until the next one's button was on screen
        self.for_computers = []  # each turn that computers had to themselves
        self._due = self._seating_seconds = self._watched = None

    async def play(self, after, seating_seconds, **options):
        await asyncio.sleep(after)
        self._due, self._seating_seconds = monotonic(), seating_seconds
        while True:
            await self.open(rounds=0, **options)
            while await self.until(self._watch) and (move := self.next_move()):
                await self._tap_on_time(*move)

    async def answered(self, interaction):
        """A move still counts when its answer comes too late, so they play on."""
        await self.until(lambda: interaction.calls)
        return interaction

    async def tap(self, person, action):
        """Only those who join come this way."""
        self._due += self._seating_seconds
        await asyncio.sleep(self._due - monotonic())
        return await super().tap(person, action)

    async def _tap_on_time(self, person, action):
        await self.until(lambda: self.control(action) or self.next_move() != (person, action))
        if self.for_buttons:
            self.for_buttons[-1].ended = monotonic()
        gap = self._seating_seconds if action == "begin" else TAP_SECONDS
        self._due = max(self._due + gap, monotonic())
        await asyncio.sleep(self._due - monotonic())
        before, control = self.position, self.control(action)
        if control and self.next_move() == (person, action):  # unless a clock ran out meanwhile
            self.for_buttons.append(Span())
            self.taps.append(await self.discord.click(person, *control))
            await self.until(lambda: self.taps[-1].calls and self.position != before)

    def _watch(self):
        """Whether a person is awaited, or the game over. Until then, time the computers."""
        position = self.position
        if position != self._watched:
            self._watched = position
            if self.for_computers and self.for_computers[-1].ended == inf:
                self.for_computers[-1].ended = monotonic()
            if not (self.next_move() or position.ending):
                self.for_computers.append(Span())
        return self.next_move() or position.ending
