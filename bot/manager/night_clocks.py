"""Each night's one timer. A wait runs from when it is shown, and starts afresh after a pause."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.manager import night_decisions
from bot.manager.night_book import Watch
from bot.manager.stopwatches import Clock
from bot.manager.transaction import Transaction
from bot.night.night import State
from bot.night.waits import seconds_to_wait
from bot.timers import Timers

LOOK_SECONDS = 3600  # timers are steady, so the calendar is looked at again in case it was reset

Act = Callable[[int, Callable[[Transaction], None]], Awaitable[object]]


class NightClocks:
    def __init__(self, timers: Timers, clock: Clock, act: Act) -> None:
        self._timers, self._clock, self._act = timers, clock, act
        self._cues: dict[int, dict[int, int]] = {}  # of the timers that are set; by server, night

    def set(self, server: int, watch: Watch) -> None:
        night, seconds = watch.night, seconds_to_wait(watch.night)
        cues, key = self._cues.setdefault(server, {}), ("night", server, night.number)
        if night.state is State.OPEN and night.plan.when is not None:
            self._await_time(server, night.number, night.plan.when)
        elif seconds and cues.get(night.number) == night.cue:
            return
        elif seconds and watch.is_shown:
            end = partial(night_decisions.end_wait, number=night.number, cue=night.cue)
            self._timers.set(key, self._clock.steady() + seconds, partial(self._act, server, end))
        else:
            self._timers.clear(key)
            cues.pop(night.number, None)
            return
        cues[night.number] = night.cue

    def stop_all(self, server: int) -> None:
        for number in self._cues.pop(server, {}):
            self._timers.clear(("night", server, number))

    def _await_time(self, server: int, number: int, when: float) -> None:
        async def look() -> None:
            if self._clock.wall() >= when:
                await self._act(server, partial(night_decisions.call, number=number))
            elif number in self._cues.get(server, {}):
                self._await_time(server, number, when)

        delay = min(max(when - self._clock.wall(), 0.01), LOOK_SECONDS)
        self._timers.set(("night", server, number), self._clock.steady() + delay, look)
