"""Which of a channel's messages may make a call now, and in what order. There is no I/O here."""

from collections.abc import Collection, Iterator, Mapping

from bot.sending.message_life import ApiCall, MessageState, next_call


def ready_calls(
    states: Collection[MessageState], interactions: Mapping[int | None, int]
) -> Iterator[ApiCall]:
    """Yield the calls of which any one may begin, best first. `states` are oldest first."""
    # One call of each kind at a time, so that each draws what is newest when its turn comes.
    taken = {state.busy.kind for state in states if state.busy and not state.busy.interaction}
    posts_wait = False
    for state in sorted(states, key=lambda state: not state.is_interactive):
        needs_post = state.row.spec is not None and state.row.message is None and state.is_behind
        if needs_post and posts_wait:
            continue
        call = next_call(state, interactions)
        if call and (call.interaction or call.kind not in taken):
            yield call
        posts_wait |= needs_post and not _steps_aside(state)


def _steps_aside(state: MessageState) -> bool:
    """Posts keep their order, unless one has hung, or has failed and is not a table's."""
    has_hung = not state.busy and any(call.kind == "post" for call in state.calls)
    return has_hung or bool(state.pause and not state.is_interactive)
