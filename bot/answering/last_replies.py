"""One private reply at a time, since a few would push the table off a phone's screen."""

import asyncio
import logging
from typing import NamedTuple

from discord import Webhook

from bot.connection.errors import DISCORD_FAILURES, describe
from bot.sending.reply import Reply

log = logging.getLogger(__name__)

KEPT_SECONDS = 14 * 60  # only its interaction's token can delete one, and that lasts 15 minutes
MOST_KEPT = 10_000


class _Sent(NamedTuple):
    interaction: int
    message: int
    webhook: Webhook  # which has the token
    expiry: asyncio.TimerHandle


class LastReplies:
    """Each person's last refusal or receipt in a channel, for as long as it can be deleted."""

    def __init__(self) -> None:
        self.kept: dict[tuple[int, int], _Sent] = {}  # by channel and user, oldest first
        self._deleting: set[asyncio.Task[None]] = set()

    def follow(self, reply: Reply, *, at_table: bool) -> None:
        """Hear of an answer that is complete. Nothing waits for what this deletes."""
        key = reply.channel, reply.user
        fleeting = reply.private_id if at_table and reply.is_fleeting else None
        if last := self.kept.get(key):
            if last.interaction > reply.interaction.id:  # this one was overtaken
                if fleeting:
                    self._delete(reply.interaction.followup, fleeting)
                return
            if reply.private_id or reply.has_acted:
                self._delete(last.webhook, self._forget(key).message)
            elif reply.clicked == last.message:  # its button has made something else of it
                self._forget(key)
        if fleeting:
            expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._forget, key)
            interaction = reply.interaction
            self.kept[key] = _Sent(interaction.id, fleeting, interaction.followup, expiry)
            if len(self.kept) > MOST_KEPT:
                self._forget(next(iter(self.kept)))

    def _forget(self, key: tuple[int, int]) -> _Sent:
        sent = self.kept.pop(key)
        sent.expiry.cancel()
        return sent

    def _delete(self, webhook: Webhook, message: int) -> None:
        self._deleting.add(task := asyncio.create_task(_try_to_delete(webhook, message)))
        task.add_done_callback(self._deleting.discard)


async def _try_to_delete(webhook: Webhook, message: int) -> None:
    """By its own id: after a tap, the "original response" can be the table itself."""
    try:
        await webhook.delete_message(message)
    except DISCORD_FAILURES as failure:
        log.debug("message=%d: could not delete a private reply: %s", message, describe(failure))
