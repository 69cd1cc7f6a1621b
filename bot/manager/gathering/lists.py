"""Getting on and off a channel's list, and who on it may be pinged."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from bot.game.refusals import Refused
from bot.game.table.state import PlayerId
from bot.manager import admission
from bot.manager.transaction import Transaction
from bot.models.denials import Denial
from bot.models.people import Request
from bot.store import calls, players, servers
from bot.store.file import Connection
from bot.store.table import games

REST_SECONDS = 3 * 3600  # between two pings of one person, anywhere in a server


def lists_of(db: Connection, server: int, user: int) -> list[int]:
    """Return the channels for which someone has asked to be called."""
    return calls.channels_of(db, players.find(db, server, user))


def time_of(db: Connection, server: int, user: int, now: float) -> float | None:
    return calls.time_today(db, players.find(db, server, user), now)


def require_calls(db: Connection, request: Request) -> int:
    """Return the channel whose list serves this one, or refuse."""
    if not servers.settings(db, request.server).calls:
        raise Refused(Denial.CALLS_OFF)
    if request.call_list is None:
        raise Refused(Denial.NO_CALLS_HERE)
    return request.call_list


def join(tx: Transaction, request: Request) -> None:
    player = players.admit(tx.db, request)
    admission.require_not_banned(tx, request)
    with redrawing_lobbies(tx):
        calls.add_to_list(tx.db, tx.server, require_calls(tx.db, request), player)


def leave(tx: Transaction, user: int, channel: int | None = None) -> None:
    """Take someone off a channel's list or, given none, off all. A stranger leaves no record."""
    player = players.find(tx.db, tx.server, user)
    with redrawing_lobbies(tx):
        if channel is None:
            calls.remove_from_all(tx.db, player)
        else:
            calls.take_off_list(tx.db, channel, player)


def choose_time(tx: Transaction, user: int, *, around_now: bool) -> None:
    """An old button puts nobody back on a list, and stores nothing of someone who is on none."""
    player = players.find(tx.db, tx.server, user)
    if player and calls.channels_of(tx.db, player):
        calls.set_time(tx.db, player, tx.now if around_now else None)


def take_due(
    tx: Transaction, channel: int, most: int, leaving_out: Collection[PlayerId] = ()
) -> list[PlayerId]:
    """Return who may be pinged for a channel now, longest ago first, and note that they were.

    That is nobody if the server has calls off, and never anyone seated in it, called lately,
    outside their hours, or banned.
    """
    if not servers.settings(tx.db, tx.server).calls:
        return []
    seated = (seat for game in games.readable(tx.db, tx.server) for seat in game.table.people)
    passed_over = {*leaving_out, *(seat.player for seat in seated)}
    due = calls.due(tx.db, tx.server, channel, tx.now, REST_SECONDS)
    called = [player for player in due if player not in passed_over][:most]
    calls.note_called(tx.db, called, tx.now)
    return called


@contextmanager
def redrawing_lobbies(tx: Transaction) -> Iterator[None]:
    """Redraw any lobby that, once the block is over, has another button to offer."""
    running = list(games.readable(tx.db, tx.server))
    before = [calls.offer(tx.db, tx.server, game.table) for game in running]
    yield
    for game, offered in zip(running, before, strict=True):
        if calls.offer(tx.db, tx.server, game.table) != offered:
            tx.announce(tx.running(game.channel), game.table, [])
