"""A public message's life, with no I/O: `next_call` says what to send, and `advance` what follows.

A message is shown when a call that drew it lands, and nothing has gone wrong since that call
began. Whatever else happens to a call, however late, the message is drawn again.

A call may go by the bot's token, or as the response to an interaction. A post by the token has a
nonce, so Discord answers a second try with the first one's message. A response has none, so its
interaction is stored, and the post that follows it first looks in the history (`Api.send`).
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from bot.connection import errors
from bot.models.outbox import Row, Wanted, nonce_for
from bot.sending import failures
from bot.sending.failures import Failure


# Events. A new version of the row is one too.
class ApiCall(NamedTuple):
    number: int  # among its message's calls that have not returned
    row: Row  # what it draws
    interaction: int | None  # that it is sent by, in place of the bot's token

    @property
    def kind(self) -> str:
        """Even a message that is to be deleted may be posted, as only that can tell its id."""
        return "post" if self.row.message is None else "edit" if self.row.spec else "delete"

    @property
    def notifies(self) -> bool:
        """Whether it pings. A second try with one nonce may, as only one of them can arrive."""
        follows_a_response = self.row.interaction != self.interaction
        return not (self.row.reposts or follows_a_response)


class Hung(NamedTuple):
    call: ApiCall


class Landed(NamedTuple):
    call: ApiCall
    message: int
    epoch: float = 0  # of the countdowns that it drew


class Failed(NamedTuple):
    call: ApiCall
    error: Exception | None  # if it is `Stuck`, the call has yet to return
    is_live: bool = False  # a game cannot go on without the message


# Effects.
class Store(NamedTuple):
    row: Row  # which message it has, or how to find out
    old: Row | None = None  # a new row, to delete a message that it no longer has


class Settle(NamedTuple):
    row: Row  # a version that needs no more calls; if it is `unsure`, a restart draws it again
    why: Failure | None = None  # if that is because it was given up
    epoch: float = 0


class ReportFailure(NamedTuple):
    row: Row
    error: Exception
    why: Failure


# A call is heard of as it begins. "moved": someone in the channel has made a move. "outdated":
# what has just been shown took so long that its countdown is wrong.
MessageEvent = Row | ApiCall | Hung | Landed | Failed | Literal["pause over", "moved", "outdated"]
Effect = Store | Settle | ReportFailure


class MessageState(NamedTuple):
    row: Row  # the newest
    sent: int | None = None  # the version last sent or given up, until something puts it in doubt
    calls: tuple[ApiCall, ...] = ()  # all that have not returned
    awaited: tuple[ApiCall, ...] = ()  # those of them that we still count on
    busy: ApiCall | None = None  # the newest, until it hangs
    pause: float = 0  # seconds after a failure, until "pause over"
    failures: int = 0  # in a row
    refusals: int = 0  # among those
    losses: int = 0  # of its message, since an edit last worked
    edits_refused: bool = False  # so that an edit is no way to check its next post

    @property
    def is_interactive(self) -> bool:
        """Whether it is one of a table's, for which players are waiting."""
        return self.row.spec is not None and self.row.spec.is_interactive

    @property
    def is_behind(self) -> bool:
        row = self.row
        is_nowhere = row.spec is None and row.message is None and row.is_new
        return row.pending and not is_nowhere and (self.sent != row.version or bool(self.awaited))

    @property
    def is_done(self) -> bool:
        return not (self.is_behind or self.calls)


_Next = tuple[MessageState, list[Effect]]


def next_call(state: MessageState, interactions: Mapping[int | None, int]) -> ApiCall | None:
    """`interactions` are free to use: each edits the message that is its key, or posts if None."""
    row = state.row
    may_change = row.spec is not None and not row.spec.is_final
    # A hung call is overtaken, unless that would only repeat what nobody is waiting for.
    if state.busy or not state.is_behind or (state.sent == row.version and not may_change):
        return None
    hung = state.awaited  # as none is busy
    number = max((call.number for call in state.calls), default=0) + 1
    if row.spec and (interaction := interactions.get(row.message)):
        if row.message:
            return ApiCall(number, row, interaction)
        # A response has no nonce. Only a live table is worth doubling a hung post for a while.
        if state.is_interactive and row.is_new and (may_change or not hung):
            row = replace(_reposted(row) if hung else row, interaction=interaction)
            return ApiCall(number, row, interaction)
    most_hung = 1 if row.message else 0  # an edit or a delete may be overtaken, once; a post never
    return None if state.pause or len(hung) > most_hung else ApiCall(number, row, None)


def advance(state: MessageState, event: MessageEvent) -> _Next:
    """Return the next state, and what must be done, in order, before any further call."""
    effects: list[Effect] = []
    match event:
        case Wanted(spec=spec, version=version, pending=pending, context=context):
            # A new version. We may know more of its message than its transaction read.
            row = replace(state.row, spec=spec, version=version, pending=pending, context=context)
            state = state._replace(row=row)
        case ApiCall():
            state, effects = _began(state, event)
        case Hung(call) if call == state.busy:
            state = state._replace(busy=None)
        case Landed(call, message, epoch):
            state, effects = _landed(_returned(state, call), call, message, epoch)
        case Failed(call, error, is_live) if not isinstance(error, failures.Stuck):
            state, effects = _failed(_returned(state, call), call, error, is_live)
        case Failed(call, error, is_live) if call in state.awaited:  # stuck, so it may yet land
            state, effects = _failed(state, call, error, is_live)
        case "pause over":
            state = state._replace(pause=0)
        # Discord is evidently up. But a few quick moves must not use up a refused table's tries.
        case "moved" if state.is_interactive and not state.refusals:
            state = state._replace(pause=0)
        case "outdated" if not state.awaited:
            state = _in_doubt(state)
    if state.row.spec is None and state.is_done:
        effects.append(Settle(state.row))
    return state, effects


def _began(state: MessageState, call: ApiCall) -> _Next:
    row, before = call.row, state.row
    overtaken = _to_delete(before) if row.nonce != before.nonce else None  # a hung post
    is_checked = row.spec and row.spec.is_checked and not state.edits_refused
    may_be_old = not row.is_new  # Discord may answer with an earlier post, as that was drawn
    needs_an_edit = call.kind == "post" and (is_checked or may_be_old)
    sent = None if needs_an_edit else row.version
    calls, awaited = (*state.calls, call), (*state.awaited, call)
    state = state._replace(row=row, sent=sent, calls=calls, awaited=awaited, busy=call)
    is_response = call.kind == "post" and call.interaction
    return state, [Store(row, overtaken)] if is_response else []


def _landed(state: MessageState, call: ApiCall, message: int, epoch: float) -> _Next:
    row, is_post = state.row, call.kind == "post"
    if call.row.nonce != row.nonce or row.message not in (None, message):  # it has been replaced
        double = _to_delete(replace(call.row, message=message))
        return state, [Store(row, double)] if is_post else []
    if row.message is None and call.interaction and call not in state.awaited:
        return state, []  # a stuck response, which the post that follows it will find
    row = replace(row, message=message, interaction=None) if is_post else row
    effects: list[Effect] = [Store(row)] if is_post else []
    losses = state.losses if is_post else 0
    state = state._replace(row=row, pause=0, failures=0, refusals=0, losses=losses)
    if call.row.version != state.sent:  # so it may have overwritten a newer drawing
        return _in_doubt(state), effects
    if state.awaited and call not in state.awaited:  # it began before a doubt, and others since
        return state, effects
    if call.row.spec:
        unsure = any(other.row.message == message for other in state.calls)
        effects.append(Settle(replace(call.row, message=message, unsure=unsure), epoch=epoch))
    return state._replace(awaited=()), effects


def _failed(state: MessageState, call: ApiCall, error: Exception | None, is_live: bool) -> _Next:
    row = state.row
    if call.row.nonce != row.nonce:  # its message has been replaced
        return state, []
    if row.is_new and row.message is None:  # if this post may have arrived, it must be looked for
        arrived = errors.may_have_arrived(error)
        row = replace(row, is_new=False) if arrived else replace(row, interaction=None)
    state = _in_doubt(state._replace(row=row))
    # An interaction's failure says nothing of the channel, which is tried next.
    if call.interaction or not (error and row.pending):
        return state, []
    return _channel_failed(state, call, error, is_live)


def _channel_failed(state: MessageState, call: ApiCall, error: Exception, is_live: bool) -> _Next:
    """Try again after a pause, or post it afresh, or give this version up."""
    row, why = state.row, failures.classify(error, editing=call.kind == "edit")
    report = ReportFailure(row, error, why)
    state = state._replace(refusals=state.refusals + (why is Failure.REFUSED))
    has_tries = is_live and state.refusals < failures.MOST_REFUSALS
    if why is Failure.TRANSIENT or (why is Failure.REFUSED and has_tries):
        pause = failures.pause_after(state.failures + 1, error)
        return state._replace(failures=state.failures + 1, pause=pause), [report]
    stays = row.spec and row.spec.stays_if_stale
    if call.row.spec and (why is Failure.DELETED or (why is Failure.UNEDITABLE and not stays)):
        state, effects = _lost(state, is_gone=why is Failure.DELETED)
        return state, [report, *effects]
    state = state._replace(sent=call.row.version)  # given up; what we cannot delete just stays
    return state, [report, Settle(call.row, why)] if call.row.spec else [report]


def _lost(state: MessageState, *, is_gone: bool) -> _Next:
    """The message has been deleted, or else must be, as it can no longer be edited."""
    old = state.row
    if not (old.spec and old.spec.is_reposted):
        sent = old.version if is_gone else None
        return state._replace(row=replace(old, spec=None), sent=sent), []
    row, pause = _reposted(old), failures.pause_after(state.losses)
    state = state._replace(row=row, busy=None, losses=state.losses + 1, edits_refused=not is_gone)
    if is_gone and state.losses >= failures.MOST_POSTS:
        return state._replace(sent=row.version), [Store(row), Settle(row, Failure.DELETED)]
    return state._replace(pause=pause), [Store(row, None if is_gone else _to_delete(old))]


def _returned(state: MessageState, call: ApiCall) -> MessageState:
    calls = tuple(other for other in state.calls if other != call)
    return state._replace(calls=calls, busy=None if call == state.busy else state.busy)


def _in_doubt(state: MessageState) -> MessageState:
    return state._replace(sent=None, awaited=())


def _reposted(row: Row) -> Row:
    reposts, nonce = row.reposts + 1, nonce_for(row.channel, row.key, row.reposts + 1)
    return replace(row, message=None, interaction=None, reposts=reposts, nonce=nonce, is_new=True)


def _to_delete(row: Row) -> Row:
    key = f"old:{row.message or row.nonce}"
    return replace(row, key=key, spec=None, version=1, pending=True, is_new=False)
