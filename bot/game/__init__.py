"""The rules, as pure functions over frozen values. Start at `play.py`."""
