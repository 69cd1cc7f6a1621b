"""Discord's rate limits, with the headers and bodies by which discord.py learns of them."""

import math
import time
from collections import defaultdict

from tests.rig.stand_in.refusals import too_many

CALLS_A_SECOND = 50
IN_A_CHANNEL = {"post": (5, 5), "edit": (5, 5), "delete": (5, 1)}  # calls, in seconds
EDITS_OF_A_PUBLISHED_MESSAGE = 3, 3600
# Discord does not publish these two, so they are guesses.
THREADS_IN_A_SERVER = 50, 300
EDITS_OF_OLD_MESSAGES = 3, 3600  # in a channel
OLD_SECONDS = 3600


class Window:
    """It opens with the first call after the last one closed."""

    def __init__(self):
        self.closes, self.used = 0, 0

    def count(self, seconds):
        """Count a call, and say how long the window has left."""
        now = time.monotonic()
        if now >= self.closes:
            self.closes, self.used = now + seconds, 0
        self.used += 1
        return math.ceil((self.closes - now) * 1000) / 1000


class RateLimits:
    def __init__(self):
        self._overall, self._buckets = Window(), defaultdict(Window)

    def admit(self, call):
        """Return the headers for a call's answer, or refuse it."""
        if call.interaction:
            return {}
        left = self._overall.count(1)
        if self._overall.used > CALLS_A_SECOND:
            raise too_many(left, "global", {"X-RateLimit-Global": "true"})
        self._admit_shared(call)
        if call.name not in IN_A_CHANNEL:
            return {}
        limit, seconds = IN_A_CHANNEL[call.name]
        bucket = self._buckets[call.name, call.channel]
        left = bucket.count(seconds)
        headers = {
            "X-RateLimit-Bucket": call.name,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - bucket.used)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": str(left),
        }
        if bucket.used > limit:
            raise too_many(left, "user", headers)
        return headers

    def _admit_shared(self, call):
        """Apply the limits of a thing and not of a bot, of which no header gives warning."""
        message = call.message if call.name == "edit" else None
        if call.name == "open_thread" and call.channel:
            self._count(call.channel.server, *THREADS_IN_A_SERVER)
        elif message and message.published:
            self._count(message, *EDITS_OF_A_PUBLISHED_MESSAGE, code=20028)
        elif message and time.monotonic() - message.posted > OLD_SECONDS:
            # The wait that it names is short, and does not help.
            self._count(call.channel, *EDITS_OF_OLD_MESSAGES, code=30046, named=1)

    def _count(self, thing, limit, seconds, code=0, named=None):
        left = self._buckets[thing].count(seconds)
        if self._buckets[thing].used > limit:
            raise too_many(named or left, "shared", code=code)
