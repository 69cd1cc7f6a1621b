"""One line for each check."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import discord

from bot.sending.failures import DISCORD_FAILURES, describe


class Report:
    """Tells each finding as it is made, since the next check may be slow."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self.failures = 0
        self._tell = tell

    def passed(self, check: str, words: str) -> None:
        self._line("ok", check, words)

    def failed(self, check: str, words: str) -> None:
        """`words` say what to do about it."""
        self.failures += 1
        self._line("FAIL", check, words)

    @contextmanager
    def asking_discord(self, check: str) -> Iterator[None]:
        """A call that goes wrong fails this check, and leaves the others to run."""
        try:
            yield
        except DISCORD_FAILURES as failure:
            self.failed(check, what_went_wrong(failure))

    def _line(self, verdict: str, check: str, words: str) -> None:
        self._tell(f"{verdict:<5}{check}: {' '.join(words.split())}")


def what_went_wrong(failure: BaseException) -> str:
    match failure:
        case discord.RateLimited(retry_after=seconds):
            return f"Discord asks us to wait {seconds:.0f} s; try again after that."
        case discord.Forbidden():
            advice = "check the bot's permissions, and the server's AutoMod rules"
        case discord.HTTPException(status=400):
            advice = "that is a fault of Hazard's, so please report it"
        case discord.HTTPException():
            advice = "try again later"
        case _:
            return f"Discord could not be reached ({describe(failure)}); check the network."
    return f"Discord answered {describe(failure).rstrip('.')}; {advice}."
