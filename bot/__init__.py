"""Hazard: the medieval dice game, as a Discord bot."""

__version__ = "1.3.0"
