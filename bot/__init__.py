"""Hazard: the medieval dice game, as a Discord bot."""
