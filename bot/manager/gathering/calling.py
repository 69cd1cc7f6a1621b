"""Calling a channel's list to a lobby. Each function that takes a transaction is all of it."""

from math import ceil
from typing import NamedTuple

from bot.game.moves import CallPlayers, StillHere
from bot.game.play import play
from bot.game.refusals import Refused
from bot.game.step import Played
from bot.game.table.hosts import is_fetching, wait_for_answer
from bot.game.table.state import NOBODY
from bot.manager.gathering import lists
from bot.manager.gathering.following import prefix_of
from bot.manager.table import decisions
from bot.manager.transaction import DrawnFor, Transaction
from bot.models.denials import Denial
from bot.models.gathering_messages import Call, HostPing
from bot.models.outbox import Wanted
from bot.models.people import People, Request
from bot.store import outbox, players
from bot.store.file import Connection
from bot.store.gathering import call_lists, calls
from bot.store.table import channels

MOST_PINGED = 25
PAUSE_SECONDS = 30 * 60  # between two calls in a server


class LobbyContext(NamedTuple):
    people: People
    lobby: int | None  # its message


def call_players(tx: Transaction, request: Request, drawn_for: DrawnFor) -> Call:
    moved = decisions.move(tx, request, CallPlayers(), drawn_for)
    channel, table = lists.require_calls(tx.db, request), moved.table
    last = calls.last_at(tx.db, tx.server)
    if last is not None and tx.now < last + PAUSE_SECONDS:
        raise Refused(Denial.CALLED_LATELY, due=ceil(last + PAUSE_SECONDS))
    called = lists.take_due(tx, channel, MOST_PINGED, calls.not_to_call(table))
    if not called:
        raise Refused(Denial.NOBODY_TO_CALL)
    calls.note(tx.db, tx.server, tx.now)
    call = Call(moved.player, tuple(called), tx.now, table.options.language)
    tx.outbox.want(request.channel, f"{prefix_of(table.game)}:call:{request.interaction}", call)
    return call


def call_failed(tx: Transaction, wanted: Wanted[Call | HostPing], call: Call) -> None:
    """Give back a call that reached nobody."""
    outbox.remove(tx.db, wanted)
    calls.undo(tx.db, tx.server, call.at)
    call_lists.undo_called(tx.db, call.called, call.at)


def host_pinged(tx: Transaction, wanted: Wanted[Call | HostPing]) -> None:
    """Nobody loses a seat over a ping that they could not have seen."""
    current = tx.latest(wanted.channel)
    if outbox.settle(tx.db, wanted) and current and is_fetching(current.table):
        tx.enact(current, Played(wait_for_answer(current.table, current.time), ()))


def note_tap(tx: Transaction, channel: int, user: int) -> None:
    """Take a tap that was no move, or was refused, as a host's answer."""
    current, player = tx.latest(channel), players.find(tx.db, tx.server, user)
    if current and is_fetching(current.table) and player == current.table.host:
        tx.enact(current, play(current.table, player, StillHere(), tx.world(current.time)))


def context(db: Connection, wanted: Wanted[Call | HostPing]) -> LobbyContext:
    spec, messages = wanted.spec, channels.load(db, wanted.channel)
    named = (
        (spec.caller, *spec.called) if isinstance(spec, Call) else (spec.host, spec.heir or NOBODY)
    )
    people = players.with_namesakes(db, wanted.server, named)
    return LobbyContext(people, messages.live_message if messages else None)
