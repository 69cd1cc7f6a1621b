"""Servers, channels, roles and people, and how Discord writes them."""

import asyncio
import time
from dataclasses import dataclass, field
from itertools import count

from discord import Permissions
from discord.utils import DISCORD_EPOCH

from tests.rig.stand_in.refusals import Refusal, require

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
TEXT, DIRECT, ANNOUNCEMENTS, ANNOUNCEMENT_THREAD, THREAD = 0, 1, 5, 10, 11  # kinds of channel

_serial = count()


def snowflake():
    """An id that holds the time at which it was made, as Discord's do."""
    return (int(time.time() * 1000) - DISCORD_EPOCH) << 22 | next(_serial) % (1 << 22)


@dataclass(frozen=True)
class Person:
    name: str
    admin: bool = False
    id: int = field(default_factory=snowflake)
    bot: bool = False
    takes_direct_messages: bool = True

    def as_user(self):
        names = {"username": self.name, "discriminator": "0", "global_name": None}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def as_member(self, roles=()):
        return {
            "user": self.as_user(),
            "roles": [str(role.id) for role in roles],
            "flags": 0,
            "joined_at": LONG_AGO,
            "permissions": str((Permissions.all() if self.admin else EVERYDAY).value),
        }


BOT = Person("Hazard", id=APPLICATION, bot=True)


@dataclass(eq=False)
class Role:
    name: str
    position: int = 1
    permissions: Permissions = field(default_factory=Permissions.none)
    id: int = field(default_factory=snowflake)
    holders: set = field(default_factory=set)  # people's ids

    def as_json(self):
        rank = {"position": self.position, "permissions": str(self.permissions.value)}
        return {"id": str(self.id), "name": self.name, **rank}


@dataclass(eq=False)
class Server:
    name: str = "The Tabard"
    id: int = field(default_factory=snowflake)
    owner: Person = field(default_factory=lambda: Person("harry", admin=True))
    bot: Person = BOT
    joined_at: str = LONG_AGO  # by the bot
    channels: list = field(default_factory=list, repr=False)
    threads: list = field(default_factory=list, repr=False)
    roles: list = field(default_factory=list, repr=False)
    commands: list = field(default_factory=list, repr=False)  # its own, beside the global ones

    def add_prize(self):
        """Return a plain role, having let the bot give it. The bot hears when it next logs in."""
        managing = Role("Hazard", 2, Permissions(manage_roles=True), holders={self.bot.id})
        self.roles += [prize := Role("Champion"), managing]
        return prize

    def roles_of(self, person):
        return [role for role in self.roles if person.id in role.holders]

    def as_json(self):
        everyone = Role("@everyone", 0, EVERYDAY, self.id)
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner.id),
            "unavailable": False,
            "member_count": 2,
            "roles": [role.as_json() for role in (everyone, *self.roles)],
            "members": [
                self.bot.as_member(self.roles_of(self.bot)) | {"joined_at": self.joined_at}
            ],
            "system_channel_id": str(self.channels[0].id) if self.channels else None,
            "channels": [channel.as_json() for channel in self.channels],
            "threads": [thread.as_json() for thread in self.threads if not thread.archived],
        }


@dataclass(eq=False)
class Channel:
    server: Server
    name: str = "dice"
    id: int = field(default_factory=snowflake)
    kind: int = TEXT
    denied: Permissions = field(default_factory=Permissions.none)  # to the bot, by an overwrite
    messages: dict = field(default_factory=dict, repr=False)  # by id, oldest first
    touched: asyncio.Event = field(default_factory=asyncio.Event, repr=False)  # set by each call

    @property
    def granted(self):
        return EVERYDAY & ~self.denied

    @property
    def public(self):
        return [message for message in self.messages.values() if not message.private]

    def saying(self, words):
        return [message for message in self.public if words in message.text]

    def admit_post(self):
        require(self.granted.send_messages)

    def admit_edit(self):
        """Only a thread ever refuses."""

    def as_json(self):
        denied = str(self.denied.value)
        overwrite = {"id": str(self.server.bot.id), "type": 1, "allow": "0", "deny": denied}
        return {
            "id": str(self.id),
            "guild_id": str(self.server.id),
            "type": self.kind,
            "name": self.name,
            "position": 0,
            "permission_overwrites": [overwrite] if self.denied.value else [],
        }


@dataclass(eq=False, kw_only=True)
class Thread(Channel):
    parent: Channel
    minutes: int  # of quiet, after which it is archived
    last_post: float = field(default_factory=lambda: time.monotonic())
    locked: bool = False

    @property
    def granted(self):
        return self.parent.granted

    @property
    def archived(self):
        return time.monotonic() - self.last_post >= self.minutes * 60

    def admit_post(self):
        require(self.granted.send_messages_in_threads)
        if self.locked:
            raise Refusal(403, 160005, "Thread is locked")
        self.last_post = time.monotonic()

    def admit_edit(self):
        if self.archived:
            raise Refusal(400, 50083, "Thread is archived")

    def as_json(self):
        state = {"archived": self.archived, "locked": self.locked, "archive_timestamp": LONG_AGO}
        return super().as_json() | {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.server.bot.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": state | {"auto_archive_duration": self.minutes},
        }


@dataclass(eq=False, kw_only=True)
class DirectChannel(Channel):
    person: Person

    def admit_post(self):
        if not self.person.takes_direct_messages:
            raise Refusal(403, 50007, "Cannot send messages to this user")

    def as_json(self):
        return {"id": str(self.id), "type": DIRECT, "recipients": [self.person.as_user()]}
