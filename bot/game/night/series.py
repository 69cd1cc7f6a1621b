"""A weekly night: whether there is another."""

from bot.game.night.state import Night, Off, State

CALLED_OFF_TO_END = 3


def called_off_in_a_row(night: Night) -> int:
    if night.off in (Off.LATE, Off.AWAY):  # which say nothing of whether people want to play
        return night.called_off_before
    return night.called_off_before + 1 if night.state is State.OFF else 0


def goes_on(night: Night) -> bool:
    """Return whether a night that has ended is followed by another of its series."""
    if night.plan.weekly is None or night.off in (Off.CANCELLED, Off.CHANNEL_LOST):
        return False
    return called_off_in_a_row(night) < CALLED_OFF_TO_END
