"""Runs every table: decides, commits, and keeps the clocks. It never waits for Discord."""

from bot.manager.commits import Changes
from bot.manager.manager import Closing, Manager
from bot.manager.table.contexts import TableContext
from bot.manager.table.decisions import MoveMade
from bot.manager.table.stopwatches import Clock
from bot.manager.transaction import ChannelState, DrawnFor, Randomness, Transaction, require_live

__all__ = [
    "Changes",
    "ChannelState",
    "Clock",
    "Closing",
    "DrawnFor",
    "Manager",
    "MoveMade",
    "Randomness",
    "TableContext",
    "Transaction",
    "require_live",
]
