"""Keeping what a night has said true: its notices of a time, and its champion's card."""

from dataclasses import replace

from bot.game.night.state import Night
from bot.manager.outbox import OutboxWriter
from bot.models.night_messages import FormerChampion, Moved, Notice, Reminder, key_of
from bot.store import jobs


def drop_outdated(outbox: OutboxWriter, night: Night) -> None:
    """Drop what made sense only in the state, or at the time, that a night has left."""
    for row in outbox.under(key_of(night.number, "call")):
        if isinstance(spec := row.spec, Reminder) and set(spec.players) - set(night.entrants):
            outbox.retire(row, replace(spec, is_past=True))
        else:
            outbox.retire(row)
    for row in outbox.under(key_of(night.number, "heat")):
        outbox.retire(row)
    jobs.cancel(outbox.db, outbox.server, key_of(night.number, "heat"))


def redraw_move(outbox: OutboxWriter, night: Night) -> None:
    """Bring what a move has said of later weeks up to date."""
    for row in outbox.under(key_of(night.number, "call")):
        if isinstance(row.spec, Moved):
            outbox.update(row.key, row.spec)


def correct_champion(outbox: OutboxWriter, night: Night) -> int | None:
    """Redraw the champion's card after a void, or retire it. Return the next week that it had."""
    next_week = None
    for row in outbox.under(key_of(night.number, "champion")):
        if isinstance(card := row.spec, Notice) and card.player == night.champion:
            outbox.update(row.key, replace(card, leader=None))  # who may no longer lead
        elif isinstance(card, Notice):
            outbox.retire(row, FormerChampion(night.number))
            next_week = card.next_week
    return next_week


def link_former_champions(outbox: OutboxWriter, night: int, channel: int, message: int) -> None:
    for row in outbox.under(key_of(night, "champion")):
        if isinstance(row.spec, FormerChampion):
            outbox.update(row.key, FormerChampion(night, (channel, message)))
