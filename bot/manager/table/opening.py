"""Opening a table: a new one, or a rematch. Each public function is one whole transaction."""

from dataclasses import asdict
from functools import partial
from typing import Any

from bot.game.moves import Join
from bot.game.refusals import Refused
from bot.game.step import Played
from bot.game.table import rematches
from bot.game.table.lobby import open_table
from bot.game.table.state import Clocks, Options, PlayerId, Rematch, Table, is_computer
from bot.manager.table import decisions
from bot.manager.transaction import Transaction
from bot.models.denials import Denial
from bot.models.people import Request
from bot.store import players, servers
from bot.store.table import games, rounds

EVENING_SECONDS = 6 * 3600  # after so long a break, the score starts afresh


def start(tx: Transaction, request: Request, chosen: dict[str, Any], computers: int) -> Table:
    """`chosen` holds the fields of `Options` that the host gave."""
    host, game = _claim_channel(tx, request)
    return tx.open(request.channel, _open(tx, game, host, computers, request.language, chosen))


def play_again(tx: Transaction, request: Request, previous: int, at_once: bool = True) -> Table:
    """The first to ask opens the rematch, and the rest take their seats at it."""
    found, current = games.load(tx.db, previous), tx.latest(request.channel)
    if found.channel != request.channel or found.table.heat_info:
        raise Refused(Denial.STALE)
    running = current.table if current and not current.table.is_over else None
    if running and running.rematch and running.rematch.of == previous:
        return decisions.move(tx, request, Join()).table
    (host, game), last = _claim_channel(tx, request), found.table
    computers = sum(is_computer(seat.player) for seat in last.seated)
    reopen = partial(_open, tx, game, host, computers, last.options.language)
    options = asdict(last.options)
    inherited = options.pop("inherited")
    try:
        opened = reopen({name: value for name, value in options.items() if name not in inherited})
    except Refused:  # the host's stakes or target do not suit the server's new stack
        opened = reopen(options)
    opened = rematches.invite(opened, _rematch(tx, last), tx.world(time=0), at_once)
    return tx.open(request.channel, opened)


def _claim_channel(tx: Transaction, request: Request) -> tuple[PlayerId, int]:
    """The host, and the new game's number."""
    host = players.admit(tx.db, request)
    if (before := tx.latest(request.channel)) and not before.table.is_over:
        raise Refused(Denial.TABLE_TAKEN)
    players.drop_old_requests(tx.db, request)
    return host, games.create(tx.db, tx.server, request.channel)


def _open(
    tx: Transaction,
    game: int,
    host: PlayerId,
    computers: int,
    language: str,
    chosen: dict[str, Any],
) -> Played:
    """It is in `language` unless the host or the server has chosen one."""
    settings = servers.settings(tx.db, tx.server)
    defaults: dict[str, Any] = {
        "stack": settings.stack,
        "variant": settings.variant,
        "language": settings.language or language,
    }
    inherited = tuple(name for name in defaults if name not in chosen)
    options = Options(**defaults | chosen, inherited=inherited)
    clocks = Clocks(settings.bet_seconds, settings.turn_seconds)
    return open_table(game, host, options, clocks, computers, tx.world(time=0))


def _rematch(tx: Transaction, last: Table) -> Rematch:
    known = players.people(tx.db, (seat.player for seat in last.people))  # not the forgotten
    invited = {seat.player: seat.team for seat in last.people if seat.player in known}
    ended = rounds.last_closed_at(tx.db, last.game)
    same_evening = ended is not None and tx.now - ended < EVENING_SECONDS
    return Rematch(last.game, invited, rematches.score(last) if same_evening else {})
