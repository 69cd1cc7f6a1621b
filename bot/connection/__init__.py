"""Reaching Discord and staying there: the client, its errors, the date, and the gateway."""
