"""One reconciler for each channel that is behind: it makes Discord match the outbox, and ends.

Rows come to `want` after each commit, and at a start all that are pending. Whenever anything
happens (a row, a call returning, a slot coming free), `advance` asks each message for its
`next_step`, and starts a `Delivery` for those that can go now.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.models.outbox import Row
from bot.sending.api import Api
from bot.sending.buckets import Bucket
from bot.sending.delivery import Delivery, Services
from bot.sending.message_state import MessageState, PendingCall, Progress, Step
from bot.sending.owners import Owner
from bot.sending.reply import Reply
from bot.store import outbox
from bot.store.database import Database

CLOSING_SECONDS = 3  # of the five that Windows allows a closed window


class Reconciler:
    def __init__(self, services: Services, on_done: Callable[[], object]) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self.stopped = False
        self._services, self._on_done = services, on_done
        self._states: dict[str, MessageState] = {}  # by key, in the order that they were wanted
        self._taps: dict[int | None, Reply] = {}  # by message; each can edit it, outside all limits
        self._limited: set[Step] = set()  # the kinds of call whose bucket is being waited for

    def want(self, wanted: Row) -> None:
        if state := self._states.get(wanted.key):
            known = state.wanted  # which may be ahead of what the transaction read
            state.wanted = replace(
                known,
                spec=wanted.spec,
                version=wanted.version,
                pending=wanted.pending,
                context=wanted.context,
            )
        else:  # if the row is older than we are, a crash may have cut its post short
            maybe_posted = wanted.message is None and not wanted.is_new
            self._states[wanted.key] = MessageState(wanted, maybe_posted=maybe_posted)

    async def lend(self, reply: Reply) -> None:
        """Draw through an interaction now or, if it tapped a message that is busy, next."""
        for state in filter(self._is_interactive, self._states.values()):
            if not state.refusals:  # or a few quick moves would use up its tries
                state.end_pause()  # someone is waiting, and Discord is evidently up
        if call := self.advance(reply):
            await asyncio.wait([call])
        elif reply.clicked and reply.clicked in (s.wanted.message for s in self._states.values()):
            self._taps[reply.clicked] = reply
            await reply.hold()

    def advance(self, reply: Reply | None = None) -> asyncio.Task[None] | None:
        """Start whatever can start, and return the call that is using `reply`, if one is."""
        if self.stopped:
            return None
        borrowed, posts_wait = None, False
        for state in sorted(self._states.values(), key=self._is_interactive, reverse=True):
            if state.needs_post and posts_wait:
                continue
            if reply and not borrowed and self._is_interactive(state):
                borrowed = self._start_by_interaction(state, reply)
            step = state.next_step()
            if step is Step.DONE:
                self._finish(state)
            elif step is not Step.WAIT:
                self._start_when_allowed(state, step)
            posts_wait |= self._holds_up_posts(state)
        if not (self._states or self.tasks):
            self.stopped = True
            self._on_done()
        return borrowed

    def _is_interactive(self, state: MessageState) -> bool:
        spec = state.wanted.spec
        return spec is not None and self._services.owner(spec).is_interactive

    def _holds_up_posts(self, state: MessageState) -> bool:
        """Posts keep their order. Only a table's keep it through a failure, and none if hung."""
        has_hung = state.calls and not state.calls_that_are(Progress.BUSY)
        steps_aside = has_hung or (state.pause and not self._is_interactive(state))
        return state.needs_post and not steps_aside

    def _start_by_interaction(self, state: MessageState, reply: Reply) -> asyncio.Task[None] | None:
        step = state.step_by_interaction(reply.clicked, can_post=reply.is_unused)
        return None if step is Step.WAIT else self._start(state, step, reply)

    def _start_when_allowed(self, state: MessageState, step: Step) -> None:
        wanted = state.wanted
        if step is Step.EDIT and (tap := self._taps.pop(wanted.message, None)):
            self._start(state, step, tap)
            return
        # One call of each kind at a time, so that each draws what is newest when its turn comes.
        busy = (
            call for each in self._states.values() for call in each.calls_that_are(Progress.BUSY)
        )
        if any(call.step is step and not call.by_interaction for call in busy):
            return
        # Waiting inside the call would hold a slot of the pacer, and pass for a hang.
        if (bucket := self._services.api.bucket(step, wanted.channel)).must_wait:
            if step not in self._limited:
                self._limited.add(step)
                self._spawn(self._wait_for(bucket, step))
            return
        urgent = wanted.spec is not None and self._services.owner(wanted.spec).is_urgent(wanted)
        if self._services.api.pacer.take(self.advance, urgent=urgent):
            self._start(state, step, None)

    async def _wait_for(self, bucket: Bucket, step: Step) -> None:
        await bucket.wait()
        self._limited.remove(step)

    def _start(self, state: MessageState, step: Step, reply: Reply | None) -> asyncio.Task[None]:
        spec = state.wanted.spec
        needs_check = spec is None or (spec.is_checked and not state.edits_refused)
        # If an earlier post arrived after all, Discord answers with that, as it was drawn then.
        unsure = step is Step.POST and (state.maybe_posted or needs_check)
        state.calls.append(call := PendingCall(step, state.wanted, reply is not None, unsure))
        return self._spawn(Delivery(self._services, state, call, reply, self.advance).run())

    def _finish(self, state: MessageState) -> None:
        del self._states[state.wanted.key]
        self._taps.pop(state.wanted.message, None)
        state.end_pause()
        if state.wanted.spec is None:
            self._spawn(self._services.database.note(outbox.remove, state.wanted))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        self.stopped |= task.cancelled()  # the loop itself is going down
        self.advance()


class Reconcilers:
    def __init__(self, api: Api, database: Database, owners: dict[str, Owner[Any]]) -> None:
        self._services = Services(api, database, owners, self.want)
        self._by_channel: dict[int, Reconciler] = {}

    def want(self, wanted: Row) -> None:
        if (reconciler := self._by_channel.get(wanted.channel)) is None:
            reconciler = Reconciler(self._services, partial(self._by_channel.pop, wanted.channel))
            self._by_channel[wanted.channel] = reconciler
        reconciler.want(wanted)
        # Not at once, so that whoever made the move can first lend their interaction.
        asyncio.get_running_loop().call_soon(reconciler.advance)

    async def lend(self, reply: Reply) -> None:
        """Straight after a move, offer its interaction for the drawing. It may not be needed."""
        if reconciler := self._by_channel.get(reply.channel):
            await reconciler.lend(reply)

    async def idle(self, channel: int) -> None:
        """Wait for a channel's calls that are under way, and any that they lead straight to."""
        await asyncio.sleep(0)  # until `advance` has had its turn
        while (reconciler := self._by_channel.get(channel)) and reconciler.tasks:
            await asyncio.wait(reconciler.tasks)

    async def close(self) -> None:
        """Give the calls that are under way a while. What is left is shown at the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*map(self.idle, list(self._by_channel)))
        for reconciler in self._by_channel.values():
            reconciler.stopped = True
