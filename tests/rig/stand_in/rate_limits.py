"""Discord's rate limits, with the headers and bodies by which discord.py learns of them."""

import math
import time
from collections import defaultdict

from tests.rig.stand_in.calls import Refusal

CALLS_A_SECOND = 50
IN_A_CHANNEL = {"post": (5, 5), "edit": (5, 5), "delete": (5, 1)}  # calls, in seconds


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
            raise _too_many(left, "global", {"X-RateLimit-Global": "true"})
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
            raise _too_many(left, "user", headers)
        return headers


def _too_many(left, scope, headers):
    # Without Via, discord.py takes a 429 for Cloudflare's ban and does not try again.
    more = {"X-RateLimit-Scope": scope, "Retry-After": str(math.ceil(left)), "Via": "1.1 google"}
    body = {"retry_after": left, "global": scope == "global"}
    return Refusal(429, 0, "You are being rate limited.", headers | more, **body)
