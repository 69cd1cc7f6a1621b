"""Getting messages to Discord: in time, in order, and in its limits. Start at `reconciler.py`."""
