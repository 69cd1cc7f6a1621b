"""What a painter knows of one page's message: what it shows, and the calls on their way to it."""

import asyncio
from dataclasses import dataclass, field

from bot.sending.reply import Reply


@dataclass(eq=False, slots=True)
class Stroke:
    """One call to Discord."""

    version: float  # of the outbox; infinite for a page's last drawing
    doubted: bool  # its success will not prove that the message shows this version
    pictures: frozenset[str] | None  # on the message, as we begin and then as we leave it
    crossed: bool = False  # by another call to the same message
    hung: bool = False


@dataclass(slots=True)
class Canvas:
    message: int | None
    pictures: frozenset[str] | None = None  # the names of its files, if we know
    shows: float | None = None  # a version, if we know
    # A post went unanswered. Only the same post, with the same nonce, can find out if it arrived.
    perhaps_posted: bool = False
    replaces: int | None = None  # a message that could no longer be edited
    strokes: list[Stroke] = field(default_factory=list)
    lender: Reply | None = None  # a tap on this message, which can edit it outside the rate limits
    failures: int = 0  # in a row
    rest: asyncio.TimerHandle | None = None  # after a failure
    finished: bool = False

    @property
    def is_free(self) -> bool:
        """Whether no call is on its way, or none that is worth waiting for."""
        return all(stroke.hung for stroke in self.strokes)

    @property
    def is_nowhere(self) -> bool:
        return self.message is None and not self.perhaps_posted

    def begin(self, version: float) -> Stroke:
        # If an earlier post arrived after all, Discord answers with that, as it was drawn then.
        stroke = Stroke(version, self.perhaps_posted, self.pictures)
        self.pictures = None
        self.strokes.append(stroke)
        for each in self.strokes:
            each.crossed |= len(self.strokes) > 1
        return stroke

    def landed(self, stroke: Stroke, message: int | None) -> None:
        """Whichever call returns last is taken to have had the last word, however old it is."""
        self.message, self.perhaps_posted = message, False
        self.shows = None if stroke.doubted else stroke.version
        self.pictures = None if stroke.doubted or stroke.crossed else stroke.pictures
        self.failures = 0
        self.wake()
        for other in self.strokes:  # a newer one may have been overwritten before it returns
            other.doubted |= other.version > stroke.version

    def lose_message(self) -> None:
        """Calls that are still on their way to it no longer matter."""
        self.replaces, self.message, self.strokes = self.message, None, []

    def wake(self) -> None:
        if self.rest:
            self.rest.cancel()
            self.rest = None
