"""simcord's time, which is made for tests, made to pass as it does for a person."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from time import perf_counter  # the one steady clock that simcord leaves alone
from typing import Any

from simcord import Env

# An action waits for timers due this soon. Below the computers' pause, so they move one by one.
_SOON_SECONDS = 0.5
_PATIENCE_SECONDS = 60


async def wait_for_due_timer(env: Env) -> None:
    """Call this before `advance_time`, or that and a timer just due would wait for each other."""
    while (timer := env._real_advance_task) and not timer.done():
        await asyncio.wait([timer])


class DemoClock:
    def __init__(self, env: Env) -> None:
        self._env = env
        self._began = perf_counter(), datetime.now(UTC)  # simcord's own date is always the same
        # simcord gives the bot no longer than "soon" to finish its work. On a busy machine it
        # would call a move that counted a failure, and stop the clock.
        self._settle, self._advance = env._settle_internal, env._advance_to
        env.settle_timeout = _SOON_SECONDS
        vars(env).update(_settle_internal=self._settle_patiently, _advance_to=self._advance_to)

    async def catch_up(self) -> None:
        """Only timers move simcord's clock, so a person's time to think would count as none."""
        await wait_for_due_timer(self._env)
        steady, date = self._began
        behind = perf_counter() - steady - (self._env.now() - date).total_seconds()
        await self._env.advance_time(max(behind, 0))

    async def _settle_patiently(self, *, dispatch: str | None = None, **_limits: Any) -> None:
        give_up = perf_counter() + _PATIENCE_SECONDS
        while perf_counter() < give_up:
            with suppress(TimeoutError):
                return await self._settle(dispatch=dispatch)
        raise TimeoutError("The bot is still at work.")

    async def _advance_to(self, target: float, deadline: float) -> None:
        await self._advance(target, deadline + _PATIENCE_SECONDS)
