from collections import deque
from random import Random

from bot.game.dice import sealed_dice
from bot.manager import Randomness


class _RollOff(Random):
    loaded = ()

    def randint(self, a, b):
        return self.loaded.popleft() if self.loaded else super().randint(a, b)


class LoadedDice:
    """Throws the totals it is loaded with, and after those the real sealed dice."""

    def __init__(self, seed=0):
        self.totals = deque()
        self.random = _RollOff(seed)
        secrets = Random(f"secrets {seed}")
        self.randomness = Randomness(lambda: secrets.randbytes(32).hex(), self._throw, self.random)

    def load(self, *totals):
        self.totals.extend(totals)

    def load_roll_off(self, *faces):
        self.random.loaded = deque(faces)

    def favour_first_seat(self, seats):
        self.load_roll_off(6, *[1] * (seats - 1))

    def _throw(self, secret, n, salt):
        if not self.totals:
            return sealed_dice(secret, n, salt)
        total = self.totals.popleft()
        return total // 2, total - total // 2
