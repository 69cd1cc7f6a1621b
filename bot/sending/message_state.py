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


@dataclass(eq=False, slots=True)
class PendingCall:
    step: Step
    wanted: Row  # as it was when the call began
    by_interaction: bool = False
    unsure: bool = False  # its success will not prove that the message shows `wanted`
    hung: bool = False  # other calls no longer wait for it
    written_off: bool = False  # it is stuck, or a later call has done its work


@dataclass(slots=True)
class MessageState:
    wanted: Row  # the newest, with its `message`, `reposts` and `nonce` kept up to date here
    shown: int | None = None  # the version that Discord has, if we know
    # A post went unanswered. Only the same post, with the same nonce, can find out if it arrived.
    maybe_posted: bool = False
    calls: list[PendingCall] = field(default_factory=list)
    rest: TimerHandle | None = None  # after a failure
    failures: int = 0  # in a row
    losses: int = 0  # of its message, since an edit last worked
    edits_refused: bool = False  # so that an edit is no way to check its next post

    @property
    def is_busy(self) -> bool:
        return any(not call.hung for call in self.calls)

    @property
    def is_behind(self) -> bool:
        wanted = self.wanted
        is_nowhere = wanted.message is None and not self.maybe_posted
        has_nothing_to_delete = wanted.spec is None and is_nowhere
        return wanted.pending and self.shown != wanted.version and not has_nothing_to_delete

    @property
    def needs_post(self) -> bool:
        return self.wanted.message is None and self.wanted.spec is not None and self.is_behind

    def wake(self) -> None:
        if self.rest:
            self.rest.cancel()
            self.rest = None


def next_step(state: MessageState) -> Step:
    if not state.is_behind:
        return Step.WAIT if state.calls else Step.DONE  # a late call could still spoil it
    if state.rest or state.is_busy:
        return Step.WAIT
    hung = sum(not call.written_off for call in state.calls)
    if state.wanted.message is None:
        # Even one that is to be deleted is posted, as that is the only way to learn its id.
        return Step.WAIT if hung else Step.POST
    if hung > 1:  # one is overtaken; if the next hangs too, more would not help
        return Step.WAIT
    return Step.EDIT if state.wanted.spec else Step.DELETE


def step_by_interaction(state: MessageState, clicked: int | None, *, can_post: bool) -> Step:
    """An interaction can rewrite the message that was tapped, or be answered with a new one."""
    wanted = state.wanted
    if wanted.spec is None or not state.is_behind:
        return Step.WAIT
    if wanted.message:  # so its post has landed, and a tap need not wait until that is on record
        is_free = all(call.hung or call.step is Step.POST for call in state.calls)
        return Step.EDIT if clicked == wanted.message and is_free else Step.WAIT
    # An answer has no nonce. Doubling a hung post for a while is worth it only for a live table.
    would_double = state.maybe_posted or (state.calls and wanted.spec.is_final)
    return Step.POST if can_post and not (state.is_busy or would_double) else Step.WAIT
