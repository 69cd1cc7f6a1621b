"""For those with Manage Server: settings, adjustments, seasons and the spreadsheet."""

from typing import Any

import discord

from bot.answering.moderation import channel_check
from bot.answering.night.times import zones_kept
from bot.answering.permissions import can_post, require_owner, require_posting
from bot.answering.presenter import Presenter, answers, checked_reason, purse_holder
from bot.drawing import ids
from bot.drawing.controls import Style, button, panel
from bot.drawing.message import Message
from bot.drawing.moderation.settings import settings_message
from bot.drawing.standings.leaderboard import season_embed
from bot.drawing.text import debt_note, escape, lines
from bot.export import spreadsheet
from bot.i18n.catalogues import language
from bot.i18n.language import Language, phrase
from bot.i18n.timezones import matching_timezones, places_using, read_timezone
from bot.manager.gathering import home
from bot.manager.moderation import admin
from bot.manager.season import decisions as season_decisions
from bot.models.denials import Declined
from bot.sending.reply import Reply
from bot.store import servers
from bot.store.night import nights

_POST_HOME_AGAIN = phrase(
    "A home message stays as it was posted. Delete it, and post it again with `/hazard home`."
)


class SetupPresenter(Presenter):
    @answers
    async def show(self, reply: Reply) -> None:
        require_owner(reply)
        settings = await self.database.read(servers.settings, reply.server)
        note = reply.lang.say("Change them with `/hazard-setup set`.")
        await reply.private(
            settings_message(reply.server, settings, note, self.manager.now(), reply.lang)
        )

    @answers
    async def check(self, reply: Reply) -> None:
        require_owner(reply)
        await reply.private(lines(*channel_check.findings(reply)))

    @answers
    async def change(self, reply: Reply, changes: dict[str, Any], clear: str | None) -> None:
        require_owner(reply)
        if clear in changes:
            raise Declined(reply.lang.say("Set `{name}` or clear it, but not both.", name=clear))
        if not (changes or clear):
            raise Declined(
                reply.lang.say(
                    "Give at least one setting to change. `/hazard-setup show` lists them."
                )
            )
        if "timezone" in changes:
            changes["timezone"] = checked_timezone(changes["timezone"], reply.lang)
        if channel := changes.get("log_channel"):
            granted = channel.permissions_for(channel.guild.me)
            require_posting(granted, channel, reply.lang, channel.mention)
            changes["log_channel"] = channel.id
        if role := changes.get("moderator_role"):
            changes["moderator_role"] = role.id
        if clear:
            changes[clear] = None
        before = await self.database.read(servers.settings, reply.server)
        settings = await self.manager.act(reply.server, admin.configure, reply.request, changes)
        note = reply.lang.say("Saved. Running games keep their old settings.")
        if home.is_outdated(before, settings):
            note = lines(note, reply.lang.say(_POST_HOME_AGAIN))
        if "timezone" in changes:
            live = await self.database.read(nights.live, reply.server)
            note = lines(note, zones_kept(live, settings.timezone, reply.lang))
        await reply.private(
            settings_message(reply.server, settings, note, self.manager.now(), reply.lang)
        )

    @answers
    async def adjust(
        self, reply: Reply, member: discord.User | discord.Member, amount: int, reason: str
    ) -> None:
        require_owner(reply)
        lang, person = reply.lang, purse_holder(member, reply.lang)
        if not amount:
            raise Declined(
                lang.say("Give an `amount` above 0 to add counters, or below 0 to take them.")
            )
        reason = checked_reason(reason, lang)
        purse = await self.database.write(
            admin.adjust, reply.request, person, amount, reason, self.manager.now()
        )
        receipt = lang.say(
            "Logged: {amount} for {player}. That purse now holds **{purse}**.",
            amount=lang.signed(amount),
            player=escape(await self.name_of(reply, person)),
            purse=purse,
        )
        await reply.private(lines(receipt, debt_note(purse, lang)))

    @answers
    async def ask_for_season(self, reply: Reply) -> None:
        require_owner(reply)
        season = (await self.database.read(servers.stamp, reply.server, self.manager.now())).season
        text = reply.lang.say(
            "This ends season {season}, crowns its leader here, and starts the season's "
            "boards afresh. Purses, history and the other periods are kept.",
            season=season,
        )
        confirm = button(reply.lang.say("Confirm"), ids.ConfirmSeason(season), Style.danger)
        await reply.private(Message(text, view=panel([confirm])))

    @answers
    async def new_season(self, reply: Reply, ending: int) -> None:
        require_owner(reply)
        code, now = await self.public_language_code(reply), self.manager.now()
        begun = reply.lang.say("Season {season} has begun.", season=ending + 1)
        if can_post(reply.interaction.app_permissions, reply.interaction.channel):
            await self.manager.act(
                reply.server, season_decisions.announce_season, reply.request, ending, code
            )
            await reply.replace(begun)
            return
        board = await self.database.write(season_decisions.new_season, reply.request, ending, now)
        last = await self.database.read(
            season_decisions.last_board, reply.server, ending, board, now
        )
        await reply.replace(begun)
        await reply.follow(Message(embeds=[season_embed(last, language(code))]))

    @answers
    async def export(self, reply: Reply) -> None:
        require_owner(reply)
        await reply.defer()  # it may wait for other exports, and then take seconds
        limit = reply.interaction.filesize_limit
        file = await self.database.read_at_length(spreadsheet.attachment, reply.server, limit)
        say = reply.lang.say
        elsewhere = say(
            "Whoever runs the bot can write it all with "
            "`hazard export --server {server} --format csv`.",
            server=str(reply.server),
        )
        if file:
            note = say("One row for each bet. The `'` before an id keeps its digits whole.")
            if file.from_round:
                cut = say(
                    "The whole record is too large for Discord, so these are the newest rounds, "
                    "from round {round}.",
                    round=str(file.from_round),
                )
                note = lines(note, cut, elsewhere)
            await reply.private(Message(note, files={file.name: file.data}))
        if not reply.answered:
            failed = say("This server's record could not be attached here.")
            await reply.private(lines(failed, elsewhere))


def checked_timezone(typed: str, lang: Language) -> str:
    if zone := read_timezone(typed):
        return zone
    examples = [f"`{zone}`" for zone in matching_timezones(typed)[:3] or ["Europe/London"]]
    words = (
        phrase("“{typed}” has no summer time. Give a place that uses it, such as {examples}.")
        if places_using(typed)
        else phrase(
            "I do not know the time zone “{typed}”. Give a region and a city, such as {examples}, "
            "or an offset from `UTC-12` to `UTC+14`, or pick from the list as you type."
        )
    )
    raise Declined(lang.say(words, typed=escape(typed), examples=lang.any_of(examples)))
