"""Calls to a channel: those that the pacer must allow."""

import hashlib
import logging
import time
from typing import Any, Final

import discord

from bot.drawing.message import Message
from bot.sending.failures import DISCORD_FAILURES, UNKNOWN_MESSAGE, describe
from bot.sending.lanes import Lanes
from bot.sending.pacer import Pacer

log = logging.getLogger(__name__)

THREAD_MINUTES: Final = 60  # of quiet, before Discord archives one
UPLOADS_REST_SECONDS = 3600  # Discord does not say for how long it has limited a server's


class Poster:
    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self.pacer = pacer
        self._client = client
        self._lanes = Lanes()
        self._uploads_from: dict[int, float] = {}  # by server

    # These are for a caller who holds a slot, and who deals with failure.

    async def post(self, channel: int, message: Message, key: str) -> int:
        """Every try with one key has one nonce, so a post whose answer was lost is made once."""
        nonce = hashlib.sha256(f"{channel}:{key}".encode()).hexdigest()[:25]
        try:
            return await self._post(channel, message, nonce=nonce)
        except discord.NotFound as failure:
            if failure.code != UNKNOWN_MESSAGE:
                raise
            return await self._post(channel, message)  # it did arrive, and was deleted

    async def edit(self, channel: int, old: int, message: Message) -> None:
        async with self._lanes.enter(channel, "edit"):
            await self._channel(channel).get_partial_message(old).edit(**message.to_edit())

    async def delete(self, channel: int, old: int) -> None:
        async with self._lanes.enter(channel, "delete"):
            await self._channel(channel).get_partial_message(old).delete()

    async def open_thread(self, channel: int, message: int, name: str) -> None:
        # By id, as discord.py's models would have us fetch or cache each channel and member.
        await self._client.http.start_thread_with_message(
            channel, message, name=name, auto_archive_duration=THREAD_MINUTES
        )

    async def move_role(self, server: int, user: int, role: int, *, give: bool) -> None:
        http = self._client.http
        await (http.add_role if give else http.remove_role)(
            server, user, role, reason="Hazard night"
        )

    # These wait for a slot, and try once.

    async def send(self, channel: int, message: Message) -> int | None:
        """Post something other than a table, and say whether it arrived."""
        try:
            async with self.pacer.slot():
                return await self._post(channel, message)
        except DISCORD_FAILURES as failure:
            log.warning("channel=%d: could not post: %s", channel, describe(failure))
            return None

    async def rewrite(self, channel: int, old: int, message: Message) -> None:
        """Tidy an old message if we can. Its buttons answer sensibly even if we cannot."""
        try:
            async with self.pacer.slot():
                await self.edit(channel, old, message)
        except DISCORD_FAILURES as failure:
            log.info("channel=%d: could not tidy an old message: %s", channel, describe(failure))

    async def discard(self, channel: int, old: int) -> None:
        try:
            async with self.pacer.slot():
                await self.delete(channel, old)
        except DISCORD_FAILURES as failure:
            log.warning("channel=%d: an old message stays: %s", channel, describe(failure))

    async def whisper(self, user: int, message: Message) -> None:
        try:
            async with self.pacer.slot():
                channel = await self._client.create_dm(discord.Object(user))
            async with self.pacer.slot():
                await channel.send(**message.to_send())
        except DISCORD_FAILURES as failure:
            log.info("No direct message: %s", describe(failure))  # many people close theirs

    def may_attach(self, server: int, channel: int, granted: discord.Permissions | None) -> bool:
        """`granted` is what an interaction said of our permissions, which beats the cache."""
        granted = granted or self._cached_permissions(server, channel)
        resting = server in self._uploads_from and time.monotonic() < self._uploads_from[server]
        return bool(granted and granted.attach_files) and not resting

    def rest_uploads(self, server: int) -> None:
        """Discord has limited this server's, whatever our permissions."""
        self._uploads_from[server] = time.monotonic() + UPLOADS_REST_SECONDS

    def may_post_in_threads(self, server: int, channel: int) -> bool:
        """Discord would let us make one without this, and then refuse its table."""
        granted = self._cached_permissions(server, channel)
        return granted is None or granted.send_messages_in_threads

    def may_embed(self, server: int, channel: int, granted: discord.Permissions | None) -> bool:
        """No table opens without Embed Links, so we have it unless we know otherwise."""
        granted = granted or self._cached_permissions(server, channel)
        return granted is None or granted.embed_links

    async def _post(self, channel: int, message: Message, **more: Any) -> int:
        async with self._lanes.enter(channel, "post"):
            return (await self._channel(channel).send(**message.to_send(), **more)).id

    def _cached_permissions(self, server: int, channel: int) -> discord.Permissions | None:
        guild = self._client.get_guild(server)
        found = guild.get_channel_or_thread(channel) if guild else None
        try:
            return found.permissions_for(found.guild.me) if found else None
        except discord.ClientException:  # a thread whose parent has just been deleted
            return None

    def _channel(self, channel: int) -> discord.PartialMessageable:
        # Archived threads are not in the cache, and sending to one wakes it.
        return self._client.get_partial_messageable(channel)
