"""Runs every channel's table: load, decide, commit, and only then show."""

from bot.manager.decisions import Fortune, Transaction, Wait, require_live
from bot.manager.tables import ChannelLost, Closing, Manager, NotShown, Show

__all__ = [
    "ChannelLost",
    "Closing",
    "Fortune",
    "Manager",
    "NotShown",
    "Show",
    "Transaction",
    "Wait",
    "require_live",
]
