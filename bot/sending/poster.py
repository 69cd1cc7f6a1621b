"""Putting a table on screen in at most two calls, with its buttons on the newest message."""

import hashlib
import logging

import discord

from bot.drawing import pages as draw
from bot.drawing.message import Message
from bot.manager import ChannelLost, NotShown
from bot.manager.scenes import Scene
from bot.sending.failures import (
    DISCORD_FAILURES,
    INVALID_BODY,
    THREAD_ARCHIVED,
    TOO_MANY_EDITS,
    UNKNOWN_MESSAGE,
    UPLOADS_LIMITED,
    channel_is_lost,
    code_of,
    describe,
)
from bot.sending.reply import Reply

log = logging.getLogger(__name__)

_UNEDITABLE = (UNKNOWN_MESSAGE, THREAD_ARCHIVED, TOO_MANY_EDITS)


class Poster:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._uploads_limited: set[int] = set()  # by Discord itself, whatever our permissions

    async def show(self, scene: Scene, reply: Reply | None = None) -> int:
        """The manager's `show`. With a reply, the interaction's own endpoints are tried first."""
        pictures = self._may_attach(scene, reply)
        message = await draw.live(scene, pictures)
        try:
            if scene.screen.message and not scene.screen.pending:
                if await self._edit(scene, scene.screen.message, message, reply):
                    return scene.screen.message
                return await self._post(scene, message, reply)
            return await self._move_down(scene, message, reply, pictures)
        except DISCORD_FAILURES as failure:
            if code_of(failure) == INVALID_BODY:
                raise
            if code_of(failure) == UPLOADS_LIMITED:
                self._uploads_limited.add(scene.server)
            kind = ChannelLost if channel_is_lost(failure) else NotShown
            raise kind(describe(failure)) from None

    async def send(self, channel: int, message: Message) -> int | None:
        """Post something other than a table, once, and say whether it arrived."""
        try:
            return (await self._channel(channel).send(**message.to_send())).id
        except DISCORD_FAILURES as failure:
            log.warning("channel=%d: could not post: %s", channel, describe(failure))
            return None

    async def rewrite(self, channel: int, old: int, message: Message) -> None:
        """Tidy an old message if we can. Its buttons answer sensibly even if we cannot."""
        try:
            await self._channel(channel).get_partial_message(old).edit(**message.to_edit())
        except DISCORD_FAILURES as failure:
            log.info("channel=%d: could not tidy an old message: %s", channel, describe(failure))

    async def whisper(self, user: int, text: str) -> None:
        try:
            await (await self._client.create_dm(discord.Object(user))).send(text)
        except DISCORD_FAILURES as failure:
            log.info("No direct message: %s", describe(failure))  # many people close theirs

    async def _edit(self, scene: Scene, old: int, message: Message, reply: Reply | None) -> bool:
        if reply and reply.clicked == old and await reply.update(message):
            return True
        try:
            await self._channel(scene.channel).get_partial_message(old).edit(**message.to_edit())
        except discord.HTTPException as failure:
            if failure.code not in _UNEDITABLE:
                raise
            return False
        return True

    async def _move_down(
        self, scene: Scene, message: Message, reply: Reply | None, pictures: bool
    ) -> int:
        old = scene.screen.message
        if old is None:
            return await self._post(scene, message, reply)
        retired = draw.retired(scene, pictures)
        if reply and reply.clicked == old and await reply.update(retired):
            return await reply.follow(message) or await self._post(scene, message, None)
        new = await self._post(scene, message, reply)
        await self.rewrite(scene.channel, old, retired)
        return new

    async def _post(self, scene: Scene, message: Message, reply: Reply | None) -> int:
        if reply and (sent := await reply.public(message)):
            return sent
        # The same nonce on every try, so that a post whose answer was lost is not made twice.
        which = f"{scene.channel}:{scene.table.game}:{scene.screen.version}"
        nonce = hashlib.sha256(which.encode()).hexdigest()[:25]
        send = self._channel(scene.channel).send
        try:
            return (await send(**message.to_send(), nonce=nonce)).id
        except discord.NotFound as failure:
            if failure.code != UNKNOWN_MESSAGE:
                raise
            return (await send(**message.to_send())).id  # it did arrive, and was deleted

    def _channel(self, channel: int) -> discord.PartialMessageable:
        # Archived threads are not in the cache, and sending to one wakes it.
        return self._client.get_partial_messageable(channel)

    def _may_attach(self, scene: Scene, reply: Reply | None) -> bool:
        if scene.server in self._uploads_limited:
            return False
        if reply:
            return reply.interaction.app_permissions.attach_files
        server = self._client.get_guild(scene.server)
        channel = server and server.get_channel_or_thread(scene.channel)
        try:
            return bool(channel and channel.permissions_for(channel.guild.me).attach_files)
        except discord.ClientException:  # a thread whose parent has just been deleted
            return False
