"""Where the log goes."""

import logging

import discord


def set_up(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG these print whole payloads and statements, with tokens and live secrets in them.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    # Neither voice nor typed prefix commands are used, so warnings about them would mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
