"""Answering one interaction: within three seconds, and by whatever way is still open."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.connection.errors import (
    ALREADY_ANSWERED,
    DISCORD_FAILURES,
    code_of,
    describe,
    may_have_arrived,
)
from bot.drawing.controls import Interaction
from bot.drawing.message import Message
from bot.i18n.catalogues import code_for, language
from bot.i18n.language import Language, phrase
from bot.models.people import Person, Request

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.8  # of Discord's three; the rest is for the network, there and back


def person_of(user: discord.abc.User) -> Person:
    return Person(user.id, user.display_name, user.name)


def _call_list(channel: object, channel_id: int) -> int | None:
    """A public thread shares its parent's. A private one has none: a mention adds people to it."""
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent_id
    return channel_id


def _lacking(interaction: Interaction) -> tuple[str, ...]:
    theirs = interaction.permissions
    if isinstance(interaction.channel, discord.Thread):
        needed = {phrase("Send Messages in Threads"): theirs.send_messages_in_threads}
    else:
        needed = {phrase("Send Messages"): theirs.send_messages}
    needed[phrase("Use Application Commands")] = theirs.use_application_commands
    return tuple(name for name, has in needed.items() if not has)


class Reply:
    """Answers directly, so that a refusal can be private, and defers only if time runs short."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.server = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self.user = interaction.user.id
        self.lang: Language = language(code_for(interaction.locale))
        self.clicked = interaction.message.id if interaction.message else None
        self.clicked_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self.answered = False  # the person needs nothing more
        self.is_unused = True  # the one first response has not been tried
        self.failure: Exception | None = None  # the latest
        self.has_acted = False  # what they asked for is committed
        self.private_id: int | None = None  # of the private message that answered it
        self.is_fleeting = False  # that is a refusal or a receipt, and no menu or record
        self._responding = asyncio.Lock()
        self._is_menu = "values" in (interaction.data or {})
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._running_late)

    def __str__(self) -> str:
        return f"server={self.server} channel={self.channel} interaction={self.interaction.id}"

    @property
    def request(self) -> Request:
        person = person_of(self.interaction.user)
        code = code_for(self.interaction.locale) or "en"
        call_list = _call_list(self.interaction.channel, self.channel)
        where = self.interaction.id, self.server, self.channel
        return Request(*where, person, code, call_list, _lacking(self.interaction))

    def close(self) -> None:
        self._timer.cancel()

    async def private(self, message: Message | str) -> None:
        message = Message(message) if isinstance(message, str) else message
        response = self.interaction.response
        if self._is_menu:  # an edit, even of nothing, puts a menu back as it was drawn
            await self._first(response.edit_message)
        sent = await self._first(lambda: response.send_message(**message.to_send(), ephemeral=True))
        if sent:
            self.private_id = sent.message_id
            return
        if self._thinking:
            self._thinking = False
            sent = await self._edit_original(message)
        else:
            followup = self.interaction.followup
            sent = await self._call(lambda: followup.send(**message.to_send(), ephemeral=True))
        self.private_id = sent.id if sent and sent.flags.ephemeral else None

    async def fleeting(self, message: Message | str) -> None:
        """A private refusal or receipt, which is of no use once there is another."""
        self.is_fleeting = True
        await self.private(message)

    async def acknowledge(self, text: str) -> None:
        """A private receipt, unless the drawing of the table was the answer."""
        if not self.answered:
            await self.fleeting(text)

    async def hold(self) -> None:
        """Answer a tap silently, which keeps the right to rewrite its message."""
        await self.defer()
        self.answered = True

    async def defer(self) -> None:
        """A deferred tap shows nothing; a deferred command shows a private placeholder."""
        thinking = self.clicked is None
        respond = partial(self.interaction.response.defer, ephemeral=True, thinking=thinking)
        if await self._first(respond):
            self.answered, self._thinking = False, thinking

    async def public(self, message: Message) -> int | None:
        """Post as the first response, if that is still possible, and return the message's id.

        Never as a follow-up: those take no nonce, so discord.py's retry of a 502 can post twice.
        """
        if not self.is_unused:
            return None
        send = self.interaction.response.send_message
        if sent := await self._first(lambda: send(**message.to_send())):
            return int(sent.message_id)
        return await self._find_response() if may_have_arrived(self.failure) else None

    async def rewrite(self, message: Message) -> int | None:
        """Edit the message that was tapped, however long we have taken, and return its id."""
        edit = self.interaction.response.edit_message
        if await self._first(lambda: edit(**message.to_edit())):
            return self.clicked
        usable = self.failure is None or may_have_arrived(self.failure)
        return self.clicked if usable and await self._edit_original(message) else None

    async def replace(self, message: Message | str) -> None:
        """Rewrite the message that was tapped; for a command, answer it in private."""
        message = Message(message) if isinstance(message, str) else message
        await (self.rewrite(message) if self.clicked else self.private(message))

    async def supersede(self, message: Message | str) -> None:
        """Answer in private: in place of the message that was tapped, if that is private too."""
        await (self.replace if self.clicked_private else self.private)(message)

    async def publish(self, message: Message) -> None:
        """Answer in public: as the first response, or else after it, or at least in private."""
        if not await self.public(message):
            await self.private(self.lang.say("Posted in the channel."))  # fills any placeholder
            if not await self.follow(message):
                self.answered = False
                await self.private(message)

    async def follow(self, message: Message) -> bool:
        """Answer in public after the first response, which takes no permission."""
        followup = self.interaction.followup
        return bool(await self._call(lambda: followup.send(**message.to_send(), wait=True)))

    async def form(self, modal: discord.ui.Modal) -> None:
        if not await self._first(lambda: self.interaction.response.send_modal(modal)):
            await self.private(
                self.lang.say("The form did not open. Please press the button again.")
            )

    async def _find_response(self) -> int | None:
        """The public message that answers this interaction, if there turns out to be one."""
        found = await self._call(self.interaction.original_response)
        return int(found.id) if found and not found.flags.ephemeral else None

    async def _edit_original(self, message: Message) -> Any:
        edit = self.interaction.edit_original_response
        return await self._call(lambda: edit(**message.to_edit()))

    async def _first(self, respond: Callable[[], Awaitable[Any]]) -> Any:
        """There is one first response, which all else must follow. It is never tried twice."""
        self._timer.cancel()
        is_first, self.is_unused = self.is_unused, False
        async with self._responding:
            if not is_first:
                return None
            began = time.monotonic()
            sent = await self._call(respond)
        # Our own retry, after a second's wait, gets this answer too.
        if code_of(self.failure) == ALREADY_ANSWERED and time.monotonic() - began < 1:
            log.warning("%s: is another copy of the bot running on this token? Stop one.", self)
        return sent

    async def _call(self, send: Callable[[], Awaitable[Any]]) -> Any:
        try:
            sent = await send()
        except DISCORD_FAILURES as failure:
            log.warning("%s: could not answer: %s", self, describe(failure))
            self.failure = failure
            return None
        self.answered = True
        return sent

    def _running_late(self) -> None:
        self._deferral = asyncio.create_task(self.defer())
