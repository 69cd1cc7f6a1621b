"""Runs every channel's table: load, decide, commit, and only then show."""

from bot.manager.decisions import Decision, Fortune, Wait
from bot.manager.tables import ChannelLost, Manager, NotShown, Show

__all__ = ["ChannelLost", "Decision", "Fortune", "Manager", "NotShown", "Show", "Wait"]
