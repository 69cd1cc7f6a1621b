"""A table's messages. Its clock runs only while its turn is on show."""

from discord import Permissions

from bot.drawing.dice import Faces
from bot.drawing.message import Message
from bot.drawing.plain import in_plain_text
from bot.drawing.table.messages import draw, language_of
from bot.game.table.position import awaited
from bot.game.table.state import is_computer
from bot.manager import Manager
from bot.manager.table import decisions
from bot.models.outbox import Wanted
from bot.models.table_messages import TableSpec
from bot.sending.failures import Failure
from bot.sending.owners import Owner
from bot.store.table import channels

DRIFT_SECONDS = 1.4  # that a countdown may be out by; it is also rounded to the second


class TableOwner(Owner[TableSpec]):
    is_interactive = True

    def __init__(self, manager: Manager, faces: Faces) -> None:
        super().__init__(manager)
        self._faces = faces

    async def render(self, wanted: Wanted[TableSpec], granted: Permissions) -> Message:
        context, pictures = wanted.context, granted.embed_links and granted.attach_files
        drawn = await draw(
            context, wanted.spec, self.manager.table_clocks.epoch(context), pictures, self._faces
        )
        if granted.embed_links:
            return drawn
        return in_plain_text(drawn, language_of(context, wanted.spec))

    async def shown(self, wanted: Wanted[TableSpec], message: int | None) -> None:
        if wanted.spec.is_final:
            await self.database.note(channels.settle, wanted, message)
        elif self.is_live(wanted):
            self.manager.start_clock(wanted.channel, wanted.version)

    async def failed(self, wanted: Wanted[TableSpec], why: Failure) -> None:
        game = wanted.context.table.game
        if why is Failure.CHANNEL_LOST:
            await self.manager.lose(wanted.server, wanted.channel, game)
        elif why is Failure.REFUSED and self.is_live(wanted):
            await self.manager.record(wanted.server, decisions.refused, wanted.channel, game)
        else:
            await self.shown(wanted, None)  # or its clock would never run, nor the table end

    def call_failed(self, wanted: Wanted[TableSpec]) -> None:
        if self.is_live(wanted):
            self.manager.stop_clock(wanted.server, wanted.channel)

    def is_urgent(self, wanted: Wanted[TableSpec]) -> bool:
        """Computers can wait, as they do not move until their turn is shown."""
        waited = awaited(wanted.context.table)
        return not (waited and all(map(is_computer, waited)))

    def is_outdated(self, wanted: Wanted[TableSpec], drawn: Message) -> bool:
        if not (self.is_live(wanted) and self.manager.table_clocks.is_ticking(wanted.context)):
            return False
        return abs(self.manager.table_clocks.epoch(wanted.context) - drawn.epoch) > DRIFT_SECONDS

    def is_live(self, wanted: Wanted[TableSpec]) -> bool:
        """Ask the newest state, as it may be long since a call began to draw this one."""
        context = self.manager.running.get(wanted.channel)
        live = context.messages.live if context else None
        return live is not None and live.number == wanted.spec.number
