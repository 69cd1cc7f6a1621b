"""A lobby's calls and its host's ping, and the home message."""

from discord import Permissions

from bot.drawing.gathering.calls import call_message, host_ping
from bot.drawing.gathering.home import home_message
from bot.drawing.message import Message
from bot.drawing.text import Names, link_to
from bot.i18n.catalogues import language
from bot.manager.gathering import calling
from bot.models.gathering_messages import Call, Home, HostPing
from bot.models.outbox import Wanted
from bot.sending.failures import Failure
from bot.sending.owners import Owner


class LobbyOwner(Owner[Call | HostPing]):
    async def render(self, wanted: Wanted[Call | HostPing], granted: Permissions) -> Message:
        spec, context = wanted.spec, await self.database.read(calling.context, wanted)
        names = Names(context.people, language(spec.language))
        link = link_to(wanted.server, wanted.channel, context.lobby)
        if isinstance(spec, Call):
            return call_message(spec, names, wanted.channel, link)
        return host_ping(spec, names, link)

    async def shown(self, wanted: Wanted[Call | HostPing], message: int) -> None:
        if isinstance(wanted.spec, HostPing) and not wanted.spec.is_final:
            await self.manager.record(wanted.server, calling.host_pinged, wanted)
        else:
            await super().shown(wanted, message)

    async def failed(self, wanted: Wanted[Call | HostPing], why: Failure) -> None:
        if isinstance(wanted.spec, Call) and wanted.message is None:
            await self.manager.record(wanted.server, calling.call_failed, wanted, wanted.spec)
        else:
            await super().failed(wanted, why)


class HomeOwner(Owner[Home]):
    is_interactive = True

    async def render(self, wanted: Wanted[Home], granted: Permissions) -> Message:
        return home_message(language(wanted.spec.language), is_welcome=wanted.spec.is_welcome)
