"""A solver of the daily puzzle that shares no code with the bot's, and a person who plays it."""

import re
from datetime import datetime
from itertools import permutations

from tests.rig.simulator import controls_of, private_message, text_of

NEXT = "Next ▶"
LESSONS = 8, NEXT, 7, NEXT, 5, NEXT, 9, NEXT, 5, 9, NEXT  # the taps that get through them
NICKED = {11: (7,), 12: (6, 8)}


def wins(throws, order):
    """Return how many rounds an order wins before it loses one, and the throws left after them."""
    left = list(throws)
    for won, main in enumerate(order):
        first, *rest = left or [2]
        if first == main or main in NICKED.get(first, ()):
            left = rest
            continue
        deciders = [total for total in rest if total in (first, main)]
        if first in (2, 3, 11, 12) or deciders[:1] != [first]:
            return won, left
        left = rest[rest.index(first) + 1 :]
    return len(order), left


def solve(throws):
    """Return every order that wins, and the false starts, by trying all 120."""
    won = {order: wins(throws, order)[0] for order in permutations(range(5, 10))}
    answers = [order for order in won if won[order] == 5]
    starts = {order[:n] for order in won for n in range(1, won[order] + 1)}
    return answers, starts - {order[:n] for order in answers for n in range(6)}


async def go_to(sim, moment):
    await sim.env.advance_time(
        (datetime.fromisoformat(f"{moment}Z") - sim.env.now()).total_seconds()
    )


class Solver:
    """One person, and one private message of theirs."""

    def __init__(self, sim, person, result):
        self.sim, self.person, self.message = sim, person, private_message(result)

    @classmethod
    async def open(cls, sim, person, command="puzzle", channel=None):
        return cls(sim, person, await person.slash(channel or sim.channel, command))

    @property
    def text(self):
        return text_of(self.message)

    @property
    def buttons(self):
        return controls_of(self.message)

    @property
    def disabled(self):
        rows = self.message.message.components
        return [button.label for row in rows for button in row.children if button.disabled]

    @property
    def throws(self):
        return [int(total) for total in re.findall(r"`(\d+)`", self.text)[:12]]

    @property
    def answer(self):
        [answer], _ = solve(self.throws)
        return answer

    @property
    def loser(self):
        """The fewest mains that lose a try."""
        orders = permutations(range(5, 10))
        return min((order[: wins(self.throws, order)[0] + 1] for order in orders), key=len)

    async def tap(self, *labels):
        for label in labels:
            result = await self.person.click(self.message, label=str(label))
        return result

    async def tap_old(self, custom_id):
        return await self.sim.press_old(self.person, custom_id, on=self.message)

    async def solve(self):
        await self.tap(*self.answer)
        return self


async def solved(sim, person, channel=None):
    return await (await Solver.open(sim, person, channel=channel)).solve()


async def forget(sim, person):
    await sim.tap(person, "Confirm", private_message(await sim.slash(person, "hazard forget-me")))
