"""Trying a real channel: our permissions there, then every kind of message, and a thread."""

import asyncio
import secrets
from collections.abc import Coroutine
from typing import Any, NamedTuple

import discord

from bot.answering.permissions import can_post, lacking, lacking_for_nights
from bot.cli.doctor.findings import Report
from bot.cli.doctor.samples import samples
from bot.cli.doctor.traffic import Traffic
from bot.connection.causes import what_went_wrong
from bot.connection.client import Client
from bot.connection.errors import DISCORD_FAILURES, UNKNOWN_MESSAGE, code_of, may_have_arrived
from bot.drawing import ids
from bot.drawing.dice import Faces
from bot.drawing.message import Message
from bot.sending.api import Api
from bot.sending.reply import person_of

_NOT_OURS = "sample"  # as long as `ids.PREFIX`, so Discord judges ids of the true length
_THREAD = "Hazard's doctor"


class _Place(NamedTuple):
    granted: discord.Permissions
    holds_nights: bool


async def try_channel(
    report: Report, client: Client, channel: int, traffic: Traffic, faces: Faces
) -> None:
    place = None
    with report.asking_discord("channel"):
        place = await _check_permissions(report, client, channel)
    if place is None:
        return
    assert client.user is not None
    api = Api(client)
    # The bot is both people at the sample table, so nobody else is pinged.
    try:
        async for kind, message in samples(
            person_of(client.user), place.granted.attach_files, faces
        ):
            await _to_the_end(_try(report, api, channel, kind, _disarmed(message)))
        if place.holds_nights:
            await _to_the_end(_try_thread(report, api, channel, place.granted))
    finally:
        traffic.tell(report)


async def _to_the_end(work: Coroutine[Any, Any, None]) -> None:
    """Finish the work even after Ctrl-C, so that what was posted is deleted."""
    task = asyncio.create_task(work)
    try:
        await asyncio.shield(task)
    finally:
        await task


async def _check_permissions(report: Report, client: discord.Client, id_: int) -> _Place | None:
    """Return what the channel allows, if that is enough to post with."""
    try:
        channel = await client.fetch_channel(id_)
    except discord.NotFound:
        advice = "turn on Developer Mode, right-click the channel, and Copy Channel ID"
        report.failed("channel", f"There is no channel {id_}; {advice}.")
        return None
    except discord.Forbidden:
        advice = "invite it to that server, allow it View Channel, and add it to a private thread"
        report.failed("channel", f"The bot cannot see channel {id_}; {advice}.")
        return None
    if not isinstance(
        channel, discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
    ):
        report.failed("channel", "No table can open there; give a text channel or a thread.")
        return None
    assert client.user is not None
    server = await client.fetch_guild(channel.guild.id)
    me = await server.fetch_member(client.user.id)
    ruled_by = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    parent = await server.fetch_channel(ruled_by)
    assert not isinstance(parent, discord.Thread)
    # As they are set. A text channel's own method would drop Embed Links with Send Messages.
    granted = discord.abc.GuildChannel.permissions_for(parent, me)
    if missing := lacking(granted, channel):
        report.failed("channel", f"In #{channel.name}, allow the bot {', '.join(missing)}.")
    else:
        report.passed("channel", f"#{channel.name} allows the bot all that a table needs")
    if isinstance(channel, discord.TextChannel):
        _check_nights(report, channel.name, granted, me.guild_permissions.manage_roles)
    holds_nights = isinstance(channel, discord.TextChannel) and not lacking_for_nights(granted)
    return _Place(granted, holds_nights) if can_post(granted, channel) else None


def _check_nights(report: Report, name: str, granted: discord.Permissions, roles: bool) -> None:
    if missing := lacking_for_nights(granted):
        report.failed("nights", f"For a night in #{name}, allow the bot {', '.join(missing)}.")
    elif roles:
        report.passed("nights", f"#{name} can hold one, with a champion's role below the bot's")
    else:
        report.passed("nights", f"#{name} can hold one; a champion's role would need Manage Roles")


def _disarmed(message: Message) -> Message:
    """A running bot finds these ids to be none of its own, and answers a tap as out of date."""
    for row in message.view.rows if message.view else ():
        for control in row:
            control["custom_id"] = _NOT_OURS + control["custom_id"].removeprefix(ids.PREFIX)
    return message


async def _try(report: Report, api: Api, channel: int, kind: str, message: Message) -> None:
    troubles, nonce, posted = [], secrets.token_hex(12), None
    for _ in range(2):  # if its answer was lost, the same nonce finds the post for us to delete
        try:
            posted = await api.post(channel, message, nonce)
            break
        except DISCORD_FAILURES as failure:
            troubles = [f"Not posted. {what_went_wrong(failure)}"]
            if not may_have_arrived(failure):
                break
    if posted:
        troubles = []
        try:
            await api.edit(channel, posted, message)
        except DISCORD_FAILURES as failure:
            troubles.append(f"Not edited. {what_went_wrong(failure)}")
        if refusal := await _delete(api, channel, posted):
            troubles.append(f"Delete message {posted} by hand. {what_went_wrong(refusal)}")
    if troubles:
        report.failed(kind, " ".join(troubles))
    else:
        report.passed(kind, "posted, edited and deleted")


async def _try_thread(report: Report, api: Api, channel: int, granted: discord.Permissions) -> None:
    """Open a thread as a night does. Even its maker needs Manage Threads to delete one."""
    with report.asking_discord("thread"):
        thread = await api.post(channel, Message(_THREAD), secrets.token_hex(12))  # they share it
        try:
            await api.open_thread(channel, thread, _THREAD)
            if granted.manage_threads:
                await api.client.http.delete_channel(thread)
                words = "opened and deleted"
            else:
                await api.client.http.edit_channel(thread, archived=True)
                words = "opened and closed; deleting it would take Manage Threads"
        finally:
            refusal = await _delete(api, channel, thread)
        if refusal:
            report.failed("thread", f"Delete message {thread} by hand. {what_went_wrong(refusal)}")
        else:
            report.passed("thread", words)


async def _delete(api: Api, channel: int, message: int, tries: int = 3) -> Exception | None:
    try:
        await api.delete(channel, message)
    except DISCORD_FAILURES as failure:
        if code_of(failure) == UNKNOWN_MESSAGE:
            return None
        return await _delete(api, channel, message, tries - 1) if tries > 1 else failure
    return None
