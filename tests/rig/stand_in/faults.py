"""Making chosen calls go wrong. Each fault takes a test of a `Call`, and how many it catches."""

import asyncio
import time
from contextlib import suppress
from math import inf

from tests.rig.stand_in.refusals import Refusal, too_many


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
    """The call takes effect only when the fault is ended, or after so many seconds."""

    def __init__(self, chooses, times=1, seconds=None):
        super().__init__(chooses, times)
        self._ended, self._seconds = asyncio.Event(), seconds

    def end(self):
        super().end()
        self._ended.set()

    async def before(self):
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), self._seconds)


class HangThenFail(Hang):
    def __init__(self, chooses, status=503, code=0):
        super().__init__(chooses)
        self._failure = Refusal(status, code, "The call failed at last.")

    async def before(self):
        await super().before()
        raise self._failure


class HangThenLoseAnswer(Hang):
    async def before(self):
        """It takes effect at once."""

    async def after(self):
        await super().before()
        raise Refusal(503, 0, "The answer was lost.")


class Fail(Fault):
    """The call has no effect. By default its status is one that discord.py does not retry."""

    def __init__(self, chooses, times=1, status=503, code=0):
        super().__init__(chooses, times)
        self._status, self._code = status, code

    async def before(self):
        raise Refusal(self._status, self._code, "The call failed.")


class WebPage(Fail):
    """A proxy answers in Discord's place."""

    async def before(self):
        page = Refusal(self._status, 0, "")
        page.body = "<!DOCTYPE html><html><body>Please sign in to this network.</body></html>"
        raise page


class LoseAnswer(Fault):
    """The call succeeds, and the bot is told that it failed."""

    def __init__(self, chooses, times=1, status=502):
        super().__init__(chooses, times)
        self._status = status

    async def after(self):
        raise Refusal(self._status, 0, "The answer was lost.")


class RateLimit(Fault):
    """From the first such call, all get a shared 429 until so many seconds have passed."""

    def __init__(self, chooses, seconds, code=0):
        super().__init__(lambda call: self._left() > 0 and chooses(call), inf)
        self._seconds, self._code = seconds, code

    async def before(self):
        raise too_many(round(max(self._left(), 0.001), 3), "shared", code=self._code)

    def _left(self):
        return self._seconds - (time.monotonic() - self.caught[0].began if self.caught else 0)


class DeletePost(Fault):
    """Another bot deletes the message as it is posted."""

    def __init__(self, chooses, times=1):
        super().__init__(lambda call: call.name == "post" and chooses(call), times)
        self.deleted = []

    async def after(self):
        call = self.caught[-1]
        for message in call.channel.public:
            if message.nonce == call.body.get("nonce"):
                self.deleted.append(message)
                message.delete()
