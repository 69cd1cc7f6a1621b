"""What each of Discord's endpoints does. A handler's name is the name of its calls."""

from tests.rig.stand_in.calls import Refusal
from tests.rig.stand_in.interactions import POST, THINK, UPDATE
from tests.rig.stand_in.messages import Message
from tests.rig.stand_in.world import APPLICATION, BOT, LONG_AGO, Channel, snowflake

ROUTES = []


def route(method, path):
    def register(handler):
        ROUTES.append((method, path, handler))
        return handler

    return register


@route("GET", "/users/@me")
def log_in(discord, call):
    return BOT.as_user()


@route("GET", "/oauth2/applications/@me")
def application(discord, call):
    return discord.application


@route("GET", "/applications/{application}/commands")
def commands(discord, call):
    return discord.commands


@route("PUT", "/applications/{application}/commands")
def sync(discord, call):
    discord.commands = [_as_discord_keeps(command) for command in call.body]
    return discord.commands


@route("POST", "/channels/{channel}/messages")
def post(discord, call):
    granted = _visible(call.channel).granted
    if not granted.send_messages or (call.files and not granted.attach_files):
        raise Refusal(403, 50013, "Missing Permissions")
    nonce = call.body.get("nonce")
    if call.body.get("enforce_nonce") and nonce in discord.nonces:
        return _public(call.channel, discord.nonces[nonce]).as_json()
    message = Message(call.channel, call.body, call.files)
    discord.nonces[nonce] = message.id
    return message.as_json()


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit(discord, call):
    message = _public(call.channel, call.path["message"])
    message.edit(call.body, call.files)
    return message.as_json()


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete(discord, call):
    _public(call.channel, call.path["message"]).delete()


@route("POST", "/channels/{channel}/messages/{message}/threads")
def open_thread(discord, call):
    message, parent = _public(call.channel, call.path["message"]), call.channel
    if not parent.granted.create_public_threads:
        raise Refusal(403, 50013, "Missing Permissions")
    if message.id in discord.channels:
        raise Refusal(400, 160004, "A thread has already been created for this message")
    thread = discord.channels[message.id] = Channel(parent.server, call.body["name"], message.id)
    metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
    return thread.as_json() | {"type": 11, "parent_id": str(parent.id), "thread_metadata": metadata}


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
    return call.interaction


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
