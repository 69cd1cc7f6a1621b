"""Loaded dice: the daily puzzle, practice, and the lessons."""
