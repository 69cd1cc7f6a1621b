"""A weekly series' regulars, who have pressed Every week and are entered on each new card."""

from collections.abc import Container
from dataclasses import replace

from bot.game.night.state import MOST, Night
from bot.game.refusals import Objection, Refused
from bot.game.table.state import PlayerId

MISSES_TO_STOP = 2


def add(night: Night, player: PlayerId) -> Night:
    if player not in night.regulars and len(night.regulars) >= MOST:
        raise Refused(Objection.CARD_FULL, most=MOST)
    return replace(night, regulars={**night.regulars, player: night.regulars.get(player, 0)})


def drop(night: Night, players: Container[PlayerId]) -> Night:
    return replace(night, regulars={p: n for p, n in night.regulars.items() if p not in players})


def note_ready(night: Night, player: PlayerId) -> Night:
    regulars = {p: 0 if p == player else misses for p, misses in night.regulars.items()}
    return replace(night, regulars=regulars)


def note_missing(night: Night) -> Night:
    """The time to press Ready is up."""
    counted = {p: misses + (p not in night.ready) for p, misses in night.regulars.items()}
    return replace(night, regulars={p: n for p, n in counted.items() if n < MISSES_TO_STOP})
