"""Answering a table's commands and buttons."""
