"""Slowing down someone who hammers the bot, before they cost anyone else anything."""

from collections import OrderedDict
from collections.abc import Callable

BURST = 60
PER_SECOND = 2


class Throttle:
    """Each action adds to a person's debt in time, which the clock pays off."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._clear_at: OrderedDict[int, float] = OrderedDict()  # least recently active first

    def allows(self, user: int) -> bool:
        now = self._now()
        while self._clear_at and next(iter(self._clear_at.values())) <= now:
            self._clear_at.popitem(last=False)
        clear_at = max(now, self._clear_at.get(user, now)) + 1 / PER_SECOND
        if clear_at - now > BURST / PER_SECOND:
            return False
        self._clear_at[user] = clear_at
        self._clear_at.move_to_end(user)
        return True

    def refund(self, user: int) -> None:
        """For a move that a table was waiting for, which can never come too fast."""
        if user in self._clear_at:
            self._clear_at[user] -= 1 / PER_SECOND
