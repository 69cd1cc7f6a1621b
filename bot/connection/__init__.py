"""Reaching Discord and staying there: its date, its gateway, and waiting while it is away."""
