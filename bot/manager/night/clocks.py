"""Each night's one timer. A wait runs from when it is shown, and starts afresh after a pause."""

from collections.abc import Hashable
from functools import partial

from bot.game.night import schedule
from bot.game.night.state import State
from bot.game.night.waits import LATE_SECONDS, seconds_to_wait
from bot.manager.night import decisions as night_decisions
from bot.manager.night.writer import NightStatus
from bot.manager.recovery import Retries
from bot.manager.table.stopwatches import Clock
from bot.manager.timers import Timers
from bot.manager.transaction import Decision

LOOK_SECONDS = 3600  # timers are steady, and the calendar may be corrected meanwhile


def _timer_key(server: int, night: int) -> Hashable:
    return "night", server, night


class NightClocks:
    def __init__(self, timers: Timers, clock: Clock, retries: Retries) -> None:
        self._timers, self._clock, self._retries = timers, clock, retries
        # The wait that each timer is for, if any; by server and night.
        self._wait_ids: dict[int, dict[int, int | None]] = {}

    def set(self, server: int, status: NightStatus) -> None:
        night, seconds = status.night, seconds_to_wait(status.night)
        wait_ids, key = self._wait_ids.setdefault(server, {}), _timer_key(server, night.number)
        if night.state is State.OPEN and night.plan.when is not None:
            self._await_time(server, night.number, schedule.next_due(night))
        elif seconds and wait_ids.get(night.number) == night.wait_id:
            return
        elif seconds and status.is_shown:
            end = partial(night_decisions.end_wait, number=night.number, wait_id=night.wait_id)
            self._timers.set_in(key, seconds, partial(self._act, server, night.number, end))
        elif night.state is State.CALLING and night.plan.when is not None:
            # Its pings are held up, and must not go out hours late.
            self._await_time(server, night.number, night.plan.when + LATE_SECONDS)
            wait_ids[night.number] = None
            return
        else:
            self._timers.clear(key)
            wait_ids.pop(night.number, None)
            return
        wait_ids[night.number] = night.wait_id

    def stop_all(self, server: int) -> None:
        for number in self._wait_ids.pop(server, {}):
            self._timers.clear(_timer_key(server, number))

    def _await_time(self, server: int, number: int, when: float) -> None:
        async def look() -> None:
            if self._clock.wall() >= when:
                await self._act(server, number, partial(night_decisions.keep_time, number=number))
            elif number in self._wait_ids.get(server, {}):
                self._await_time(server, number, when)

        delay = min(max(when - self._clock.wall(), 0.01), LOOK_SECONDS)
        self._timers.set_in(_timer_key(server, number), delay, look)

    async def _act(self, server: int, number: int, decide: Decision) -> None:
        abandon = partial(night_decisions.abandon, number=number)
        again = partial(self._act, server, number, decide)
        await self._retries.run(server, _timer_key(server, number), decide, again, abandon)
