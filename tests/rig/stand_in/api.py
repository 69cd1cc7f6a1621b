"""What each of Discord's endpoints does. A handler's name is the name of its calls."""

import re
import time
from base64 import b64decode

from tests.rig.stand_in.interactions import POST, THINK, TOKEN_SECONDS, UPDATE
from tests.rig.stand_in.messages import Message
from tests.rig.stand_in.refusals import Refusal, require
from tests.rig.stand_in.sizes import at_most
from tests.rig.stand_in.world import (
    ANNOUNCEMENT_THREAD,
    ANNOUNCEMENTS,
    APPLICATION,
    TEXT,
    THREAD,
    Thread,
    snowflake,
)

NONCE_SECONDS = 180  # Discord says "a few minutes"
EMOJI_BYTES = 256 << 10
ACTIVE_THREADS = 1000  # in a server
_THREAD_KINDS = {TEXT: THREAD, ANNOUNCEMENTS: ANNOUNCEMENT_THREAD}

ROUTES = []


def route(method, path):
    def register(handler):
        ROUTES.append((method, path, handler))
        return handler

    return register


@route("GET", "/users/@me")
def log_in(discord, call):
    return discord.bot.as_user()


@route("GET", "/oauth2/applications/@me")
def application(discord, call):
    return discord.application | {"id": str(discord.bot.id)}


@route("GET", "/gateway/bot")
def session_limit(discord, call):
    return {"url": "", "shards": 1, "session_start_limit": discord.gateway.session_limit}


@route("GET", "/applications/{application}/commands")
def commands(discord, call):
    return discord.commands


@route("PUT", "/applications/{application}/commands")
def sync(discord, call):
    discord.commands = [_as_discord_keeps(command) for command in call.body]
    return discord.commands


@route("GET", "/applications/{application}/emojis")
def list_emojis(discord, call):
    return {"items": list(discord.emojis.values())}


@route("POST", "/applications/{application}/emojis")
def upload_emoji(discord, call):
    name, (kind, data) = call.body["name"], call.body["image"].split(",")
    is_image = kind == "data:image/png;base64" and len(b64decode(data)) <= EMOJI_BYTES
    if name in discord.emojis or not (is_image and re.fullmatch(r"\w{2,32}", name)):
        raise Refusal(400, 50035, "Invalid Form Body")
    discord.emojis[name] = {"id": str(snowflake()), "name": name}
    return discord.emojis[name]


@route("POST", "/channels/{channel}/messages")
def post(discord, call):
    _visible(call.channel).admit_post()
    require(call.channel.granted.attach_files or not call.files)
    key = discord.bot, call.body.get("nonce")  # whatever the channel
    earlier = discord.nonces.get(key) if call.body.get("enforce_nonce") else None
    if earlier and time.monotonic() - earlier.posted < NONCE_SECONDS:
        return _public(earlier.channel, earlier.id).as_json()
    message = discord.nonces[key] = Message(call.channel, call.body, call.files, discord.bot)
    return message.as_json()


@route("GET", "/channels/{channel}/messages")
def history(discord, call):
    channel, after, limit = _visible(call.channel), int(call.path["after"]), int(call.path["limit"])
    readable = channel.public if channel.granted.read_message_history else []
    return [message.as_json() for message in readable if message.id > after][:limit][::-1]


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit(discord, call):
    message = _public(call.channel, call.path["message"])
    if message.author != discord.bot:
        raise Refusal(403, 50005, "Cannot edit a message authored by another user")
    message.edit(call.body, call.files)
    return message.as_json()


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete(discord, call):
    message = _public(call.channel, call.path["message"])
    require(message.author == discord.bot)  # as it lacks Manage Messages
    message.delete()


@route("POST", "/channels/{channel}/messages/{message}/threads")
def open_thread(discord, call):
    message, parent = _public(call.channel, call.path["message"]), call.channel
    require(parent.granted.create_public_threads)
    if parent.kind not in _THREAD_KINDS:
        raise Refusal(400, 50024, "Cannot execute action on this channel type")
    if message.id in discord.channels:
        raise Refusal(400, 160004, "A thread has already been created for this message")
    if sum(not thread.archived for thread in parent.server.threads) >= ACTIVE_THREADS:
        raise Refusal(400, 160006, "Maximum number of active threads reached")
    name, kind = at_most(100, "name", call.body["name"]), _THREAD_KINDS[parent.kind]
    minutes = call.body["auto_archive_duration"]
    thread = Thread(parent.server, name, message.id, kind, parent=parent, minutes=minutes)
    discord.channels[thread.id] = thread
    parent.server.threads.append(thread)
    discord.gateway.emit_soon("THREAD_CREATE", thread.as_json() | {"newly_created": True})
    return thread.as_json()


@route("PUT", "/guilds/{server}/members/{user}/roles/{role}")
def give_role(discord, call):
    _within_reach(discord, call).holders.add(int(call.path["user"]))


@route("DELETE", "/guilds/{server}/members/{user}/roles/{role}")
def take_role(discord, call):
    _within_reach(discord, call).holders.discard(int(call.path["user"]))


@route("POST", "/users/@me/channels")
def open_direct(discord, call):
    person = discord.people.get(int(call.body["recipient_id"]))
    if person is None:
        raise Refusal(400, 50033, "Invalid Recipient(s)")
    return discord.direct(person).as_json()


@route("POST", "/interactions/{interaction}/{token}/callback")
def respond(discord, call):
    interaction, kind = call.interaction, call.body["type"]
    interaction.respond(call.body, call.files)
    about, resource = {"id": str(interaction.id), "type": interaction.kind}, {"type": kind}
    if message := interaction.original:
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = kind == THINK
        about["response_message_ephemeral"] = message.private
    if kind in (POST, UPDATE):
        resource["message"] = message.as_json()
    return {"interaction": about, "resource": resource}


@route("POST", "/webhooks/{application}/{token}")
def follow_up(discord, call):
    return _answered(call).follow_up(call.body, call.files).as_json()


@route("GET", "/webhooks/{application}/{token}/messages/{message}")
def fetch_original(discord, call):
    return _answered(call).message(call.path["message"]).as_json()


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def edit_original(discord, call):
    message = _answered(call).message(call.path["message"])
    message.edit(call.body, call.files)
    return message.as_json()


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def delete_original(discord, call):
    _answered(call).message(call.path["message"]).delete()


def _answered(call):
    if call.interaction.response is None:
        raise Refusal(404, 10015, "Unknown Webhook")
    if time.monotonic() - call.interaction.began > TOKEN_SECONDS:
        raise Refusal(401, 50027, "Invalid Webhook Token")
    return call.interaction


def _server(call):
    if call.server is None:
        raise Refusal(403, 50001, "Missing Access")
    return call.server


def _within_reach(discord, call):
    """Return the role that a call names, if the bot may give and take it."""
    server = _server(call)
    role = next((role for role in server.roles if role.id == int(call.path["role"])), None)
    if role is None:
        raise Refusal(404, 10011, "Unknown Role")
    if int(call.path["user"]) not in discord.people:
        raise Refusal(404, 10007, "Unknown Member")
    held = server.roles_of(discord.bot)
    require(any(own.permissions.manage_roles for own in held))
    require(any(own.position > role.position for own in held))
    return role


def _visible(channel):
    if channel is None:
        raise Refusal(404, 10003, "Unknown Channel")
    if not channel.granted.view_channel:
        raise Refusal(403, 50001, "Missing Access")
    return channel


def _public(channel, id_):
    message = _visible(channel).messages.get(int(id_))
    if message is None or message.private:
        raise Refusal(404, 10008, "Unknown Message")
    return message


def _as_discord_keeps(command):
    """It adds ids, drops what is false or empty, and writes permissions as text."""

    def trimmed(part):
        kept = {key: value for key, value in part.items() if value is not False and value != []}
        return kept | (
            {"options": list(map(trimmed, part["options"]))} if "options" in kept else {}
        )

    permissions = command["default_member_permissions"]
    added = {"id": str(snowflake()), "application_id": str(APPLICATION), "version": "1"}
    return (
        trimmed(command) | added | {"default_member_permissions": permissions and str(permissions)}
    )
