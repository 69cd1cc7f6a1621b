"""The `hazard` command. Start at `commands.py`."""
