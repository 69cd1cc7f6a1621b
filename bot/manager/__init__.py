"""Runs every channel's table: load, decide, commit, and only then show."""

from bot.manager.decisions import DrawnFor, Fortune, Transaction, require_live
from bot.manager.tables import ChannelLost, Closing, Manager, NotShown, Show

__all__ = [
    "ChannelLost",
    "Closing",
    "DrawnFor",
    "Fortune",
    "Manager",
    "NotShown",
    "Show",
    "Transaction",
    "require_live",
]
