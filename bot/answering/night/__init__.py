"""Answering a night's commands and buttons."""
