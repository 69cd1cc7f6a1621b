"""A night's messages. Each of its waits begins when the message that tells of it is shown."""

from discord import Permissions

from bot.drawing.message import Message
from bot.drawing.night.messages import draw
from bot.manager.night import contexts, reports
from bot.models.night_messages import HeatLine, NightMessage
from bot.models.outbox import Wanted
from bot.sending.failures import Failure
from bot.sending.owners import Owner

_REPORTS = {
    Failure.CHANNEL_LOST: reports.channel_lost,
    Failure.DELETED: reports.keeps_vanishing,
    Failure.REFUSED: reports.refused,
}


class NightOwner(Owner[NightMessage]):
    async def render(self, wanted: Wanted[NightMessage], granted: Permissions) -> Message:
        context = await self.database.read(contexts.to_post, wanted, self.manager.now())
        return draw(context, wanted.spec)

    async def shown(self, wanted: Wanted[NightMessage], message: int) -> None:
        await self.manager.record(wanted.server, reports.shown, wanted, message)

    async def failed(self, wanted: Wanted[NightMessage], why: Failure) -> None:
        await self.manager.record(wanted.server, _REPORTS.get(why, reports.rejected), wanted)

    def is_live(self, wanted: Wanted[NightMessage]) -> bool:
        return isinstance(wanted.spec, HeatLine)
