"""What a night waits for, and what happens when the wait is over."""

from random import Random

from bot.game.night import bracket, entries
from bot.game.night.events import (
    Decided,
)
from bot.game.night.state import Night, Off, State

IDLE_SECONDS = 3600
READY_SECONDS = 120
INTERVAL_SECONDS = 60
LATE_SECONDS = 3600


def seconds_to_wait(night: Night) -> int | None:
    """Return how long a night waits, or None if that is up to its tables or the calendar."""
    if night.state is State.OPEN:
        return IDLE_SECONDS if night.plan.when is None else None
    if night.state is State.CALLING:
        return READY_SECONDS
    return INTERVAL_SECONDS if night.is_between_stages else None


def is_due(night: Night, now: float) -> bool:
    """Whether it is time to ask a night's entrants to be ready."""
    return night.state is State.OPEN and night.plan.when is not None and now >= night.plan.when


def is_too_late(night: Night, now: float) -> bool:
    """Whether a night that has not begun is so overdue that nobody would want its ping."""
    when = night.plan.when
    return night.takes_entrants and when is not None and now >= when + LATE_SECONDS


def is_deserted(night: Night, now: float) -> bool:
    """Whether a night that is under way has stood still for so long that everyone has gone."""
    is_under_way = night.state in (State.CALLING, State.RUNNING)
    return is_under_way and now > (night.active_at or now) + LATE_SECONDS


def after_wait(night: Night, random: Random) -> Decided:
    if night.state is State.OPEN:
        return bracket.call_off(night, Off.IDLE)
    if night.state is State.CALLING:
        return entries.close_call(night, random)
    return bracket.next_stage(night, random)
