"""Telling the bot's owner, who may not be reading its log, of what only they can mend."""

import logging
from contextlib import suppress

from bot.app import HazardBot
from bot.connection import errors
from bot.drawing.message import Message
from bot.i18n.catalogues import language
from bot.models.outbox import nonce_for
from bot.store import locales
from bot.store.file import DatabaseTrouble

log = logging.getLogger(__name__)

WEEK_SECONDS = 7 * 24 * 3600
RETRY_SECONDS = 600


class Alert:
    """One cause's direct message, sent once a week at most. It is no job, as that takes a write."""

    def __init__(self, bot: HazardBot, english: str) -> None:
        self._bot, self._english = bot, english
        self._quiet_until = 0.0

    async def send(self) -> None:
        if (now := await self._bot.clock.known()) < self._quiet_until:
            return
        self._quiet_until = now + WEEK_SECONDS
        try:
            await self._deliver()
        except errors.DISCORD_FAILURES as failure:
            log.warning("The owner could not be sent a message: %s", errors.describe(failure))
            if errors.may_pass(failure):
                self._quiet_until = now + RETRY_SECONDS

    async def _deliver(self) -> None:
        bot, code = self._bot, None
        application = await bot.application_info()
        owner = (application.team and application.team.owner_id) or application.owner.id
        with suppress(DatabaseTrouble):
            code = await bot.database.read(locales.of_user, owner)
        words = language(code).say(self._english)
        nonce = nonce_for(owner, f"{self._english}{self._quiet_until}")
        await bot.api.send_direct(owner, Message(words), nonce)
