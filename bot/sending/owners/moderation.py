"""A dispute's card, and the end of a season."""

from discord import Permissions

from bot.drawing.message import Message
from bot.drawing.moderation.round_record import dispute_card
from bot.drawing.standings.leaderboard import season_embed
from bot.i18n.catalogues import language
from bot.manager.moderation import admin, disputes
from bot.models.moderation_messages import DisputeCard, SeasonEnded
from bot.models.outbox import Wanted
from bot.sending.failures import Failure
from bot.sending.owners import Owner


class DisputeOwner(Owner[DisputeCard]):
    async def render(self, wanted: Wanted[DisputeCard], granted: Permissions) -> Message:
        card = await self.database.read(disputes.card_context, wanted)
        return dispute_card(card.dispute, card.history, language(card.language), confide=False)

    async def shown(self, wanted: Wanted[DisputeCard], message: int) -> None:
        await self.manager.record(wanted.server, disputes.card_shown, wanted)

    async def failed(self, wanted: Wanted[DisputeCard], why: Failure) -> None:
        await self.manager.record(wanted.server, disputes.card_failed, wanted)


class SeasonOwner(Owner[SeasonEnded]):
    async def render(self, wanted: Wanted[SeasonEnded], granted: Permissions) -> Message:
        spec, now = wanted.spec, self.manager.now()
        last = await self.database.read(
            admin.last_board, wanted.server, spec.season, spec.board, now
        )
        return Message(embeds=[season_embed(last, language(spec.language))])
