"""For those with Manage Server: settings, adjustments, seasons and the spreadsheet."""

from typing import Any

import discord

from bot.answering.permissions import require_owner, require_posting
from bot.answering.presenter import Presenter, answers, checked_reason
from bot.answering.timezones import read_timezone
from bot.drawing import ids
from bot.drawing.controls import Style, button, panel
from bot.drawing.explanations import Declined
from bot.drawing.leaderboard import season_embed
from bot.drawing.message import Message
from bot.drawing.server_settings import settings_message
from bot.drawing.text import escape, purse_text, signed
from bot.export import spreadsheet
from bot.moderation import admin
from bot.sending.reply import Reply, person_of
from bot.store import servers


class SetupPresenter(Presenter):
    @answers
    async def show(self, reply: Reply) -> None:
        require_owner(reply)
        settings = await self.database.read(servers.settings, reply.server)
        note = "Change them with `/hazard-setup set`."
        await reply.private(settings_message(settings, note, self.manager.now()))

    @answers
    async def change(self, reply: Reply, changes: dict[str, Any]) -> None:
        require_owner(reply)
        if not changes:
            raise Declined("Give at least one setting to change. `/hazard-setup show` lists them.")
        if "timezone" in changes:
            changes["timezone"] = read_timezone(changes["timezone"], reply.lang)
        if channel := changes.get("log_channel"):
            granted = channel.permissions_for(channel.guild.me)
            require_posting(granted, channel, reply.lang, channel.mention)
            changes["log_channel"] = channel.id
        if role := changes.get("moderator_role"):
            changes["moderator_role"] = role.id
        settings = await self.database.write(admin.change_settings, reply.server, changes)
        note = "Saved. Running games keep their own."
        await reply.private(settings_message(settings, note, self.manager.now()))

    @answers
    async def adjust(
        self, reply: Reply, member: discord.User | discord.Member, amount: int, reason: str
    ) -> None:
        require_owner(reply)
        if member.bot:
            raise Declined("Bots have no purse. Pick a person.")
        if not amount:
            raise Declined("Give an `amount` above 0 to add counters, or below 0 to take them.")
        person, reason = person_of(member), checked_reason(reason, reply.lang)
        purse = await self.database.write(
            admin.adjust, reply.request, person, amount, reason, self.manager.now()
        )
        await reply.private(
            f"Logged: {signed(amount)} for {escape(person.name)}. Their purse: {purse_text(purse)}."
        )

    @answers
    async def ask_for_season(self, reply: Reply) -> None:
        require_owner(reply)
        season = (await self.database.read(servers.stamp, reply.server, self.manager.now())).season
        text = (
            f"This ends season {season}, announces its top three here, and starts the season's "
            "boards afresh. Purses, history and the other periods are kept."
        )
        confirm = button("Confirm", ids.ConfirmSeason(season), Style.danger)
        await reply.private(Message(text, view=panel([confirm])))

    @answers
    async def new_season(self, reply: Reply, ending: int) -> None:
        require_owner(reply)
        last = await self.database.write(
            admin.new_season, reply.request, ending, self.manager.now()
        )
        await reply.replace(f"Season {ending + 1} has begun.")
        announcement = Message(embeds=[season_embed(last)])
        if not await self.poster.send(reply.channel, announcement):
            await reply.follow(announcement)

    @answers
    async def export(self, reply: Reply) -> None:
        require_owner(reply)
        await reply.defer()  # it may wait for other exports, and then take seconds
        limit = reply.interaction.filesize_limit
        file = await self.database.read_at_length(spreadsheet.attachment, reply.server, limit)
        elsewhere = (
            "Whoever runs the bot can write it all with "
            f"`hazard export --server {reply.server} --format csv`."
        )
        if file:
            note = "One row for each bet. The `'` before an id keeps its digits whole."
            if file.from_round:
                note += (
                    "\nThe whole record is too large for Discord, so these are the newest rounds, "
                    f"from round {file.from_round:,}. {elsewhere}"
                )
            await reply.private(Message(note, files={file.name: file.data}))
        if not reply.answered:
            await reply.private(f"This server's record could not be attached here. {elsewhere}")
