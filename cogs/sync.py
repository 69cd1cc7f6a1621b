"""Telling Discord about our commands, only when they have changed, and never twice over."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands
from discord.http import Route

from bot.settings import Settings

log = logging.getLogger(__name__)

Definition = Mapping[str, Any]
Tree = app_commands.CommandTree[Any]

_COMPARED = (
    *("name", "description", "type", "required", "autocomplete", "channel_types", "value"),
    *("min_value", "max_value", "min_length", "max_length", "default_member_permissions"),
    *("nsfw", "name_localizations", "description_localizations"),
)
_GLOBAL_ONLY = ("contexts", "integration_types")


async def sync_commands(bot: commands.AutoShardedBot, settings: Settings) -> None:
    """Compare with what Discord has, which stays true when a database is moved or restored."""
    server = discord.Object(settings.sync_server) if settings.sync_server else None
    if server:
        bot.tree.copy_global_to(guild=server)
    theirs = await registered(bot, settings.sync_server)
    # Of several processes, that of shard 0 speaks for all, once there is anything to keep.
    if theirs and settings.shard_ids and 0 not in settings.shard_ids:
        return
    if not theirs or await differing(bot.tree, theirs, settings.sync_server):
        log.info("Sent Discord the %d commands", len(await bot.tree.sync(guild=server)))


async def has_our_commands(client: discord.Client, server: int | None) -> bool:
    """Whether Hazard has ever run on this application. Its token may have served another bot."""
    found = await registered(client, None)
    with suppress(discord.Forbidden):  # the bot is not there, as the sync will say
        found += await registered(client, server) if server else []
    return any(command["name"] == "hazard" for command in found)


async def registered(client: discord.Client, server: int | None) -> list[Definition]:
    """What Discord has, for one server or for all. discord.py's fetch leaves translations out."""
    where = "/guilds/{guild_id}" if server else ""
    path = f"/applications/{{application_id}}{where}/commands"
    route = Route("GET", path, application_id=client.application_id, guild_id=server)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def differing(tree: Tree, theirs: Iterable[Definition], server: int | None) -> list[str]:
    """The names of the commands that Discord lacks, has otherwise, or should no longer have."""
    ours = [
        await command.get_translated_payload(tree, tree.translator)
        if tree.translator
        else command.to_dict(tree)
        for command in tree.get_commands()
    ]
    keys = _COMPARED if server else (*_COMPARED, *_GLOBAL_ONLY)
    wanted, found = ({d["name"]: _shape(d, keys) for d in each} for each in (ours, theirs))
    return sorted(name for name in wanted | found if wanted.get(name) != found.get(name))


def _shape(definition: Definition, keys: tuple[str, ...]) -> dict[str, Any]:
    """Discord leaves defaults out, adds ids, writes permissions as text, and reorders sets."""
    shape: dict[str, Any] = {}
    for key in keys:
        match definition.get(key):
            case None | False | [] | "":
                pass
            case dict(translations):
                shape |= {f"{key} {locale}": text for locale, text in translations.items()}
            case list(members):
                shape[key] = sorted(members)
            case value:
                shape[key] = str(value)
    parts = (*definition.get("options", ()), *definition.get("choices", ()))
    return shape | {"parts": [_shape(part, keys) for part in parts]}
