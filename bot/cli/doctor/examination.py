"""The order of the checks. One that fails stops only those that need it."""

import discord

from bot.app import create_bot
from bot.cli.doctor import application, machine, trial
from bot.cli.doctor.findings import Report
from bot.cli.doctor.traffic import Traffic
from bot.cli.stopping import until_stopped
from bot.connection.causes import REJECTED
from bot.connection.client import Client
from bot.settings import Settings


async def examine(report: Report, channel: int | None) -> None:
    machine.check_versions(report)
    if not (settings := machine.check_settings(report)):
        return
    machine.check_database(report, settings)
    machine.check_shards(report, settings)
    machine.check_backups(report, settings)
    machine.check_disk(report, settings.database)
    if token := machine.check_token(report, settings):
        finished = await until_stopped(_ask_discord(report, settings, token, channel))
        if not finished:
            report.failed("doctor", "Stopped before the end; run it again.")


async def _ask_discord(report: Report, settings: Settings, token: str, channel: int | None) -> None:
    """By HTTP alone. With no gateway session, a bot that is running loses nothing to us."""
    async with Client(intents=discord.Intents.none()) as client:
        traffic = Traffic(client.buckets.trace)
        if not await _log_in(report, client, token):
            return
        ours = create_bot(settings)  # only for its commands: it never logs in or opens the file
        await ours.load_commands()
        machine.check_application(report, settings.database, client.application_id or 0)
        application.check_portal(report, client)
        await application.check_commands(report, client, ours.tree, settings.sync_server)
        faces = await application.check_emojis(report, client)
        await application.check_servers(report, client, settings.sync_server)
        if channel is not None:
            await trial.try_channel(report, client, channel, traffic, faces)


async def _log_in(report: Report, client: discord.Client, token: str) -> bool:
    with report.asking_discord("login"):
        try:
            await client.login(token)
        except discord.LoginFailure:
            report.failed("login", REJECTED)
        else:
            report.passed("login", f"as {client.user}, of application {client.application_id}")
            return True
    return False
