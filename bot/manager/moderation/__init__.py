"""Disputes, and the acts of moderators and owners. Each function is one whole transaction."""
