"""A lobby's calls and its host's ping, and the home message."""

from discord import Permissions

from bot.drawing.gathering.calls import draw
from bot.drawing.gathering.home import home_message
from bot.drawing.message import Message
from bot.i18n.catalogues import language
from bot.manager.gathering import calling
from bot.models.gathering_messages import Call, Home, HostPing
from bot.models.outbox import Wanted
from bot.sending.failures import Failure
from bot.sending.owners import Owner


class LobbyOwner(Owner[Call | HostPing]):
    async def render(self, wanted: Wanted[Call | HostPing], granted: Permissions) -> Message:
        context = await self.database.read(calling.context, wanted, self.manager.now())
        return draw(context, wanted.spec)

    async def shown(self, wanted: Wanted[Call | HostPing], message: int) -> None:
        await self.manager.record(wanted.server, calling.shown, wanted)

    async def failed(self, wanted: Wanted[Call | HostPing], why: Failure) -> None:
        await self.manager.record(wanted.server, calling.failed, wanted)


class HomeOwner(Owner[Home]):
    is_interactive = True

    async def render(self, wanted: Wanted[Home], granted: Permissions) -> Message:
        return home_message(language(wanted.spec.language), is_welcome=wanted.spec.is_welcome)
