"""Making chosen calls go wrong. Each fault takes a test of a `Call`, and how many it catches."""

import asyncio

from tests.rig.stand_in.calls import Refusal


class Fault:
    def __init__(self, chooses=lambda call: False, times=1):
        self.chooses, self.times, self.caught = chooses, times, []

    def catches(self, call):
        if len(self.caught) >= self.times or not self.chooses(call):
            return False
        self.caught.append(call)
        return True

    def end(self):
        self.times = 0

    async def before(self):
        """Before the call takes effect."""

    async def after(self):
        """After it has, and before the bot is told."""


class Hang(Fault):
    """The call takes effect only when the fault is ended."""

    def __init__(self, chooses, times=1):
        super().__init__(chooses, times)
        self._ended = asyncio.Event()

    def end(self):
        super().end()
        self._ended.set()

    async def before(self):
        await self._ended.wait()


class Fail(Fault):
    """The call has no effect. By default its status is one that discord.py does not retry."""

    def __init__(self, chooses, times=1, status=503, code=0):
        super().__init__(chooses, times)
        self._status, self._code = status, code

    async def before(self):
        raise Refusal(self._status, self._code, "The call failed.")


class LoseAnswer(Fault):
    """The call succeeds, and the bot is told that it failed."""

    def __init__(self, chooses, times=1, status=502):
        super().__init__(chooses, times)
        self._status = status

    async def after(self):
        raise Refusal(self._status, 0, "The answer was lost.")
