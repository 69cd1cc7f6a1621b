"""A night's transactions and timers."""
