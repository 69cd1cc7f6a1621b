"""Discord's rate limits, with the headers and bodies by which a bot learns of them."""

import math
import time
from collections import defaultdict
from typing import NamedTuple

from tests.rig.stand_in.refusals import too_many


class Limit(NamedTuple):
    calls: int
    seconds: float
    each: str  # "bot", or the call's "channel", "server" or "interaction"
    shared_as: str | None = None  # by routes that count together


_ROLES, _ORIGINAL = Limit(10, 10, "server", "roles"), Limit(5, 2, "interaction", "webhook")

CALLS_A_SECOND = 50
# Every route that the bot may call, by its handler. Discord publishes none of these figures:
# they are the hata library's measurements.
LIMITS = {
    "post": Limit(5, 4, "channel"),
    "edit": Limit(5, 4, "channel"),
    "delete": Limit(3, 1, "channel"),
    "history": Limit(5, 5, "channel"),
    "open_thread": Limit(50, 300, "bot"),
    "archive_thread": Limit(5, 15, "channel"),
    "give_role": _ROLES,
    "take_role": _ROLES,
    "fetch_member": Limit(5, 1, "server"),
    "follow_up": _ORIGINAL,
    "fetch_original": _ORIGINAL,
    "edit_original": _ORIGINAL,
    "delete_original": _ORIGINAL,
    "session_limit": Limit(2, 5, "bot"),
    "sync": Limit(2, 60, "bot"),
    "sync_server": Limit(2, 60, "server"),
    "list_emojis": Limit(5, 1, "bot"),
    "upload_emoji": Limit(1, 1.5, "bot"),
    "list_servers": Limit(1, 1, "bot"),
    "edit_application": Limit(10, 300, "bot"),
    **dict.fromkeys(("respond", "open_direct", "commands", "server_commands", "delete_thread")),
    **dict.fromkeys(("log_in", "application", "fetch_server", "fetch_channel")),
}
EDITS_OF_A_PUBLISHED_MESSAGE = 3, 3600
EDITS_OF_OLD_MESSAGES = 3, 3600  # in a channel; a guess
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
        self._overall, self._windows = Window(), defaultdict(Window)

    def admit(self, call, bot):
        """Return the headers for a call's answer, or refuse it."""
        if not call.interaction:
            left = self._overall.count(1)
            if self._overall.used > CALLS_A_SECOND:
                raise too_many(left, "global", {"X-RateLimit-Global": "true"})
        if (limit := LIMITS.get(call.name)) is None:
            return {}
        bucket = limit.shared_as or call.name
        window = self._windows[bot, bucket, limit.each == "bot" or getattr(call, limit.each)]
        left = window.count(limit.seconds)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit.calls),
            "X-RateLimit-Remaining": str(max(0, limit.calls - window.used)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": str(left),
        }
        if window.used > limit.calls:
            raise too_many(left, "user", headers)
        if call.name == "edit" and call.message:
            self._admit_edit(call.message, headers)
        return headers

    def _admit_edit(self, message, headers):
        """Apply the limits of a thing and not of a bot, of which no header gives warning."""
        if message.published:
            self._count(message, *EDITS_OF_A_PUBLISHED_MESSAGE, headers, 20028)
        elif time.monotonic() - message.posted > OLD_SECONDS:
            # The wait that it names is short, and does not help.
            self._count(message.channel, *EDITS_OF_OLD_MESSAGES, headers, 30046, named=1)

    def _count(self, thing, limit, seconds, headers, code, named=None):
        left = self._windows[thing].count(seconds)
        if self._windows[thing].used > limit:
            raise too_many(named or left, "shared", headers, code)
