"""A shared result of the daily puzzle."""

from discord import Permissions

from bot.drawing.message import Message
from bot.drawing.puzzle.results import shared_result
from bot.drawing.text import Names
from bot.i18n.catalogues import language
from bot.manager import puzzle
from bot.models.outbox import Wanted
from bot.models.puzzles import SharedResult
from bot.sending.failures import Failure
from bot.sending.owners import Owner
from bot.store import players


class PuzzleOwner(Owner[SharedResult]):
    async def render(self, wanted: Wanted[SharedResult], granted: Permissions) -> Message:
        spec = wanted.spec
        people = await self.database.read(players.with_namesakes, wanted.server, [spec.player])
        return shared_result(spec, Names(people, language(spec.language)))

    async def failed(self, wanted: Wanted[SharedResult], why: Failure) -> None:
        await self.manager.record(wanted.server, puzzle.share_failed, wanted)
