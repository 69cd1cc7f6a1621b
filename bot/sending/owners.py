"""Each kind of public message has an owner, which draws it and hears how its showing went."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from discord import Permissions

from bot.drawing.dice import Faces
from bot.drawing.gathering import calls, home
from bot.drawing.message import Message
from bot.drawing.moderation.round_record import dispute_card
from bot.drawing.night import messages as night_messages
from bot.drawing.plain import in_plain_text
from bot.drawing.puzzle.results import day_shares
from bot.drawing.standings.leaderboard import season_embed
from bot.drawing.table.messages import draw, language_of
from bot.game.table.position import awaited
from bot.game.table.state import is_computer
from bot.i18n.catalogues import language
from bot.manager import Manager, puzzle_sharing
from bot.manager.gathering import calling
from bot.manager.moderation import amending, disputes
from bot.manager.night import contexts, reports
from bot.manager.season import decisions as season
from bot.manager.table import decisions
from bot.models.gathering_messages import Call, Home, HostPing
from bot.models.moderation_messages import DisputeCard, SeasonEnded
from bot.models.night_messages import HeatLine, NightMessage
from bot.models.outbox import Spec, Wanted
from bot.models.puzzles import DayShares
from bot.models.table_messages import MessageKind, TableSpec
from bot.sending.failures import Failure
from bot.store import outbox
from bot.store.table import channels

S = TypeVar("S", bound=Spec)

DRIFT_SECONDS = 1.4  # that a countdown may be out by; it is also rounded to the second


class Owner(ABC, Generic[S]):
    def __init__(self, manager: Manager) -> None:
        self.manager, self.database = manager, manager.database

    @abstractmethod
    async def render(self, wanted: Wanted[S], granted: Permissions) -> Message: ...

    async def settle(self, wanted: Wanted[S], why: Failure | None) -> None:
        """Settle its row, with all that follows from its being shown, or given up for `why`."""
        await self.database.note(outbox.settle, wanted)

    def call_failed(self, wanted: Wanted[S]) -> None:
        """Hear that a call has failed, whether or not it will be tried again."""

    def is_live(self, wanted: Wanted[S]) -> bool:
        """Return whether a game cannot go on without it."""
        return False

    def is_urgent(self, wanted: Wanted[S]) -> bool:
        """Return whether it may have the slots that the pacer keeps for people."""
        return True

    def is_outdated(self, wanted: Wanted[S], epoch: float) -> bool:
        """Return whether what has just been shown took so long that it must be drawn again."""
        return False


class TableOwner(Owner[TableSpec]):
    """A table's clock runs only while its turn is on show."""

    def __init__(self, manager: Manager, faces: Faces) -> None:
        super().__init__(manager)
        self._faces = faces

    async def render(self, wanted: Wanted[TableSpec], granted: Permissions) -> Message:
        context, pictures = wanted.context, granted.embed_links and granted.attach_files
        epoch = self.manager.table_clocks.epoch(context)
        drawn = await draw(context, wanted.spec, epoch, pictures, self._faces)
        if granted.embed_links:
            return drawn
        return in_plain_text(drawn, language_of(context, wanted.spec))

    async def settle(self, wanted: Wanted[TableSpec], why: Failure | None) -> None:
        game, message = wanted.context.table.game, None if why else wanted.message
        if why is Failure.CHANNEL_LOST:
            await self.manager.lose(wanted.server, wanted.channel, game)
        elif why is Failure.REFUSED and self.is_live(wanted):
            await self.manager.record(wanted.server, decisions.refused, wanted.channel, game)
        elif wanted.spec.kind is MessageKind.RESULT:
            await self.manager.record(wanted.server, amending.settle_result, wanted, message)
        elif wanted.spec.is_final:
            await self.database.note(channels.settle, wanted, message)
        elif self.is_live(wanted):  # even if it was given up, or the table would never end
            self.manager.start_clock(wanted.channel, wanted.version)

    def call_failed(self, wanted: Wanted[TableSpec]) -> None:
        if self.is_live(wanted):
            self.manager.stop_clock(wanted.server, wanted.channel)

    def is_live(self, wanted: Wanted[TableSpec]) -> bool:
        """Ask the newest state, as it may be long since a call began to draw this one."""
        context = self.manager.running.get(wanted.channel)
        live = context.messages.live if context else None
        return live is not None and live.number == wanted.spec.number

    def is_urgent(self, wanted: Wanted[TableSpec]) -> bool:
        """Computers can wait, as they do not move until their turn is shown."""
        waited = awaited(wanted.context.table)
        return not (waited and all(map(is_computer, waited)))

    def is_outdated(self, wanted: Wanted[TableSpec], epoch: float) -> bool:
        clocks = self.manager.table_clocks
        is_ticking = self.is_live(wanted) and clocks.is_ticking(wanted.context)
        return is_ticking and abs(clocks.epoch(wanted.context) - epoch) > DRIFT_SECONDS


class NightOwner(Owner[NightMessage]):
    """Each of a night's waits begins when the message that tells of it is shown."""

    async def render(self, wanted: Wanted[NightMessage], granted: Permissions) -> Message:
        context = await self.database.read(contexts.to_post, wanted, self.manager.now())
        return night_messages.draw(context, wanted.spec)

    async def settle(self, wanted: Wanted[NightMessage], why: Failure | None) -> None:
        report = {
            None: reports.shown,
            Failure.CHANNEL_LOST: reports.channel_lost,
            Failure.DELETED: reports.keeps_vanishing,
            Failure.REFUSED: reports.refused,
        }.get(why, reports.rejected)
        await self.manager.record(wanted.server, report, wanted)

    def is_live(self, wanted: Wanted[NightMessage]) -> bool:
        return isinstance(wanted.spec, HeatLine)


class LobbyOwner(Owner[Call | HostPing]):
    async def render(self, wanted: Wanted[Call | HostPing], granted: Permissions) -> Message:
        context = await self.database.read(calling.context, wanted, self.manager.now())
        return calls.draw(context, wanted.spec)

    async def settle(self, wanted: Wanted[Call | HostPing], why: Failure | None) -> None:
        await self.manager.record(wanted.server, calling.failed if why else calling.shown, wanted)


class HomeOwner(Owner[Home]):
    async def render(self, wanted: Wanted[Home], granted: Permissions) -> Message:
        return home.home_message(wanted.spec, language(wanted.spec.language))


class DisputeOwner(Owner[DisputeCard]):
    async def render(self, wanted: Wanted[DisputeCard], granted: Permissions) -> Message:
        card = await self.database.read(disputes.card_context, wanted)
        return dispute_card(card.dispute, card.history, language(card.language), confide=False)

    async def settle(self, wanted: Wanted[DisputeCard], why: Failure | None) -> None:
        report = disputes.card_failed if why else disputes.card_shown
        await self.manager.record(wanted.server, report, wanted)


class SeasonOwner(Owner[SeasonEnded]):
    async def render(self, wanted: Wanted[SeasonEnded], granted: Permissions) -> Message:
        spec, now, read = wanted.spec, self.manager.now(), self.database.read
        last = await read(season.last_board, wanted.server, spec.season, spec.board, now)
        return Message(embeds=[season_embed(last, language(spec.language))])

    async def settle(self, wanted: Wanted[SeasonEnded], why: Failure | None) -> None:
        if why:
            await self.manager.record(wanted.server, season.announcement_failed, wanted)
        else:
            await super().settle(wanted, why)


class PuzzleOwner(Owner[DayShares]):
    async def render(self, wanted: Wanted[DayShares], granted: Permissions) -> Message:
        context = await self.database.read(puzzle_sharing.context, wanted)
        return day_shares(context, language(wanted.spec.language))

    async def settle(self, wanted: Wanted[DayShares], why: Failure | None) -> None:
        report = puzzle_sharing.failed if why else puzzle_sharing.shown
        await self.manager.record(wanted.server, report, wanted)
