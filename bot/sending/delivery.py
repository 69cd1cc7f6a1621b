"""One call for one message: making it, and acting on how it went. No failure undoes a move."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.drawing.message import Message
from bot.models.outbox import Row, Spec, Wanted, nonce_for
from bot.sending import failures
from bot.sending.api import Api
from bot.sending.failures import Failure
from bot.sending.message_state import MessageState, PendingCall, Progress, Step
from bot.sending.owners import Owner
from bot.sending.reply import Reply
from bot.store import outbox
from bot.store.database import Database


class Services(NamedTuple):
    api: Api
    database: Database
    owners: dict[str, Owner[Any]]
    want: Callable[[Row], None]

    def owner(self, spec: Spec) -> Owner[Any]:
        return self.owners[spec.owner]


class _Sent(NamedTuple):
    message: int
    drawn: Message


@dataclass(frozen=True, slots=True)
class Delivery:
    services: Services
    state: MessageState
    call: PendingCall
    reply: Reply | None  # the interaction to send it by; without one, it has a slot of the pacer
    advance: Callable[[], object]  # the reconciler's

    async def run(self) -> None:
        state, call = self.state, self.call
        # Never cancelled: discord.py cannot recover from that during a global rate limit.
        sending = asyncio.create_task(self._send())
        await asyncio.wait([sending], timeout=failures.HUNG_SECONDS)
        if self.reply is None:
            self.services.api.pacer.give_back()
        if not sending.done():
            call.progress = Progress.HUNG
            self.advance()
            await asyncio.wait([sending], timeout=failures.STUCK_SECONDS)
        if not sending.done() and call.progress is Progress.HUNG:
            await self._failed(failures.Stuck())
            call.progress = Progress.WRITTEN_OFF
            self.advance()
        outcome = await sending
        call.progress = Progress.BUSY
        try:
            await (self._landed(outcome) if isinstance(outcome, _Sent) else self._failed(outcome))
        finally:
            state.calls = [other for other in state.calls if other is not call]

    async def _send(self) -> _Sent | Exception | None:
        """Return None if the interaction has failed us. The channel is then tried."""
        api, wanted, reply = self.services.api, self.call.wanted, self.reply
        drawn = Message("…")  # all that a post needs, if it is only made to find one to delete
        try:
            if wanted.spec:
                granted = reply.interaction.app_permissions if reply else None
                granted = api.permissions(wanted.server, wanted.channel, granted)
                drawn = await self.services.owner(wanted.spec).render(wanted, granted)
                drawn = replace(drawn, notifies=False) if wanted.reposts else drawn
            if reply or wanted.message is None:
                message = await (self._answer(reply, drawn) if reply else self._post(drawn))
                return _Sent(message, drawn) if message else None
            if wanted.spec:
                await api.edit(wanted.channel, wanted.message, drawn)
            else:
                await api.delete(wanted.channel, wanted.message)
        except Exception as error:
            return error
        return _Sent(wanted.message, drawn)

    async def _answer(self, reply: Reply, drawn: Message) -> int | None:
        if self.call.step is Step.EDIT:
            return await reply.rewrite(drawn)
        note = self.services.database.note
        await note(outbox.note_interaction, self.call.wanted, reply.interaction.id)
        return await reply.public(drawn)

    async def _post(self, drawn: Message) -> int:
        api, wanted = self.services.api, self.call.wanted
        if wanted.interaction:
            async with api.pacer.slot():  # for this second call
                if found := await api.find_response(wanted.channel, wanted.interaction):
                    return found
        return await api.post(wanted.channel, drawn, wanted.nonce)

    async def _landed(self, sent: _Sent) -> None:
        state, call, wanted = self.state, self.call, self.call.wanted
        if call not in state.calls or state.wanted.message not in (None, sent.message):
            if call.step is Step.POST:  # another has taken its place
                await self._delete_later(sent.message)
            return
        if call.step is Step.POST and self.reply and (state.maybe_posted or state.calls != [call]):
            state.calls = [call]  # the post that this overtook may arrive unheard, so look for it
            await self._delete_later(None)
        state.landed(call)
        if call.step is Step.POST:
            state.wanted = replace(state.wanted, message=sent.message, interaction=None)
            await self.services.database.note(outbox.note_message, state.wanted)
        # A final message is never drawn again, so its row stays while a late edit could spoil it.
        may_be_spoilt = any(c is not call and c.step is Step.EDIT for c in state.calls)
        if wanted.spec and not (call.unsure or (may_be_spoilt and wanted.spec.is_final)):
            owner = self.services.owner(wanted.spec)
            await owner.shown(wanted, sent.message)
            if may_be_spoilt:
                await self.services.database.note(outbox.note_unsure, wanted)
            if owner.is_outdated(wanted, sent.drawn):
                state.shown = None

    async def _failed(self, error: Exception | None) -> None:
        state, wanted = self.state, self.call.wanted
        if self.call not in state.calls or not state.wanted.pending:
            return
        state.shown = None
        if error is None:
            return
        # An interaction's failure says nothing of whether the channel would take an edit.
        why = failures.classify(error, editing=self.call.step is Step.EDIT and not self.reply)
        failures.report(wanted, error, why)
        if spec := state.wanted.spec:
            self.services.owner(spec).call_failed(state.wanted)
        stays = spec and spec.stays_if_stale
        state.refusals += why is Failure.REFUSED
        if why is Failure.TRANSIENT or (why is Failure.REFUSED and self._is_worth_another_try()):
            if failures.code_of(error) == failures.UPLOADS_LIMITED:
                self.services.api.rest_uploads(wanted.server)
            state.maybe_posted |= state.wanted.message is None and failures.may_have_arrived(error)
            state.failures += 1
            self._pause(failures.pause_after(state.failures, error))
        elif wanted.spec and (why is Failure.DELETED or (why is Failure.UNEDITABLE and not stays)):
            await self._post_afresh(why)
        else:
            await self._give_up(wanted, why)

    def _is_worth_another_try(self) -> bool:
        wanted = self.state.wanted
        is_live = wanted.spec is not None and self.services.owner(wanted.spec).is_live(wanted)
        return is_live and self.state.refusals < failures.MOST_REFUSALS

    async def _post_afresh(self, why: Failure) -> None:
        state, old = self.state, self.state.wanted
        nonce = nonce_for(old.channel, old.key, old.reposts + 1)
        spec = old.spec if old.spec and old.spec.is_reposted else None
        state.wanted = replace(old, spec=spec, message=None, reposts=old.reposts + 1, nonce=nonce)
        state.maybe_posted, state.edits_refused = False, why is Failure.UNEDITABLE
        state.losses += 1
        # Calls to the old message no longer matter, and this one only until the nonce is stored.
        state.calls, self.call.progress = [self.call], Progress.BUSY
        if old.message and why is Failure.UNEDITABLE:  # first, or a crash could lose its id
            await self._delete_later(old.message)
        await self.services.database.note(outbox.note_message, state.wanted)
        if why is Failure.DELETED and state.losses >= failures.MOST_POSTS:
            await self._give_up(state.wanted, why)
        state.calls = []
        self._pause(failures.pause_after(state.losses - 1))

    async def _give_up(self, wanted: Row, why: Failure) -> None:
        self.state.shown = wanted.version
        if wanted.spec:  # whereas a message that we cannot delete just stays
            await self.services.owner(wanted.spec).failed(wanted, why)

    async def _delete_later(self, message: int | None) -> None:
        old = self.call.wanted
        key = f"old:{message or old.nonce}"
        row = Wanted(old.server, old.channel, key, None, old.nonce, message=message)
        await self.services.database.note(outbox.save, row)
        self.services.want(row)

    def _pause(self, seconds: float) -> None:
        def resume() -> None:
            self.state.end_pause()
            self.advance()

        if seconds and not self.state.pause:
            self.state.pause = asyncio.get_running_loop().call_later(seconds, resume)
