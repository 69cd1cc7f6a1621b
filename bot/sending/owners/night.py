"""A night's messages. Each of its waits begins when the message that tells of it is shown."""

from dataclasses import replace

from discord import Permissions

from bot.drawing.message import Message
from bot.drawing.night.messages import draw
from bot.game.night import waits
from bot.game.night.state import Night
from bot.manager.night import contexts, reports
from bot.models.night_messages import Moved, NightMessage, Reminder, Summons
from bot.models.outbox import Wanted
from bot.sending.failures import Failure
from bot.sending.owners import Owner

_REPORTS = {Failure.CHANNEL_LOST: reports.channel_lost, Failure.DELETED: reports.keeps_vanishing}


class NightOwner(Owner[NightMessage]):
    async def render(self, wanted: Wanted[NightMessage], granted: Permissions) -> Message:
        context = await self.database.read(contexts.of, wanted.server, wanted.spec)
        # While the gateway is down no clock drops an overdue ping, and yet a retry can get through.
        is_overdue = _is_overdue(wanted.spec, context.night, self.manager.now())
        return replace(draw(context, wanted.spec), notifies=not is_overdue)

    async def shown(self, wanted: Wanted[NightMessage], message: int) -> None:
        await self.manager.record(wanted.server, reports.shown, wanted, message)

    async def failed(self, wanted: Wanted[NightMessage], why: Failure) -> None:
        await self.manager.record(wanted.server, _REPORTS.get(why, reports.rejected), wanted)


def _is_overdue(spec: NightMessage, night: Night, now: float) -> bool:
    if isinstance(spec, Reminder | Moved):
        return waits.is_due(night, now)
    return isinstance(spec, Summons) and waits.is_too_late(night, now)
