"""Hazard: the medieval dice game, as a Discord bot."""

__version__ = "1.2.0"
