"""The card: joining and leaving, the call to be ready, and the start."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.game.night import bracket, regulars
from bot.game.night.events import (
    Decided,
    EntrantsCalled,
)
from bot.game.night.state import FEWEST, MOST, Night, Off, State
from bot.game.refusals import Objection, Refused
from bot.game.table.state import PlayerId


def join(night: Night, player: PlayerId) -> Night:
    """Enter a player for the night. Once the entrants are called, this also makes them ready."""
    if not night.takes_entrants:
        raise Refused(Objection.UNDER_WAY)
    if player in night.removed:
        raise Refused(Objection.REMOVED)
    if player not in night.entrants:
        if len(night.entrants) >= MOST:
            raise Refused(Objection.CARD_FULL, most=MOST)
        night = replace(night, entrants=(*night.entrants, player))
    elif night.state is State.OPEN:
        return night
    if night.state is State.OPEN:
        return replace(night, wait_id=night.wait_id + 1)
    if player in night.ready:
        raise Refused(Objection.ALREADY_READY)
    return regulars.note_ready(replace(night, ready=(*night.ready, player)), player)


def join_every_week(night: Night, player: PlayerId) -> Night:
    """Make a player a regular, beginning with this night if its card is still open."""
    if night.takes_entrants and player not in night.ready:
        night = join(night, player)
    return regulars.add(night, player)


def can_leave(night: Night, player: PlayerId) -> bool:
    return player in (*night.still_in, *night.regulars)


def leave(night: Night, player: PlayerId) -> Night:
    """Take a player out of the night, and later weeks. Nobody replaces one who was through."""
    if not can_leave(night, player):
        raise Refused(Objection.NOT_ENTERED if night.takes_entrants else Objection.NOT_STILL_IN)
    night = regulars.drop(night, [player])
    if not night.takes_entrants:
        return bracket.withdraw(night, [player])
    entrants, ready = (tuple(p for p in of if p != player) for of in (night.entrants, night.ready))
    return replace(night, entrants=entrants, ready=ready)


def takes_part(night: Night, player: PlayerId) -> bool:
    """Whether there is anything to remove a player from. One who is out still has the rail."""
    return player in (*night.entrants, *night.regulars) and player not in night.removed


def remove(night: Night, player: PlayerId) -> Night:
    """Take a player who is at none of its tables out of the night, and keep them out."""
    return bar(leave(night, player) if player in night.still_in else night, [player])


def bar(night: Night, players: Sequence[PlayerId]) -> Night:
    """Take players from the card, later tables, rails and later weeks. Each kick comes here."""
    removed = tuple(dict.fromkeys((*night.removed, *players)))
    return bracket.withdraw(regulars.drop(replace(night, removed=removed), players), players)


def call(night: Night) -> Decided:
    """Call the entrants, now that the night's time has come."""
    return Decided(replace(night, state=State.CALLING, wait_id=night.wait_id + 1), EntrantsCalled())


def begin(night: Night, random: Random) -> Decided:
    """Begin the night at once, with everyone on the card."""
    if not night.takes_entrants:
        raise Refused(Objection.UNDER_WAY)
    if len(night.entrants) < FEWEST:
        raise Refused(Objection.TOO_FEW_ENTRANTS, fewest=FEWEST, entered=len(night.entrants))
    return bracket.next_stage(replace(night, ready=()), random)


def close_call(night: Night, random: Random) -> Decided:
    night = regulars.note_missing(night)
    night = replace(night, entrants=tuple(p for p in night.entrants if p in night.ready))
    if len(night.entrants) < FEWEST:
        return bracket.call_off(night, Off.TOO_FEW)
    return begin(night, random)
