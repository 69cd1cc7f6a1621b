"""Runs every table: decides, commits, and keeps the clocks. It never waits for Discord."""

from bot.manager.manager import Changes, Closing, Manager
from bot.manager.table.contexts import TableContext
from bot.manager.table.decisions import Moved
from bot.manager.table.stopwatches import Clock
from bot.manager.transaction import ChannelState, DrawnFor, Randomness, Transaction, require_live

__all__ = [
    "Changes",
    "ChannelState",
    "Clock",
    "Closing",
    "DrawnFor",
    "Manager",
    "Moved",
    "Randomness",
    "TableContext",
    "Transaction",
    "require_live",
]
