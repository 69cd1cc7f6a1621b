"""Slash commands and buttons: options in, one call out. One cog for each audience."""
