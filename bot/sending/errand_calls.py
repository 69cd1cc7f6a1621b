"""The call to Discord that each errand takes, and what its answer means."""

import logging
from collections.abc import Callable
from functools import partial
from typing import assert_never

import discord

from bot.drawing.message import Message
from bot.drawing.night import notices
from bot.drawing.night.bracket import bracket_message, heat_message, heat_name
from bot.drawing.night.card import card_message
from bot.game.night.state import Off
from bot.i18n.catalogues import language
from bot.manager import Transaction
from bot.manager.night import reports as reports
from bot.manager.night.contexts import NightContext
from bot.models.jobs import (
    Announce,
    Draw,
    Errand,
    MoveRole,
    OpenThread,
    PostHeat,
    Sheet,
    Summon,
    Word,
)
from bot.sending import failures
from bot.sending.painters import Painters
from bot.sending.poster import Poster
from bot.sending.roles import bar_to_giving

log = logging.getLogger(__name__)

Report = Callable[[Transaction, Errand], None]


class ErrandCalls:
    def __init__(self, client: discord.Client, poster: Poster, painters: Painters) -> None:
        self._client, self._poster, self._painters = client, poster, painters

    async def make(self, errand: Errand, context: NightContext) -> Report:
        """Returns what to commit. A failure that has no meaning of its own here is raised."""
        key, lang = f"errand:{errand.id}", language(context.night.plan.language)
        match task := errand.task:
            case Draw(sheet):
                return await self._draw(context, sheet)
            case Summon(players):
                await self._post(context, notices.summons(context, players, lang), key)
                return reports.done
            case PostHeat(heat_index):
                if not self._poster.may_post_in_threads(context.server, context.night.channel):
                    return partial(reports.give_up, why=Off.NO_THREAD)
                message = await self._post(context, heat_message(context, heat_index, lang), key)
                return partial(reports.heat_posted, task=task, message=message)
            case OpenThread():
                return await self._open_thread(context, task)
            case Announce():
                await self._announce(context, notices.announcement(context, task, lang), key)
                return reports.done
            case MoveRole():
                return await self._move_role(context, task)
            case _:
                assert_never(task)

    async def _post(self, context: NightContext, message: Message, key: str) -> int:
        async with self._poster.pacer.slot():
            return await self._poster.post(context.night.channel, message, key)

    async def _draw(self, context: NightContext, sheet: Sheet) -> Report:
        draw = card_message if sheet is Sheet.CARD else bracket_message
        message = draw(context, language(context.night.plan.language))
        if old := context.messages[sheet]:
            try:
                async with self._poster.pacer.slot():
                    await self._poster.edit(context.night.channel, old, message)
                return reports.done
            except discord.HTTPException as failure:
                if failures.setback(failure) is not failures.Setback.MESSAGE_LOST:
                    raise
                if failure.code != failures.UNKNOWN_MESSAGE:
                    await self._poster.discard(context.night.channel, old)
        if sheet is Sheet.CARD and not context.night.takes_entrants:  # no loss, then
            return reports.done
        posted = await self._post(context, message, f"night:{context.night.number}:{sheet}:{old}")
        return partial(reports.sheet_posted, sheet=sheet, message=posted)

    async def _open_thread(self, context: NightContext, task: OpenThread) -> Report:
        name = heat_name(context.night, task.heat_index, language(context.night.plan.language))
        try:
            async with self._poster.pacer.slot():
                await self._poster.open_thread(context.night.channel, task.message, name)
        except discord.HTTPException as failure:
            if failure.code == failures.UNKNOWN_MESSAGE:
                return partial(reports.post_again, task=task)
            if failure.code == failures.UNKNOWN_CHANNEL or not failures.is_refusal(failure):
                raise
            if failure.code != failures.HAS_A_THREAD:
                log.warning("%s: no thread, as %s", context, failures.describe(failure))
                return partial(reports.give_up, why=Off.NO_THREAD)
        return partial(reports.thread_opened, task=task)

    async def _announce(self, context: NightContext, message: Message, key: str) -> None:
        if context.night.off is Off.CHANNEL_LOST:
            await self._tell_elsewhere(context, message)
            return
        await self._painters.painting(
            context.night.channel
        )  # so that it follows the final's result
        try:
            await self._post(context, message, key)
        except discord.HTTPException as failure:
            if failures.channel_is_lost(failure):
                await self._tell_elsewhere(context, message)
            raise

    async def _tell_elsewhere(self, context: NightContext, message: Message) -> None:
        office = context.settings.log_channel
        if office and office != context.night.channel:
            await self._poster.send(office, message)
        elif opener := context.people.get(context.night.plan.opener):
            await self._poster.whisper(opener.user, message)

    async def _move_role(self, context: NightContext, task: MoveRole) -> Report:
        server = self._client.get_guild(context.server)
        # Someone may have given the role powers since the night was opened.
        bar = server and bar_to_giving(server.get_role(task.role), context.settings)
        if task.give and bar:
            return partial(reports.role_refused, task=task, word=bar)
        try:
            async with self._poster.pacer.slot():
                await self._poster.move_role(context.server, task.user, task.role, give=task.give)
        except discord.HTTPException as failure:
            if not failures.is_refusal(failure):
                raise
            if failure.code != failures.UNKNOWN_MEMBER:
                gone = failure.code == failures.UNKNOWN_ROLE
                word = Word.ROLE_GONE if gone else Word.ROLE_OUT_OF_REACH
                return partial(reports.role_refused, task=task, word=word)
        return partial(reports.role_moved, task=task)
