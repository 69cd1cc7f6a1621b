"""What the reconciler knows of one message, and what it should do next."""

from asyncio import TimerHandle
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.models.outbox import Row


class Step(Enum):
    POST = auto()
    EDIT = auto()
    DELETE = auto()
    WAIT = auto()
    DONE = auto()


class Progress(Enum):
    BUSY = auto()  # on its way, or being recorded; no other call for its message starts
    HUNG = auto()  # so slow that another may overtake it
    WRITTEN_OFF = auto()  # counted as failed, or overtaken; it may still land


@dataclass(eq=False, slots=True)
class PendingCall:
    step: Step
    wanted: Row  # as it was when the call began
    by_interaction: bool = False
    unsure: bool = False  # its success will not prove that the message shows `wanted`
    progress: Progress = Progress.BUSY


@dataclass(slots=True)
class MessageState:
    wanted: Row  # the newest; what it says of its message is kept up to date here
    shown: int | None = None  # the version that Discord has, or that we have given up
    # A post went unanswered. Only the same post, with the same nonce, can find out if it arrived.
    maybe_posted: bool = False
    calls: list[PendingCall] = field(default_factory=list)  # to the message that it has now
    pause: TimerHandle | None = None  # after a failure
    failures: int = 0  # in a row
    refusals: int = 0  # among those
    losses: int = 0  # of its message, since an edit last worked
    edits_refused: bool = False  # so that an edit is no way to check its next post

    def calls_that_are(self, progress: Progress) -> list[PendingCall]:
        return [call for call in self.calls if call.progress is progress]

    @property
    def is_behind(self) -> bool:
        wanted = self.wanted
        is_nowhere = wanted.message is None and not self.maybe_posted
        has_nothing_to_delete = wanted.spec is None and is_nowhere
        return wanted.pending and self.shown != wanted.version and not has_nothing_to_delete

    @property
    def needs_post(self) -> bool:
        return self.wanted.message is None and self.wanted.spec is not None and self.is_behind

    def landed(self, call: PendingCall) -> None:
        """Whichever call returns last is taken to have had the last word, however old it is."""
        for earlier in self.calls[: self.calls.index(call)]:
            earlier.progress = Progress.WRITTEN_OFF
        for other in self.calls:  # a newer one may have been overwritten before it returns
            other.unsure |= other.wanted.version > call.wanted.version
        self.shown = None if call.unsure else call.wanted.version
        self.maybe_posted, self.failures, self.refusals = False, 0, 0
        self.losses = self.losses if call.step is Step.POST else 0
        self.end_pause()

    def end_pause(self) -> None:
        if self.pause:
            self.pause.cancel()
            self.pause = None

    def next_step(self) -> Step:
        if not self.is_behind:
            return Step.WAIT if self.calls else Step.DONE  # a late call could still spoil it
        if self.pause or self.calls_that_are(Progress.BUSY):
            return Step.WAIT
        wanted, hung = self.wanted, self.calls_that_are(Progress.HUNG)
        if wanted.message is None:
            # Even one that is to be deleted is posted, as that is the only way to learn its id.
            return Step.WAIT if hung else Step.POST
        # One hung call is overtaken, unless that would only repeat what nobody is waiting for.
        is_awaited = wanted.spec is not None and not wanted.spec.is_final
        if len(hung) > 1 or (hung and hung[0].wanted.version == wanted.version and not is_awaited):
            return Step.WAIT
        return Step.EDIT if wanted.spec else Step.DELETE

    def step_by_interaction(self, clicked: int | None, *, can_post: bool) -> Step:
        """An interaction can rewrite the message that was tapped, or be answered with a new one."""
        wanted = self.wanted
        if wanted.spec is None or not self.is_behind:
            return Step.WAIT
        busy = self.calls_that_are(Progress.BUSY)
        if wanted.message:  # its post has landed, and a tap need not wait until that is on record
            is_free = all(call.step is Step.POST for call in busy)
            return Step.EDIT if clicked == wanted.message and is_free else Step.WAIT
        # An answer has no nonce. Only a live table is worth doubling a hung post for a while.
        would_double = self.maybe_posted or (self.calls and wanted.spec.is_final)
        return Step.POST if can_post and not (busy or would_double) else Step.WAIT
