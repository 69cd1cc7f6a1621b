"""Finding the application's six dice emojis, and uploading any that it lacks."""

import asyncio
import logging

import discord

from bot.connection.errors import DISCORD_FAILURES, describe
from bot.drawing import pillow
from bot.drawing.dice import EMOJI_NAMES, face_picture

log = logging.getLogger(__name__)

PAUSES = (0, 30, 600, 3600)  # seconds before each try; after the last, the next start tries again


async def find_faces(client: discord.Client) -> dict[int, str]:
    """Return the markup of those faces that Discord has. Their ids differ for each application."""
    theirs = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
    return {face: theirs[name] for face, name in EMOJI_NAMES.items() if name in theirs}


class DiceEmojis:
    """Nothing waits for them: until `faces` is filled, dice are drawn as numbers."""

    def __init__(self, client: discord.Client) -> None:
        self.faces: dict[int, str] = {}
        self._client = client
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if fault := pillow.fault():
            log.warning("%s", fault)
        self._task = asyncio.create_task(self._keep_trying())

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_trying(self) -> None:
        for pause in PAUSES:
            await asyncio.sleep(pause)
            try:
                self.faces.update(await self._find_or_upload())
            except DISCORD_FAILURES as failure:  # another of our processes may have got in first
                log.warning("Dice are numbers, for want of their emojis: %s", describe(failure))
            else:
                return

    async def _find_or_upload(self) -> dict[int, str]:
        faces = await find_faces(self._client)
        missing = sorted(EMOJI_NAMES.keys() - faces.keys())
        if missing and pillow.fault():
            return {}
        for face in missing:
            name, image = EMOJI_NAMES[face], face_picture(face)
            emoji = await self._client.create_application_emoji(name=name, image=image)
            faces[face] = str(emoji)
        return faces
