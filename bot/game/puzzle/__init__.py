"""Loaded dice: the daily puzzle, in which the throws are known and the mains are the game."""
