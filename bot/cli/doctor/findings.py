"""One line for each check."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.connection.causes import what_went_wrong
from bot.connection.errors import DISCORD_FAILURES


class Report:
    """Tells each finding as it is made, since the next check may be slow."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self.failures = 0
        self._tell = tell

    def passed(self, check: str, words: str) -> None:
        self._line("ok", check, words)

    def noted(self, check: str, words: str) -> None:
        """Worth knowing, but no fault."""
        self._line("note", check, words)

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
