"""The call to Discord that each errand takes, and what its answer means."""

import logging
from collections.abc import Callable
from functools import partial
from typing import assert_never

import discord

from bot.drawing import night_notices
from bot.drawing.catalogues import language
from bot.drawing.message import Message
from bot.drawing.night_bracket import bracket_message, heat_message, heat_name
from bot.drawing.night_card import card_message
from bot.errands import Announce, Draw, Errand, MoveRole, OpenThread, PostHeat, Sheet, Summon, Word
from bot.manager import Transaction
from bot.manager import errand_reports as reports
from bot.manager.night_scenes import NightScene
from bot.night.night import Off
from bot.sending import failures
from bot.sending.painters import Painters
from bot.sending.poster import Poster
from bot.sending.roles import bar_to_giving

log = logging.getLogger(__name__)

Report = Callable[[Transaction, Errand], None]


class ErrandCalls:
    def __init__(self, client: discord.Client, poster: Poster, painters: Painters) -> None:
        self._client, self._poster, self._painters = client, poster, painters

    async def make(self, errand: Errand, scene: NightScene) -> Report:
        """Returns what to commit. A failure that has no meaning of its own here is raised."""
        key, lang = f"errand:{errand.id}", language(scene.night.plan.language)
        match task := errand.task:
            case Draw(sheet):
                return await self._draw(scene, sheet)
            case Summon(players):
                await self._post(scene, night_notices.summons(scene, players, lang), key)
                return reports.done
            case PostHeat(place):
                if not self._poster.may_post_in_threads(scene.server, scene.night.channel):
                    return partial(reports.give_up, why=Off.NO_THREAD)
                message = await self._post(scene, heat_message(scene, place, lang), key)
                return partial(reports.heat_posted, task=task, message=message)
            case OpenThread():
                return await self._open_thread(scene, task)
            case Announce():
                await self._announce(scene, night_notices.announcement(scene, task, lang), key)
                return reports.done
            case MoveRole():
                return await self._move_role(scene, task)
            case _:
                assert_never(task)

    async def _post(self, scene: NightScene, message: Message, key: str) -> int:
        async with self._poster.pacer.slot():
            return await self._poster.post(scene.night.channel, message, key)

    async def _draw(self, scene: NightScene, sheet: Sheet) -> Report:
        draw = card_message if sheet is Sheet.CARD else bracket_message
        message = draw(scene, language(scene.night.plan.language))
        if old := scene.messages[sheet]:
            try:
                async with self._poster.pacer.slot():
                    await self._poster.edit(scene.night.channel, old, message)
                return reports.done
            except discord.HTTPException as failure:
                if failures.setback(failure) is not failures.Setback.MESSAGE_LOST:
                    raise
                if failure.code != failures.UNKNOWN_MESSAGE:
                    await self._poster.discard(scene.night.channel, old)
        if sheet is Sheet.CARD and not scene.night.takes_entrants:  # no loss, then
            return reports.done
        posted = await self._post(scene, message, f"night:{scene.night.number}:{sheet}:{old}")
        return partial(reports.sheet_posted, sheet=sheet, message=posted)

    async def _open_thread(self, scene: NightScene, task: OpenThread) -> Report:
        name = heat_name(scene.night, task.place, language(scene.night.plan.language))
        try:
            async with self._poster.pacer.slot():
                await self._poster.open_thread(scene.night.channel, task.message, name)
        except discord.HTTPException as failure:
            if failure.code == failures.UNKNOWN_MESSAGE:
                return partial(reports.post_again, task=task)
            if failure.code == failures.UNKNOWN_CHANNEL or not failures.is_refusal(failure):
                raise
            if failure.code != failures.HAS_A_THREAD:
                log.warning("%s: no thread, as %s", scene, failures.describe(failure))
                return partial(reports.give_up, why=Off.NO_THREAD)
        return partial(reports.thread_opened, task=task)

    async def _announce(self, scene: NightScene, message: Message, key: str) -> None:
        if scene.night.off is Off.CHANNEL_LOST:
            await self._tell_elsewhere(scene, message)
            return
        await self._painters.painting(scene.night.channel)  # so that it follows the final's result
        try:
            await self._post(scene, message, key)
        except discord.HTTPException as failure:
            if failures.channel_is_lost(failure):
                await self._tell_elsewhere(scene, message)
            raise

    async def _tell_elsewhere(self, scene: NightScene, message: Message) -> None:
        office = scene.settings.log_channel
        if office and office != scene.night.channel:
            await self._poster.send(office, message)
        elif opener := scene.people.get(scene.night.plan.opener):
            await self._poster.whisper(opener.user, message)

    async def _move_role(self, scene: NightScene, task: MoveRole) -> Report:
        server = self._client.get_guild(scene.server)
        # Someone may have given the role powers since the night was opened.
        bar = server and bar_to_giving(server.get_role(task.role), scene.settings)
        if task.give and bar:
            return partial(reports.role_refused, task=task, word=bar)
        try:
            async with self._poster.pacer.slot():
                await self._poster.move_role(scene.server, task.user, task.role, give=task.give)
        except discord.HTTPException as failure:
            if not failures.is_refusal(failure):
                raise
            if failure.code != failures.UNKNOWN_MEMBER:
                gone = failure.code == failures.UNKNOWN_ROLE
                word = Word.ROLE_GONE if gone else Word.ROLE_OUT_OF_REACH
                return partial(reports.role_refused, task=task, word=word)
        return partial(reports.role_moved, task=task)
