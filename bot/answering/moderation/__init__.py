"""Answering moderators and owners."""
