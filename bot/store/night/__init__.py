"""Nights, and who holds their roles."""
