"""Rulings, disputes, a round's record and a server's settings."""
