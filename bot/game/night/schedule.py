"""A night's time: setting it, moving it, the reminder before it, and whether there is another."""

from dataclasses import replace

from bot.game.night.events import (
    Decided,
    TimeMoved,
)
from bot.game.night.state import Night, Off, Reminding, State
from bot.game.refusals import Objection, Refused

REMINDER_SECONDS = 15 * 60
MOST_REMINDED = 400
NOTICE_MINUTES = 30  # with less, a reminder would only repeat the card
CALLED_OFF_TO_END = 3


def opened(night: Night, now: float) -> Night:
    """Return a new night, with no reminder unless it is far enough ahead."""
    return night if _is_far(night.plan.when, now) else replace(night, reminding=Reminding.NOBODY)


def following(last: Night, night: Night) -> Night:
    """Return a new night as the next of a series, with the regulars on its card."""
    return replace(
        night,
        entrants=tuple(last.regulars),
        regulars=last.regulars,
        first_night=last.series,
        called_off_before=called_off_in_a_row(last),
    )


def move(night: Night, when: float, now: float) -> Decided:
    if night.state is not State.OPEN:
        raise Refused(Objection.TOO_LATE_TO_MOVE)
    if when == night.plan.when:
        raise Refused(Objection.NOT_MOVED)
    if _is_far(when, now):
        reminding = Reminding.EVERYONE
    elif night.reminding is Reminding.NOBODY:
        reminding = Reminding.NOBODY
    else:
        reminding = Reminding.LIST  # the entrants have just been pinged about the move
    plan = replace(night.plan, when=when)
    night = replace(night, plan=plan, reminding=reminding, wait_id=night.wait_id + 1)
    return Decided(night, TimeMoved())


def move_series(night: Night, when: float, weekly: str, timezone: str, now: float) -> Decided:
    """Move the later weeks too. This week may be at that time already."""
    if night.plan.weekly is None:
        raise Refused(Objection.NO_SERIES)
    after = replace(night, plan=replace(night.plan, weekly=weekly, timezone=timezone))
    if night.state is State.OPEN and when == night.plan.when and after != night:
        return Decided(after)
    return move(after, when, now)


def next_due(night: Night) -> float:
    """Return when an open night with a time next has something to say."""
    assert night.plan.when is not None
    return night.plan.when - (0 if night.reminding is Reminding.NOBODY else REMINDER_SECONDS)


def reminded(night: Night, now: float) -> Night:
    return replace(night, reminding=Reminding.NOBODY, list_called_at=night.list_called_at or now)


def _is_far(when: float | None, now: float) -> bool:
    # To the minute, as `in 30 minutes` was read a moment ago.
    return when is not None and round((when - now) / 60) >= NOTICE_MINUTES


def called_off_in_a_row(night: Night) -> int:
    if night.off in (Off.LATE, Off.AWAY):  # which say nothing of whether people want to play
        return night.called_off_before
    return night.called_off_before + 1 if night.state is State.OFF else 0


def series_goes_on(night: Night) -> bool:
    """Return whether a night that has ended is followed by another of its series."""
    if night.plan.weekly is None or night.off in (Off.CANCELLED, Off.CHANNEL_LOST):
        return False
    return called_off_in_a_row(night) < CALLED_OFF_TO_END
