"""SQLite: the only SQL.

Everything but `database.py` is plain functions of a connection. The bot runs them on aiosqlite's
thread through `Database`; the command line calls them directly.
"""
