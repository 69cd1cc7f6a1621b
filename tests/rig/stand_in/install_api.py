"""The endpoints by which a bot learns how it is installed: its servers, and their own commands."""

from math import inf

from tests.rig.stand_in.api import _as_discord_keeps, _server, _visible, application, route
from tests.rig.stand_in.refusals import require


@route("GET", "/users/@me/guilds")
def list_servers(discord, call):
    return [{"id": str(server.id), "name": server.name} for server in discord.servers]


@route("GET", "/guilds/{server}")
def fetch_server(discord, call):
    return _server(call).as_json() | {"members": [], "channels": []}


@route("GET", "/guilds/{server}/members/{user}")
def fetch_member(discord, call):
    return discord.bot.as_member(_server(call).roles_of(discord.bot))


@route("GET", "/channels/{channel}")
def fetch_channel(discord, call):
    return _visible(call.channel).as_json()


@route("GET", "/applications/{application}/guilds/{server}/commands")
def server_commands(discord, call):
    return _server(call).commands


@route("PUT", "/applications/{application}/guilds/{server}/commands")
def sync_server(discord, call):
    server, global_only = _server(call), {"contexts": None, "integration_types": None}
    server.commands = [_as_discord_keeps(command) | global_only for command in call.body]
    return server.commands


@route("PATCH", "/applications/@me")
def edit_application(discord, call):
    discord.application |= call.body
    return application(discord, call)


@route("PATCH", "/channels/{channel}")
def archive_thread(discord, call):
    assert call.body == {"archived": True}
    _visible(call.channel).last_post = -inf
    return call.channel.as_json()


@route("DELETE", "/channels/{channel}")
def delete_thread(discord, call):
    thread = _visible(call.channel)
    require(thread.granted.manage_threads)  # even of its maker
    thread.server.threads.remove(discord.channels.pop(thread.id))
    return thread.as_json()
