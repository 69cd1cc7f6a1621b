"""Records, disputes, and what moderators do about them."""

from dataclasses import replace
from typing import Any

import discord

from bot.answering.permissions import (
    can_view,
    is_moderator,
    moderates_a_channel,
    require_moderator,
    require_server_moderator,
)
from bot.answering.posting import bot_may_post
from bot.answering.presenter import LONGEST_REASON, Presenter, answers, checked_reason, purse_holder
from bot.drawing import ids
from bot.drawing.controls import Style, button, form, in_rows, panel
from bot.drawing.message import Message
from bot.drawing.moderation.notices import (
    brief,
    close_as_upheld,
    log_message,
    preview_embed,
    summary,
)
from bot.drawing.moderation.round_record import dispute_card, record_message, round_in_brief
from bot.drawing.text import Names, escape, lines, timestamp
from bot.game.refusals import Refused
from bot.game.table.state import NOBODY, PlayerId
from bot.manager.moderation import banning, disputes, rulings, voiding
from bot.manager.moderation.disputes import RoundHistory
from bot.manager.moderation.rulings import Ruled
from bot.models.denials import Declined, Denial
from bot.sending.reply import Reply
from bot.store import players, servers
from bot.store.moderation import modlog
from bot.store.moderation.modlog import PAGE_SIZE, Act, Entry, Verdict
from bot.store.table import channels, rounds
from bot.store.table.rounds import RoundRecord


class ModeratingPresenter(Presenter):
    @answers
    async def round(self, reply: Reply, number: int, page: int = 0) -> None:
        await reply.replace(await self._record(reply, number, page))

    @answers
    async def check_dice(self, reply: Reply, number: int) -> None:
        """From a public message, which must be left as it is."""
        await reply.private(await self._record(reply, number, 0))

    @answers
    async def dispute_form(self, reply: Reply, number: int) -> None:
        await self.database.read(disputes.disputable, reply.request, number)
        say = reply.lang.say
        readers = say("Only the moderators read this, or see that it is from you.")
        title, id_ = say("Dispute round {round}", round=str(number)), ids.DisputeForm(number)
        await reply.form(form(title, say("What went wrong?"), _reason_field(), id_, readers))

    @answers
    async def dispute(self, reply: Reply, number: int | None, reason: str) -> None:
        reason, say = checked_reason(reason, reply.lang), reply.lang.say
        dispute = await self.manager.act(
            reply.server, disputes.raise_dispute, reply.request, number, reason
        )
        sent = say(
            "Your dispute of round {round} is with the moderators. Play goes on, and you will be "
            "told the result.",
            round=str(dispute.round),
        )
        settings = await self.database.read(servers.settings, reply.server)
        unposted = say("I could not post it, so point a moderator to `/hazard-mod log`.")
        record = (await self._history(reply, dispute)).record
        is_posted = bot_may_post(reply, or_in=settings.log_channel)
        warning = await self._other_game(reply, record) if number else None
        await reply.private(lines(sent, warning, None if is_posted else unposted))

    @answers
    async def read_dispute(self, reply: Reply, dispute: int) -> None:
        entry, record = await self.database.read(disputes.find, reply.server, dispute)
        if entry.actor != await self._player(reply, reply.user):
            await self._require_moderator(reply, record.channel)
        history = await self._history(reply, entry)
        await reply.private(dispute_card(entry, history, reply.lang, confide=True))

    @answers
    async def void(self, reply: Reply, number: int | None, user: int | None, reason: str) -> None:
        bettor = await self._player(reply, user) if user else None
        record = await self.database.read(
            rounds.choose, reply.server, reply.channel, number, bettor
        )
        await self._require_moderator(reply, record.channel)
        reason = checked_reason(reason, reply.lang)
        await self._preview(reply, record, user, reason, await self._other_game(reply, record))

    @answers
    async def uphold(self, reply: Reply, dispute: int) -> None:
        entry, record = await self._to_answer(reply, dispute)
        if record.is_void:
            await self._answer(reply, dispute, Act.UPHOLD)
        else:
            await self._preview(reply, record, None, "", dispute=entry)

    @answers
    async def close_as_upheld(self, reply: Reply, dispute: int) -> None:
        await self._to_answer(reply, dispute)
        await self._answer(reply, dispute, Act.UPHOLD)

    @answers
    async def confirm_void(self, reply: Reply, preview: int) -> None:
        number, _, _ = await self.database.read(modlog.find_preview, reply.server, preview)
        channel = (await self.database.read(rounds.find, reply.server, number)).channel
        await self._require_moderator(reply, channel)
        ruled = await self.manager.act(reply.server, voiding.confirm, reply.request, preview)
        raised = await self.database.read(modlog.disputes, reply.server, number)
        text = lines(
            _summary(ruled, reply),
            reply.lang.say("The notice goes to {channel}.", channel=f"<#{channel}>"),
        )
        # Whether one bet was what another player complained of, only the moderator can say.
        offers = [close_as_upheld(d, reply.lang) for d in raised if d.verdict is Verdict.OPEN]
        await reply.replace(Message(text, view=panel(*in_rows(offers))))

    @answers
    async def dismiss_form(self, reply: Reply, dispute: int) -> None:
        await self._to_answer(reply, dispute)
        say = reply.lang.say
        title = say("Dismiss dispute #{id}", id=str(dispute))
        readers = say("The player who raised it reads this, and so do the moderators.")
        await reply.form(
            form(title, say("Why?"), _reason_field(), ids.DismissForm(dispute), readers)
        )

    @answers
    async def dismiss(self, reply: Reply, dispute: int, reason: str | None = None) -> None:
        await self._to_answer(reply, dispute)
        reason = "" if reason is None else checked_reason(reason, reply.lang)
        await self._answer(reply, dispute, Act.DISMISS, reason)

    @answers
    async def end(self, reply: Reply, reason: str) -> None:
        await self._require_moderator(reply, reply.channel)
        reason = checked_reason(reason, reply.lang)
        ruled = await self.act(reply, rulings.end, reply.request, reason)
        await reply.acknowledge(_summary(ruled, reply))

    @answers
    async def kick(self, reply: Reply, user: int, reason: str) -> None:
        await self._require_moderator(reply, reply.channel)
        reason = checked_reason(reason, reply.lang)
        ruled = await self.act(reply, rulings.kick, reply.request, user, reason)
        await reply.acknowledge(_summary(ruled, reply))

    @answers
    async def ban(
        self, reply: Reply, member: discord.User | discord.Member, days: int, reason: str
    ) -> None:
        require_server_moderator(reply, await self.database.read(servers.settings, reply.server))
        person, say = purse_holder(member, reply.lang), reply.lang.say
        if days and isinstance(member, discord.Member) and member.guild_permissions.manage_guild:
            raise Declined(
                say("Nobody with **Manage Server** can be banned. Ask the server's owner.")
            )
        reason = checked_reason(reason, reply.lang)
        name = f"**{escape(await self.name_of(reply, person))}**"
        end = await self.manager.act(
            reply.server, banning.ban, reply.request, person.user, days, reason
        )
        await self.housekeeping.watch_expiries()
        await reply.private(
            say("{player} is banned until {until}.", player=name, until=timestamp(end, "f"))
            if end
            else say("{player} is no longer banned.", player=name)
        )

    @answers
    async def log(self, reply: Reply, user: int | None, page: int = 0) -> None:
        player = await self._player(reply, user) if user else None
        first = page * PAGE_SIZE
        entries = (await self._own_log(reply, player, most=first + PAGE_SIZE + 1))[first:]
        named = [player for entry in entries for player in entry.players]
        people = await self.database.read(players.with_namesakes, reply.server, named)
        await reply.replace(log_message(entries, Names(people, reply.lang), user, page))

    async def _own_log(self, reply: Reply, player: PlayerId | None, most: int) -> list[Entry]:
        """Return the newest entries of the channels that the asker moderates."""
        settings = await self.database.read(servers.settings, reply.server)
        if not moderates_a_channel(reply):
            await require_moderator(reply, settings, reply.channel)
        # An archived thread costs a call to Discord, so only the channels that come up are checked.
        moderated: dict[int | None, bool] = {}
        while True:
            hidden = [channel for channel, is_theirs in moderated.items() if not is_theirs]
            entries = await self.database.read(modlog.newest, reply.server, player, hidden, most)
            unchecked = {entry.channel for entry in entries} - moderated.keys()
            if not unchecked:
                return entries
            for channel in unchecked:
                moderated[channel] = await is_moderator(reply, settings, channel)

    async def _record(self, reply: Reply, number: int, page: int) -> Message:
        history = await self.database.read(disputes.history, reply.server, number)
        settings = await self.database.read(servers.settings, reply.server)
        channel, reader = history.record.channel, await self._player(reply, reply.user)
        moderates = bool(history.entries) and await is_moderator(reply, settings, channel)
        was_there = reader in history.record.round.players
        if history.entries and not (moderates or was_there or await can_view(reply, channel)):
            # Anyone may check the dice, but what was said about them is that channel's business.
            own = [entry for entry in history.entries if entry.confidant == reader]
            history = replace(history, entries=own)
        return record_message(history, page, reply.lang, reader, moderates=moderates)

    async def _to_answer(self, reply: Reply, dispute: int) -> tuple[Entry, RoundRecord]:
        entry, record = await self.database.read(disputes.find, reply.server, dispute)
        await self._require_moderator(reply, record.channel)
        if entry.answer:
            raise Refused(Denial.DISPUTE_CLOSED)
        return entry, record

    async def _answer(self, reply: Reply, dispute: int, act: Act, reason: str = "") -> None:
        ruled = await self.manager.act(
            reply.server, disputes.answer, reply.request, dispute, act, reason
        )
        await reply.private(_summary(ruled, reply))

    async def _preview(
        self,
        reply: Reply,
        record: RoundRecord,
        user: int | None,
        reason: str,
        warning: str | None = None,
        dispute: Entry | None = None,
    ) -> None:
        """A `dispute` is quoted to the moderator, and is never the void's public reason."""
        preview = await self.manager.act(
            reply.server, voiding.preview, reply.request, record.round.number, user, reason
        )
        row = [button(reply.lang.say("Confirm"), ids.ConfirmVoid(preview.id), Style.danger)]
        if dispute and record.has_void_bet:
            row.append(close_as_upheld(dispute, reply.lang))
        names = Names(preview.people, reply.lang)
        complaint = brief(dispute, names, confide=True) if dispute else ""
        about = lines(round_in_brief(record, names), warning)
        embed = preview_embed(preview.entry, about, names)
        await reply.private(Message(complaint, [embed], panel(row)))

    async def _other_game(self, reply: Reply, record: RoundRecord) -> str | None:
        """Return a warning for whoever may have typed a round's count in place of its number."""
        messages = await self.database.read(channels.load, reply.channel)
        if messages is None or messages.game == record.game:
            return None
        return reply.lang.say(
            "⚠️ **That round is from another game.** A round's number follows the `#` in its title."
        )

    async def _history(self, reply: Reply, dispute: Entry) -> RoundHistory:
        assert dispute.round is not None
        return await self.database.read(disputes.history, reply.server, dispute.round)

    async def _player(self, reply: Reply, user: int) -> PlayerId:
        return await self.database.read(players.find, reply.server, user) or NOBODY

    async def _require_moderator(self, reply: Reply, channel: int) -> None:
        settings = await self.database.read(servers.settings, reply.server)
        await require_moderator(reply, settings, channel)


def _summary(ruled: Ruled, reply: Reply) -> str:
    return summary(ruled.entry, Names(ruled.people, reply.lang))


def _reason_field() -> discord.ui.TextInput[Any]:
    return discord.ui.TextInput(
        custom_id="reason", style=discord.TextStyle.paragraph, max_length=LONGEST_REASON
    )
