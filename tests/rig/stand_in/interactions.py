"""What a person does, and the one first response that the bot may give within three seconds."""

import time

from tests.rig.stand_in.messages import LOADING, Message
from tests.rig.stand_in.refusals import Refusal
from tests.rig.stand_in.world import Channel, Role, snowflake

ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
TOKEN_PREFIX = "interaction.token"

COMMAND, CONTROL, FORM = 2, 3, 5
POST, THINK, ACKNOWLEDGE, UPDATE, OPEN_FORM = 4, 5, 6, 7, 9  # the kinds of first response
_OPTION_TYPES = {str: 3, int: 4, bool: 5, Channel: 7, Role: 8}
_RESOLVED = {Channel: "channels", Role: "roles"}


def command_data(words, options):
    name, *subcommands = words.split()
    parts, resolved = [], {}
    for option, value in options.items():
        part = {"name": option, "type": _OPTION_TYPES[type(value)], "value": value}
        if kind := _RESOLVED.get(type(value)):
            part["value"] = str(value.id)
            resolved.setdefault(kind, {})[str(value.id)] = {"permissions": "0"} | value.as_json()
        parts.append(part)
    for subcommand in reversed(subcommands):
        parts = [{"name": subcommand, "type": 1, "options": parts}]
    return {"id": "1", "type": 1, "name": name, "options": parts, "resolved": resolved}


def control_data(custom_id, chosen):
    if not chosen:
        return {"custom_id": custom_id, "component_type": 2}
    return {"custom_id": custom_id, "component_type": 3, "values": list(chosen)}


def form_data(form, typed):
    fields = [
        {"type": 18, "component": {"type": 4, "custom_id": label["component"]["custom_id"]}}
        for label in form["components"]
    ]
    for field, text in zip(fields, typed, strict=True):
        field["component"]["value"] = text
    return {"custom_id": form["custom_id"], "components": fields}


class Interaction:
    def __init__(self, kind, person, channel, data, clicked=None):
        self.kind, self.person, self.channel, self.data = kind, person, channel, data
        self.id, self.began, self.clicked = snowflake(), time.monotonic(), clicked
        self.token = f"{TOKEN_PREFIX}.{self.id}"
        self.bot = channel.server.bot
        self.calls = []  # by its own endpoints
        self.response = None  # the first
        self.waited = None  # for that
        self.original = None  # the message that `@original` means

    def __repr__(self):
        return f"<{self.person.name}: {self.data.get('custom_id') or self.data['name']}>"

    def respond(self, response, files):
        if self.response:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        waited = time.monotonic() - self.began
        if waited > ANSWER_SECONDS:
            raise Refusal(404, 10062, "Unknown interaction")
        kind, drawing = response["type"], response.get("data", {})
        if kind in (POST, THINK):
            flags = drawing.get("flags", 0) | (LOADING if kind == THINK else 0)
            self.original = Message(self.channel, drawing | {"flags": flags}, files, self.bot, self)
        elif kind in (ACKNOWLEDGE, UPDATE):
            if self.clicked is None:
                raise Refusal(400, 50035, "Invalid Form Body")
            self.original = self.clicked
            if kind == UPDATE:
                self.message("@original").edit(drawing, files)
        self.response, self.waited = response, waited

    def follow_up(self, drawing, files):
        if self.original and self.original.flags & LOADING:
            self.original.edit(drawing, files)
            return self.original
        return Message(self.channel, drawing, files, self.bot, self)

    def message(self, which):
        id_ = self.original and self.original.id if which == "@original" else int(which)
        if id_ not in self.channel.messages:
            raise Refusal(404, 10008, "Unknown Message")
        return self.channel.messages[id_]

    def as_metadata(self):
        return {"id": str(self.id), "type": self.kind, "user": self.person.as_user()}

    def as_json(self):
        clicked = {"message": self.clicked.as_json()} if self.clicked else {}
        return clicked | {
            "id": str(self.id),
            "application_id": str(self.bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "guild_id": str(self.channel.server.id),
            "channel_id": str(self.channel.id),
            "channel": self.channel.as_json(),
            "member": self.person.as_member(self.channel.server.roles_of(self.person)),
            "app_permissions": str(self.channel.granted.value),
            "attachment_size_limit": 10 << 20,
            "locale": "en-US",
            "guild_locale": "en-US",
            "context": 0,
            "data": self.data,
        }
