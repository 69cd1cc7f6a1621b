"""Forgetting a person, and purging a server."""
