"""Records, disputes, and what moderators do about them."""

from contextlib import suppress
from typing import Any

import discord

from bot.answering.permissions import require_moderator
from bot.answering.presenter import LONGEST_REASON, Presenter, answers, checked_reason
from bot.drawing import ids
from bot.drawing.controls import Style, button, form, panel
from bot.drawing.language import ENGLISH
from bot.drawing.message import Message
from bot.drawing.notices import ANSWERS, log_message, preview_embed, summary
from bot.drawing.round_record import dispute_card, record_message
from bot.drawing.text import Names
from bot.game.refusals import Refused
from bot.game.table import NOBODY
from bot.manager import decisions
from bot.moderation import disputes, rulings, voiding
from bot.moderation.rulings import Ruled
from bot.sending.reply import Reply
from bot.store import logbook, players, rounds, servers


class ModeratingPresenter(Presenter):
    @answers
    async def round(self, reply: Reply, number: int, page: int = 0) -> None:
        story = await self.database.read(disputes.story, reply.server, number)
        await reply.replace(record_message(story, page))

    @answers
    async def check_dice(self, reply: Reply, number: int) -> None:
        story = await self.database.read(disputes.story, reply.server, number)
        await reply.private(record_message(story, 0))

    @answers
    async def dispute_form(self, reply: Reply, number: int) -> None:
        await self.database.read(disputes.disputable, reply.request, number)
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id="reason", style=discord.TextStyle.paragraph, max_length=LONGEST_REASON
        )
        await reply.form(
            form(f"Dispute round {number}", "What went wrong?", field, ids.DisputeForm(number))
        )

    @answers
    async def dispute(self, reply: Reply, number: int | None, reason: str) -> None:
        log_channel = (await self.database.read(servers.settings, reply.server)).log_channel
        dispute, story = await self.database.write(
            disputes.raise_dispute,
            reply.request,
            number,
            checked_reason(reason, reply.lang),
            self.manager.now(),
        )
        sent = f"Your dispute of round {dispute.round} is with the moderators. Play goes on"
        for channel in dict.fromkeys((log_channel or reply.channel, reply.channel)):
            if card := await self.poster.send(channel, dispute_card(dispute, story)):
                await reply.private(f"{sent}, and you will be told the result.")
                await self.database.write(logbook.save_card, dispute.id, channel, card)
                with suppress(Refused):  # if a table is running there, keep it at the bottom
                    await self.manager.act(reply.server, decisions.redraw, channel)
                return
        await reply.private(f"{sent}. I could not post it, so point one to `/hazard-mod log`.")

    @answers
    async def void(self, reply: Reply, number: int | None, user: int | None, reason: str) -> None:
        record = await self.database.read(rounds.choose, reply.server, reply.channel, number)
        await self._preview(
            reply, record.channel, record.round.number, user, checked_reason(reason, reply.lang)
        )

    @answers
    async def uphold(self, reply: Reply, dispute: int) -> None:
        entry, record = await self.database.read(disputes.find_open, reply.server, dispute)
        reason = logbook.QUOTING + entry.reason if entry.reason else "A dispute was upheld."
        await self._preview(reply, record.channel, record.round.number, None, reason)

    @answers
    async def confirm_void(self, reply: Reply, preview: int) -> None:
        number, _, _ = await self.database.read(logbook.find_preview, reply.server, preview)
        channel = (await self.database.read(rounds.find, reply.server, number)).channel
        await self._require_moderator(reply, channel)
        ruled = await self.manager.act(reply.server, voiding.confirm, reply.request, preview)
        await reply.replace(f"{_summary(ruled)} The notice goes to <#{channel}>.")
        await self._tell_disputers(reply, ruled)

    @answers
    async def dismiss(self, reply: Reply, dispute: int) -> None:
        _, record = await self.database.read(disputes.find_open, reply.server, dispute)
        await self._require_moderator(reply, record.channel)
        ruled = await self.manager.act(reply.server, disputes.dismiss, reply.request, dispute)
        await reply.private(_summary(ruled))
        await self._tell_disputers(reply, ruled)

    @answers
    async def end(self, reply: Reply, reason: str) -> None:
        await self._require_moderator(reply, reply.channel)
        ruled = await self.act(
            reply, rulings.end, reply.request, checked_reason(reason, reply.lang)
        )
        await reply.acknowledge(_summary(ruled))

    @answers
    async def kick(self, reply: Reply, user: int, reason: str) -> None:
        await self._require_moderator(reply, reply.channel)
        ruled = await self.act(
            reply, rulings.kick, reply.request, user, checked_reason(reason, reply.lang)
        )
        await reply.acknowledge(_summary(ruled))

    @answers
    async def log(self, reply: Reply, user: int | None, page: int = 0) -> None:
        await self._require_moderator(reply, reply.channel)
        player = user and (await self.database.read(players.find, reply.server, user) or NOBODY)
        entries = await self.database.read(logbook.page, reply.server, player, page)
        people = await self.database.read(players.people, [p for e in entries for p in e.players])
        await reply.replace(log_message(entries, Names(people, ENGLISH), user, page))

    async def _preview(
        self, reply: Reply, channel: int, number: int, user: int | None, reason: str
    ) -> None:
        await self._require_moderator(reply, channel)
        preview = await self.manager.act(
            reply.server, voiding.preview, reply.request, number, user, reason
        )
        confirm = button("Confirm", ids.ConfirmVoid(preview.id), Style.danger)
        embed = preview_embed(preview.entry, Names(preview.people, ENGLISH))
        await reply.private(Message(embeds=[embed], view=panel([confirm])))

    async def _tell_disputers(self, reply: Reply, ruled: Ruled) -> None:
        for dispute in ruled.answered:
            if dispute.card and dispute.round:
                story = await self.database.read(disputes.story, reply.server, dispute.round)
                await self.poster.rewrite(*dispute.card, dispute_card(dispute, story))
            if person := ruled.people.get(dispute.actor):
                result = f"Your Hazard dispute was {ANSWERS[dispute.answer]}. {_summary(ruled)}"
                await self.poster.whisper(person.user, result)

    async def _require_moderator(self, reply: Reply, channel: int) -> None:
        settings = await self.database.read(servers.settings, reply.server)
        await require_moderator(reply, settings, channel)


def _summary(ruled: Ruled) -> str:
    return summary(ruled.entry, Names(ruled.people, ENGLISH))
