"""One reconciler for each channel that is behind: it makes Discord match the outbox, and ends.

It decides nothing. It tells `advance` of each event, carries out the effects, and makes whichever
of `ready_calls` Discord's limits allow.
"""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.connection import errors
from bot.drawing.message import Message
from bot.models.outbox import Row, Spec
from bot.sending import failures
from bot.sending import message_life as life
from bot.sending.api import Api
from bot.sending.channel_order import ready_calls
from bot.sending.owners import Owner
from bot.sending.reply import Reply
from bot.store import outbox
from bot.store.database import Database

CLOSING_SECONDS = 3  # of the five that Windows allows a closed window


class Reconcilers:
    def __init__(self, api: Api, database: Database, owners: dict[str, Owner[Any]]) -> None:
        self.api, self.database, self.owners = api, database, owners
        self.by_channel: dict[int, Reconciler] = {}
        self.stopped = False

    def want(self, row: Row) -> None:
        """Take up a row that has just been committed or, at a start, is pending."""
        reconciler = self.by_channel.get(row.channel) or Reconciler(self, row.channel)
        self.by_channel[row.channel] = reconciler
        reconciler.states.setdefault(row.key, life.MessageState(row))
        reconciler.hear(row.key, row)
        # Not at once, so that whoever made the move can first lend their interaction.
        asyncio.get_running_loop().call_soon(reconciler.start_calls)

    async def lend(self, reply: Reply) -> None:
        """Straight after a move, offer its interaction for the drawing. It may not be needed."""
        if reconciler := self.by_channel.get(reply.channel):
            await reconciler.lend(reply)

    async def idle(self, channel: int) -> None:
        """Wait for a channel's calls that are under way, and any that they lead straight to."""
        await asyncio.sleep(0)  # until `start_calls` has had its turn
        while (reconciler := self.by_channel.get(channel)) and reconciler.tasks:
            await asyncio.wait(reconciler.tasks)

    async def close(self) -> None:
        """Give the calls that are under way a while. What is left is shown at the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*map(self.idle, list(self.by_channel)))
        self.stopped = True


class Reconciler:
    def __init__(self, shared: Reconcilers, channel: int) -> None:
        self.states: dict[str, life.MessageState] = {}  # by key, oldest first
        self.tasks: dict[asyncio.Task[None], object] = {}  # with the reply or bucket that each uses
        self._shared, self._api, self._channel = shared, shared.api, channel
        self._replies: dict[int | None, Reply] = {}  # by the message that each can edit, or None
        self._pauses: dict[str, asyncio.TimerHandle] = {}  # by key
        self._effects: asyncio.Task[None] | None = None  # the newest; each waits for the one before

    def hear(self, key: str, event: life.MessageEvent) -> None:
        if effects := self._advance(key, event):
            self._effects = self._spawn(self._carry_out(effects, after=self._effects))

    async def lend(self, reply: Reply) -> None:
        """Draw through an interaction now or, if it tapped a message that is busy, next."""
        for key in self.states:
            self.hear(key, "moved")
        if reply.clicked:
            self._replies[reply.clicked] = reply
        if reply.is_unused:
            self._replies[None] = reply
        self.start_calls()
        self._replies.pop(None, None)
        if calls := [task for task, used in self.tasks.items() if used is reply]:
            await asyncio.wait(calls)
        elif reply.clicked in self._replies:
            await reply.hold()

    def start_calls(self) -> None:
        """Begin every call that can begin, and let go of all that is done."""
        while not self._shared.stopped and (call := self._next_allowed()):
            reply = self._replies[call.row.message] if call.interaction else None
            self._replies = {key: each for key, each in self._replies.items() if each is not reply}
            self.hear(call.row.key, call)
            self._spawn(self._make(call, reply), reply)
        unfinished = {key: state for key, state in self.states.items() if not state.is_done}
        messages = {state.row.message for state in unfinished.values()}
        self._replies = {key: each for key, each in self._replies.items() if key in messages}
        if self._effects is None or self._effects.done():  # only then is all that we know stored
            self.states = unfinished
        if not (self.states or self.tasks) and self._shared.by_channel.get(self._channel) is self:
            del self._shared.by_channel[self._channel]

    def _advance(self, key: str, event: life.MessageEvent) -> list[life.Effect]:
        state, effects = life.advance(self.states[key], event)
        self.states[key] = state
        if state.pause and not state.is_done:
            if key not in self._pauses:
                call_later = asyncio.get_running_loop().call_later
                self._pauses[key] = call_later(state.pause, self._act, key, "pause over")
        elif timer := self._pauses.pop(key, None):
            timer.cancel()
        return effects

    def _next_allowed(self) -> life.ApiCall | None:
        interactions = {key: reply.interaction.id for key, reply in self._replies.items()}
        return next(filter(self._is_allowed, ready_calls(self.states.values(), interactions)), None)

    def _is_allowed(self, call: life.ApiCall) -> bool:
        """If so, it has a slot of the pacer, or needs none. If not, we will be woken."""
        if call.interaction:
            return True
        # Waiting inside the call would hold a slot, and pass for a hang.
        if (bucket := self._api.bucket(call.kind, self._channel)).must_wait:
            if bucket not in self.tasks.values():
                self._spawn(bucket.wait(), bucket)
            return False
        urgent = call.row.spec is not None and self._owner(call.row.spec).is_urgent(call.row)
        return self._api.pacer.take(self.start_calls, urgent=urgent)

    async def _make(self, call: life.ApiCall, reply: Reply | None) -> None:
        def move_on(has_hung: bool) -> None:
            if reply is None:
                self._api.pacer.give_back()
            if has_hung:
                self._act(key, life.Hung(call))

        key = call.row.key
        await _finished(self._effects)
        with failures.timed(move_on, lambda: self._act(key, life.Failed(call, failures.Stuck()))):
            outcome = await self._send(call, reply)
        # As `hear` does, but in this task: `lend` waits for it, and another would slow every tap.
        earlier, self._effects = self._effects, asyncio.current_task()
        await self._carry_out(self._advance(key, outcome), after=earlier)

    async def _send(self, call: life.ApiCall, reply: Reply | None) -> life.Landed | life.Failed:
        row = call.row
        drawn = Message("…")  # all that a post needs, if it is only made to find one to delete
        try:
            if row.spec:
                granted = reply.interaction.app_permissions if reply else None
                granted = self._api.permissions(row.server, row.channel, granted)
                drawn = await self._owner(row.spec).render(row, granted)
                drawn = drawn if call.notifies else replace(drawn, notifies=False)
            if reply is None:
                return life.Landed(call, await self._api.send(row, drawn), drawn.epoch)
            message = await (reply.rewrite(drawn) if row.message else reply.public(drawn))
        except Exception as error:
            return life.Failed(call, error, bool(row.spec and self._owner(row.spec).is_live(row)))
        if message is None:
            return life.Failed(call, reply.failure)
        return life.Landed(call, message, drawn.epoch)

    async def _carry_out(
        self, effects: list[life.Effect], after: asyncio.Task[None] | None
    ) -> None:
        await _finished(after)
        for effect in effects:
            match effect:
                case life.Store(row, old):
                    await self._shared.database.note(outbox.note_message, row, old)
                    if old:
                        self._shared.want(old)
                case life.Settle(row, why, epoch) if row.spec:
                    await self._owner(row.spec).settle(row, why)
                    if not why and self._owner(row.spec).is_outdated(row, epoch):
                        self.hear(row.key, "outdated")
                case life.Settle(row):
                    await self._shared.database.note(outbox.settle, row)
                case life.ReportFailure(row, error, why):
                    failures.report(row, error, why)
                    if row.spec:
                        self._owner(row.spec).call_failed(row)
                    if errors.code_of(error) == errors.UPLOADS_LIMITED:
                        self._api.rest_uploads(row.server)

    def _owner(self, spec: Spec) -> Owner[Any]:
        return self._shared.owners[spec.owner]

    def _act(self, key: str, event: life.MessageEvent) -> None:
        self.hear(key, event)
        self.start_calls()

    def _spawn(self, work: Coroutine[Any, Any, None], uses: object = None) -> asyncio.Task[None]:
        self.tasks[task := asyncio.create_task(work)] = uses
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        del self.tasks[task]
        self._shared.stopped |= task.cancelled()  # the loop itself is going down
        self.start_calls()


async def _finished(task: asyncio.Task[None] | None) -> None:
    if task and not task.done():
        await asyncio.wait([task])
