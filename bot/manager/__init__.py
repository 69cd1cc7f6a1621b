"""Runs every table: decides, commits, and keeps the clocks. It never waits for Discord."""

from bot.manager.decisions import Moved
from bot.manager.manager import Closing, Manager
from bot.manager.scenes import Scene
from bot.manager.stopwatches import Clock
from bot.manager.transaction import DrawnFor, Fortune, Place, Transaction, require_live

__all__ = [
    "Clock",
    "Closing",
    "DrawnFor",
    "Fortune",
    "Manager",
    "Moved",
    "Place",
    "Scene",
    "Transaction",
    "require_live",
]
