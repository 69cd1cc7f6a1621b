"""Runs every channel's table: load, decide, commit, and only then show."""

from bot.manager.decisions import Decision, Fortune, Wait
from bot.manager.tables import ChannelLost, Closing, Manager, NotShown, Show

__all__ = ["ChannelLost", "Closing", "Decision", "Fortune", "Manager", "NotShown", "Show", "Wait"]
