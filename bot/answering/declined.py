"""Saying no before anything is decided. A transaction, which has no reader, raises `Refused`."""


class Declined(Exception):
    """Its text, already translated, is the reply."""
