"""Reasons for `Refused` that are no matter for the rules, which have their own in `Why`."""

from enum import Enum, auto


class Declined(Exception):
    """A presenter's own no, before anything is decided. Its text, translated, is the reply."""


class Denial(Enum):
    # Tables and buttons
    TABLE_TAKEN = auto()
    STALE = auto()
    ROUND_OVER = auto()
    FORM_TOO_LATE = auto()
    # Rounds on record, and disputes
    NO_SUCH_ROUND = auto()
    NO_ROUND_HERE = auto()
    PREVIEW_EXPIRED = auto()
    NOT_YOUR_ROUND = auto()
    ALREADY_DISPUTED = auto()
    NOTHING_TO_DISPUTE = auto()
    DISPUTED_ENOUGH = auto()
    NOTHING_VOIDED = auto()
    NO_SUCH_DISPUTE = auto()
    DISPUTE_CLOSED = auto()
    # Purses and servers
    PURSE_TOO_SMALL = auto()
    PURSE_OVERDRAWN = auto()
    DAILY_TAKEN = auto()
    DAILY_WAITING = auto()
    NO_DAILY = auto()
    STILL_SEATED = auto()
    STAKE_HELD = auto()
    STILL_LEAVING = auto()
    BEING_PURGED = auto()
    STACK_OVER_PURSE = auto()
    SEASON_MOVED_ON = auto()
    NO_SUCH_SEASON = auto()
