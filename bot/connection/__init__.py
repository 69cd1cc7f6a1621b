"""Reaching Discord and staying there: the client, its limits and errors, the date, the gateway."""
