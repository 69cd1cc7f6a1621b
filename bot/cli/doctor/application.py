"""How the application is set up on Discord: its links, its commands and its servers."""

import discord

from bot.answering.permissions import install_scopes, invite_link
from bot.cli.doctor.findings import Report
from bot.drawing.dice import EMOJI_NAMES, Faces
from cogs.dice_emojis import find_faces
from cogs.sync import Tree, differing, registered

MOST_SERVERS = 25  # that are asked for their own commands, at one call each


def check_portal(report: Report, client: discord.Client) -> None:
    application = client.application
    assert application is not None
    if application.bot_public:
        report.passed(
            "public bot",
            "on, so anyone can add it to their own server, to run from this computer. To stop "
            "that, in the Developer Portal, set Install Link to None on the Installation page, and "
            "then turn off Public Bot on the Bot page.",
        )
    else:
        report.passed("public bot", "off, so only its owner can add it to a server")
    scopes = install_scopes(application)
    if scopes is None:
        report.passed("install link", "Discord offers none of its own; use the invite link")
    elif "bot" in scopes:
        report.passed("install link", "it includes the bot")
    else:
        report.failed(
            "install link",
            "It adds the commands without the bot, so no table could run. On the Developer "
            "Portal's Installation page, set Install Link to None, or add `bot` to the scopes of "
            "Guild Install.",
        )
    if application.interactions_endpoint_url:
        report.failed(
            "interactions",
            "Discord sends them to a web address, and not to the bot. On the Developer Portal's "
            "General Information page, empty Interactions Endpoint URL.",
        )
    if application.bot_require_code_grant:
        report.failed(
            "invite link",
            f"{invite_link(client)} will not add the bot. On the Developer Portal's Bot page, "
            "turn off Requires OAuth2 Code Grant.",
        )
    else:
        report.passed("invite link", invite_link(client))


async def check_commands(
    report: Report, client: discord.Client, tree: Tree, sync_server: int | None
) -> None:
    with report.asking_discord("commands"):
        try:
            theirs = await registered(client, sync_server)
        except discord.Forbidden:
            if not sync_server:
                raise
            report.failed("commands", "The bot is not in HAZARD_SYNC_SERVER; invite it there.")
            return
        if not theirs:
            report.failed("commands", "Discord has none yet; `hazard run` sends them.")
        elif names := await differing(tree, theirs, sync_server):
            listed = ", ".join(f"/{name}" for name in names)
            report.failed("commands", f"Discord's differ in {listed}; restart `hazard run`.")
        else:
            report.passed("commands", f"Discord's {len(theirs)} match ours")


async def check_emojis(report: Report, client: discord.Client) -> Faces:
    """Return the dice as a table would draw them. We upload none, as that is for `hazard run`."""
    with report.asking_discord("dice"):
        faces = await find_faces(client)
        if not (missing := [name for face, name in EMOJI_NAMES.items() if face not in faces]):
            report.passed("dice", "the application has all six emojis")
            return faces
        report.failed(
            "dice",
            f"They show as numbers, for want of the emojis {', '.join(missing)}. Start "
            "`hazard run`, which uploads them, or says why it cannot.",
        )
    return {}


async def check_servers(report: Report, client: discord.Client, sync_server: int | None) -> None:
    """A server's own commands are listed beside the global ones, not in their place."""
    with report.asking_discord("servers"):
        servers = [server.id async for server in client.fetch_guilds(limit=MOST_SERVERS)]
        if not servers:
            report.failed("servers", "The bot is in none; open the invite link.")
            return
        everywhere = {command["name"] for command in await registered(client, None)}
        doubled = [
            server
            for server in (servers if everywhere else ())
            if any(command["name"] in everywhere for command in await registered(client, server))
        ]
        if doubled:
            unset = "unset HAZARD_SYNC_SERVER, and " if sync_server in doubled else ""
            report.failed(
                "servers",
                f"Commands are there twice in {', '.join(map(str, doubled))}; {unset}restart "
                "`hazard run`. If they stay, use both copies of `/balance` there.",
            )
        else:
            first = "the first " if len(servers) == MOST_SERVERS else ""
            report.passed("servers", f"{first}{len(servers)}, and none has a command twice")
