"""Answering one interaction: within three seconds, and by whatever way is still open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.drawing.controls import Interaction
from bot.drawing.message import Message
from bot.people import Person, Request
from bot.sending.failures import DISCORD_FAILURES, describe

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.8  # of Discord's three; the rest is for the network, there and back


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


class Reply:
    """Answers directly, so that a refusal can be private, and defers only if time runs short."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.server = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self.user = interaction.user.id
        self.clicked = interaction.message.id if interaction.message else None
        self.answered = False  # the person has been shown something
        self._tried = False
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._defer)

    def __str__(self) -> str:
        return f"server={self.server} channel={self.channel} interaction={self.interaction.id}"

    @property
    def request(self) -> Request:
        person = person_of(self.interaction.user)
        return Request(self.interaction.id, self.server, self.channel, person)

    def close(self) -> None:
        self._timer.cancel()

    async def private(self, message: Message | str) -> None:
        message = Message(message) if isinstance(message, str) else message
        response = self.interaction.response
        if await self._first(lambda: response.send_message(**message.to_send(), ephemeral=True)):
            return
        if self._thinking:
            self._thinking = False
            await self._edit_original(message)
        else:
            followup = self.interaction.followup
            await self._call(lambda: followup.send(**message.to_send(), ephemeral=True))

    async def acknowledge(self, text: str) -> None:
        """For an act that only edited the table, or was slow, and so has yet to be answered."""
        if not self.answered:
            await self.private(text)

    async def public(self, message: Message) -> int | None:
        """Post as the direct response, if that is still possible, and return the message's id."""
        sent = await self._first(
            lambda: self.interaction.response.send_message(**message.to_send())
        )
        return int(sent.message_id) if sent else None

    async def update(self, message: Message) -> bool:
        """Rewrite the clicked message as the direct response, if that is still possible."""
        edit = self.interaction.response.edit_message
        return bool(await self._first(lambda: edit(**message.to_edit())))

    async def replace(self, message: Message | str) -> None:
        """Rewrite the clicked message, however long we have taken; for a command, answer it."""
        message = Message(message) if isinstance(message, str) else message
        if self.clicked is None:
            await self.private(message)
        elif not await self.update(message):
            await self._edit_original(message)

    async def follow(self, message: Message) -> int | None:
        """Post in public after an `update`. Unlike a channel send, it has no global rate limit."""
        sent = await self._call(lambda: self.interaction.followup.send(**message.to_send()))
        return int(sent.id) if sent else None

    async def form(self, modal: discord.ui.Modal) -> None:
        if not await self._first(lambda: self.interaction.response.send_modal(modal)):
            await self.private("The form did not open. Please press the button again.")

    async def _edit_original(self, message: Message) -> None:
        edit = self.interaction.edit_original_response
        await self._call(lambda: edit(**message.to_edit()))

    async def _first(self, respond: Callable[[], Awaitable[Any]]) -> Any:
        """There is one first response. After a failure we cannot know if it was used up."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        if self._tried:
            return None
        self._tried = True
        return await self._call(respond)

    async def _call(self, send: Callable[[], Awaitable[Any]]) -> Any:
        try:
            sent = await send()
        except DISCORD_FAILURES as failure:
            log.warning("%s: could not answer: %s", self, describe(failure))
            return None
        self.answered = True
        return sent

    def _defer(self) -> None:
        async def defer() -> None:
            # A deferred button shows nothing; a deferred command shows a private placeholder.
            thinking = self.clicked is None
            try:
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                self._thinking = thinking
            except DISCORD_FAILURES as failure:
                log.warning("%s: could not defer: %s", self, describe(failure))

        self._tried = True
        self._deferral = asyncio.create_task(defer())
