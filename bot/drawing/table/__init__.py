"""A table's messages, from its lobby to its result. Start at `messages.py`."""
