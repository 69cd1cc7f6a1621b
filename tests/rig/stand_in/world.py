"""Servers, channels and people, and how Discord writes them."""

import asyncio
import time
from dataclasses import dataclass, field
from itertools import count

from discord import Permissions
from discord.utils import DISCORD_EPOCH

TOKEN, APPLICATION = "stand.in.token", 900
LONG_AGO = "2020-01-01T00:00:00+00:00"
EVERYDAY = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    read_message_history=True,
    embed_links=True,
    attach_files=True,
    use_application_commands=True,
)

_serial = count()


def snowflake():
    """An id that holds the time at which it was made, as Discord's do."""
    return (int(time.time() * 1000) - DISCORD_EPOCH) << 22 | next(_serial) % (1 << 22)


@dataclass(frozen=True)
class Person:
    name: str
    admin: bool = False
    id: int = field(default_factory=snowflake)

    def as_user(self):
        names = {"username": self.name, "discriminator": "0", "global_name": None}
        return {"id": str(self.id), "avatar": None, "bot": self.id == APPLICATION, **names}

    def as_member(self):
        return {
            "user": self.as_user(),
            "roles": [],
            "flags": 0,
            "joined_at": LONG_AGO,
            "permissions": str((Permissions.all() if self.admin else EVERYDAY).value),
        }


BOT = Person("Hazard", id=APPLICATION)


@dataclass(eq=False)
class Server:
    name: str = "The Tabard"
    id: int = field(default_factory=snowflake)
    owner: Person = field(default_factory=lambda: Person("harry", admin=True))
    channels: list = field(default_factory=list, repr=False)
    commands: list = field(default_factory=list, repr=False)  # its own, beside the global ones

    def as_json(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYDAY.value)}
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner.id),
            "unavailable": False,
            "member_count": 2,
            "roles": [everyone],
            "members": [BOT.as_member()],
            "channels": [channel.as_json() for channel in self.channels],
        }


@dataclass(eq=False)
class Channel:
    server: Server
    name: str = "dice"
    id: int = field(default_factory=snowflake)
    denied: Permissions = field(default_factory=Permissions.none)  # to the bot, by an overwrite
    messages: dict = field(default_factory=dict, repr=False)  # by id, oldest first
    touched: asyncio.Event = field(default_factory=asyncio.Event, repr=False)  # set by each call

    @property
    def granted(self):
        return EVERYDAY & ~self.denied

    @property
    def public(self):
        return [message for message in self.messages.values() if not message.private]

    def as_json(self):
        overwrite = {"id": str(BOT.id), "type": 1, "allow": "0", "deny": str(self.denied.value)}
        return {
            "id": str(self.id),
            "guild_id": str(self.server.id),
            "type": 0,
            "name": self.name,
            "position": 0,
            "permission_overwrites": [overwrite] if self.denied.value else [],
        }
