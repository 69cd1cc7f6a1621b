"""Telling Discord about our commands, only when they have changed."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord.ext import commands

from bot.settings import Settings

log = logging.getLogger(__name__)

_COMPARED = (
    *("name", "description", "type", "required", "autocomplete", "channel_types", "value"),
    *("min_value", "max_value", "min_length", "max_length", "default_member_permissions"),
)


async def sync_commands(bot: commands.AutoShardedBot, settings: Settings) -> None:
    """Compare with what Discord has, which stays true when a database is moved or restored."""
    assert bot.application_id is not None
    server = discord.Object(settings.sync_server) if settings.sync_server else None
    if server:
        bot.tree.copy_global_to(guild=server)
        theirs = await bot.http.get_guild_commands(bot.application_id, server.id)
    else:
        theirs = await bot.http.get_global_commands(bot.application_id)
    # Of several processes, that of shard 0 speaks for all, once there is anything to keep.
    if theirs and settings.shard_ids and 0 not in settings.shard_ids:
        return
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands(guild=server)]
    if _shapes(ours) != _shapes(theirs):
        await bot.tree.sync(guild=server)
        log.info("Sent Discord the %d commands", len(ours))


def _shapes(definitions: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    return {definition["name"]: _shape(definition) for definition in definitions}


def _shape(definition: Mapping[str, Any]) -> dict[str, Any]:
    """Discord leaves defaults out, adds ids, and writes permissions as text."""
    values = {key: definition.get(key) for key in _COMPARED}
    shape: dict[str, Any] = {
        key: str(value) for key, value in values.items() if value or type(value) is int
    }
    parts = (*definition.get("options", ()), *definition.get("choices", ()))
    return shape | {"parts": [_shape(part) for part in parts]}
