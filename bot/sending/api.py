"""The calls that take the bot's token. The caller handles errors."""

import time
from typing import Final

import discord
from discord.http import Route

from bot.connection import lost_answers
from bot.connection.buckets import Bucket
from bot.connection.client import Client
from bot.drawing.message import Message
from bot.models.outbox import Row

THREAD_MINUTES: Final = 60  # of quiet, before Discord archives one
UPLOADS_REST_SECONDS = 3600  # Discord does not say for how long it has limited a server's
_BUSIEST = 50  # messages, between an interaction and its response
# What we take ourselves to have where the cache cannot say. No table opens without these.
_ASSUMED = discord.Permissions(embed_links=True, send_messages_in_threads=True)
_ROUTES = {"post": ("POST", ""), "edit": ("PATCH", "/0"), "delete": ("DELETE", "/0")}


class Api:
    """All by id: discord.py's models would have us fetch or cache each channel and member."""

    def __init__(self, client: Client) -> None:
        self.client, self.pacer = client, client.pacer
        self._no_uploads_until: dict[int, float] = {}  # by server

    def bucket(self, kind: str, channel: int) -> Bucket:
        method, path = _ROUTES[kind]
        return self.client.buckets.of(method, f"{Route.BASE}/channels/{channel}/messages{path}")

    async def send(self, row: Row, drawn: Message) -> int:
        """Post, edit or delete a row's message, and return its id."""
        if row.message and row.spec:
            await self.edit(row.channel, row.message, drawn)
        elif row.message:
            await self.delete(row.channel, row.message)
        elif row.interaction is None:
            return await self.post(row.channel, drawn, row.nonce)
        elif found := await self._find_response(row.channel, row.interaction):
            return found
        else:
            return await self.post(row.channel, drawn, row.nonce)
        return row.message

    async def post(self, channel: int, message: Message, nonce: str) -> int:
        sent = self.client.get_partial_messageable(channel).send(**message.to_send(), nonce=nonce)
        with lost_answers.reported():
            return (await sent).id

    async def _find_response(self, channel: int, interaction: int) -> int | None:
        """Return the public message that answered an interaction, if one did."""
        for message in await self.client.http.logs_from(channel, _BUSIEST, after=interaction):
            answered = message.get("interaction_metadata")
            if answered and int(answered["id"]) == interaction:
                return int(message["id"])
        return None

    async def edit(self, channel: int, old: int, message: Message) -> None:
        await self._message(channel, old).edit(**message.to_edit())

    async def delete(self, channel: int, old: int) -> None:
        await self._message(channel, old).delete()

    async def open_thread(self, channel: int, message: int, name: str) -> None:
        await self.client.http.start_thread_with_message(
            channel, message, name=name, auto_archive_duration=THREAD_MINUTES
        )

    async def move_role(self, server: int, user: int, role: int, *, give: bool) -> None:
        move = self.client.http.add_role if give else self.client.http.remove_role
        await move(server, user, role, reason="Hazard night")

    async def send_direct(self, user: int, message: Message, nonce: str) -> None:
        channel = await self.client.create_dm(discord.Object(user))
        await self.post(channel.id, message, nonce)

    def permissions(
        self, server: int, channel: int, granted: discord.Permissions | None = None
    ) -> discord.Permissions:
        """Return ours in a channel. `granted` is an interaction's word, which beats the cache."""
        granted = self._cached_permissions(server, channel) if granted is None else granted
        if time.monotonic() < self._no_uploads_until.get(server, 0):
            return granted & ~discord.Permissions(attach_files=True)
        return granted

    def rest_uploads(self, server: int) -> None:
        self._no_uploads_until[server] = time.monotonic() + UPLOADS_REST_SECONDS

    def _cached_permissions(self, server: int, channel: int) -> discord.Permissions:
        guild = self.client.get_guild(server)
        found = guild.get_channel_or_thread(channel) if guild else None
        try:
            return found.permissions_for(found.guild.me) if found else _ASSUMED
        except discord.ClientException:  # a thread whose parent has just been deleted
            return _ASSUMED

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel).get_partial_message(message)
