"""Getting messages to Discord: in time, in order, and once. Start at `message_life.py`."""
