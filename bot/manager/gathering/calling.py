"""Calling a channel's list to a lobby. Each function that takes a transaction is all of it."""

from math import ceil
from typing import NamedTuple

from bot.game.moves import CallPlayers, Join, StillHere
from bot.game.play import play
from bot.game.refusals import Refused
from bot.game.step import Played
from bot.game.table.hosts import is_fetching, wait_for_answer
from bot.game.table.seating import LOBBY_SECONDS
from bot.game.table.state import NOBODY, Lobby, PlayerId, Table
from bot.manager.gathering import lists
from bot.manager.gathering.following import prefix_of
from bot.manager.table import decisions
from bot.manager.transaction import DrawnFor, Transaction
from bot.models.denials import Denial
from bot.models.gathering_messages import Call, CallState, HostPing
from bot.models.outbox import Wanted
from bot.models.people import People, Request
from bot.store import calls, outbox, players
from bot.store.file import Connection
from bot.store.table import channels

MOST_PINGED = 25
PAUSE_SECONDS = 30 * 60  # between two calls in a server


class LobbyContext(NamedTuple):
    people: People
    server: int
    channel: int
    lobby: int | None  # its message
    asking: tuple[PlayerId, ...] = ()  # those of a call who still ask to be called
    is_overdue: bool = False  # a call's lobby is full, begun or closed, or would be by now


def call_players(tx: Transaction, request: Request, drawn_for: DrawnFor) -> Call:
    moved = decisions.move(tx, request, CallPlayers(), drawn_for)
    channel, table = lists.require_calls(tx.db, request), moved.table
    last = calls.last_at(tx.db, tx.server)
    if last is not None and tx.now < last + PAUSE_SECONDS:
        raise Refused(Denial.CALLED_LATELY, due=ceil(last + PAUSE_SECONDS))
    called = lists.take_due(tx, channel, MOST_PINGED, calls.not_to_call(table))
    if not called:
        raise Refused(Denial.NOBODY_TO_CALL)
    calls.note_call(tx.db, tx.server, tx.now)
    language = table.options.language
    call = Call(moved.player, channel, tuple(called), tx.now, language, table.game)
    tx.outbox.want(request.channel, f"{prefix_of(table.game)}:call:{request.interaction}", call)
    return call


def answer(tx: Transaction, request: Request, game: int) -> Table:
    """Take a seat from a call. One that is read too late must not lead into a game under way."""
    table = current.table if (current := tx.latest(request.channel)) else None
    if table is None or table.game != game or not isinstance(table.phase, Lobby):
        raise Refused(Denial.LOBBY_GONE)
    return decisions.move(tx, request, Join()).table


def failed(tx: Transaction, wanted: Wanted[Call | HostPing]) -> None:
    """Settle a message that was given up. A call that reached nobody is given back."""
    if isinstance(call := wanted.spec, Call) and wanted.message is None:
        outbox.remove(tx.db, wanted)
        calls.undo_call(tx.db, tx.server, call.at)
        calls.undo_called(tx.db, tx.server, call.at)
    else:
        outbox.settle(tx.db, wanted)


def shown(tx: Transaction, wanted: Wanted[Call | HostPing]) -> None:
    """Settle a message. A host's time starts only now, when they can see their ping."""
    current, spec = tx.latest(wanted.channel), wanted.spec
    is_ping = isinstance(spec, HostPing) and not spec.is_final
    if outbox.settle(tx.db, wanted) and is_ping and current:
        tx.enact(current, Played(wait_for_answer(current.table, current.time), ()))


def note_tap(tx: Transaction, channel: int, user: int) -> None:
    """Take a tap that was no move, or was refused, as a host's answer."""
    current, player = tx.latest(channel), players.find(tx.db, tx.server, user)
    if current and is_fetching(current.table) and player == current.table.host:
        tx.enact(current, play(current.table, player, StillHere(), tx.world(current.time)))


def context(db: Connection, wanted: Wanted[Call | HostPing], now: float) -> LobbyContext:
    spec, server, messages = wanted.spec, wanted.server, channels.load(db, wanted.channel)
    where = server, wanted.channel, messages.live_message if messages else None
    if isinstance(spec, HostPing):
        people = players.with_namesakes(db, server, (spec.host, spec.heir or NOBODY))
        return LobbyContext(people, *where)
    asking = calls.still_asking(db, server, spec.call_list, spec.called)
    is_overdue = spec.state is not CallState.OPEN or now >= spec.at + LOBBY_SECONDS
    people = players.with_namesakes(db, server, (spec.caller, *asking))
    return LobbyContext(people, *where, asking, is_overdue)
