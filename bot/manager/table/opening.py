"""Opening a table: a new one, or a rematch. Each public function is one whole transaction."""

from dataclasses import asdict
from fractions import Fraction
from functools import partial
from math import ceil
from typing import Any

from bot.game.moves import Begin, HoldRematch, Join
from bot.game.play import play
from bot.game.refusals import Refused
from bot.game.step import Played
from bot.game.table import rematches
from bot.game.table.lobby import open_table
from bot.game.table.position import bar_to_joining
from bot.game.table.state import (
    LEAST_STACK,
    NOBODY,
    Clocks,
    Lobby,
    Options,
    PlayerId,
    Rematch,
    Table,
)
from bot.manager import admission
from bot.manager.table import decisions
from bot.manager.transaction import Transaction
from bot.models.denials import Denial
from bot.models.people import Request
from bot.store import calls, players, purses, servers
from bot.store.moderation import bans
from bot.store.table import games, rounds

EVENING_SECONDS = 6 * 3600  # after so long a break, the score starts afresh
_COMPUTERS = 3  # for someone alone: enough for any variant


def start(tx: Transaction, request: Request, chosen: dict[str, Any], computers: int) -> Table:
    """`chosen` holds the fields of `Options` that the host gave."""
    host, game = _claim_channel(tx, request)
    return tx.open(request.channel, _open(tx, game, host, computers, request.language, chosen))


def start_or_join(tx: Transaction, request: Request) -> Table | None:
    """Return None if the channel's table has begun, or has no new seat for this person."""
    admission.require(tx, request)
    current = tx.latest(request.channel)
    if current is None or current.table.is_over:
        return tx.open(request.channel, _open_by_button(tx, request, 0, chosen={}))
    player = players.find(tx.db, tx.server, request.person.user) or NOBODY
    if isinstance(current.table.phase, Lobby) and not bar_to_joining(current.table, player):
        return decisions.move(tx, request, Join()).table
    return None


def play_computers(tx: Transaction, request: Request, closed: int) -> Table:
    """Begin at once against computers, under the rules of a lobby that nobody came to."""
    last = games.load(tx.db, closed).table.options
    rules = {"variant", "main", "nicks", "language"} - set(last.inherited)
    chosen = {name: getattr(last, name) for name in rules}
    opened = _open_by_button(tx, request, _COMPUTERS, chosen)
    begun = play(opened.table, opened.table.host, Begin(), tx.world(time=0))
    return tx.open(request.channel, Played(begun.table, opened.events + begun.events))


def play_again(
    tx: Transaction, request: Request, tapped: int, at_once: bool = True, variant: str | None = None
) -> Table:
    """Open a rematch of the channel's newest game, or take a seat at one that is open.

    Unless `at_once`, it waits for Begin, and its stack is one that the host can afford. It
    also waits if it is open already, and is not the `variant` that was asked for.
    """
    found, current = games.load(tx.db, tapped), tx.latest(request.channel)
    if found.channel != request.channel or found.table.heat_info:
        raise Refused(Denial.EARLIER_GAME)
    last = current.table if current else found.table
    if last.rematch and isinstance(last.phase, Lobby):
        agreed = at_once and variant in (None, last.options.variant)
        return decisions.move(tx, request, Join() if agreed else HoldRematch()).table
    if last.rematch and last.round and last.rematch.of == tapped and at_once:  # a late tap
        return decisions.move(tx, request, Join()).table
    if last.heat_info:
        last = games.newest_since(tx.db, found).table
    host, game = _claim_channel(tx, request)
    reopen = partial(_open, tx, game, host, len(last.computers), last.options.language)
    changed = {"variant": variant} if variant else {}
    options = asdict(last.options) | changed
    inherited = options.pop("inherited")
    chosen = {name: value for name, value in options.items() if name not in inherited} | changed
    try:
        opened = reopen(chosen)
    except Refused:  # the host's stakes or target do not suit the server's new stack
        opened = reopen(chosen := options)
    world = tx.world(time=0)
    if LEAST_STACK <= (purse := world.purse(host)) < (stack := opened.table.options.stack):
        if at_once:
            raise Refused(Denial.PURSE_TOO_SMALL_AGAIN, amount=stack, purse=purse)
        opened = reopen(chosen | _scaled(opened.table.options, purse))
    rematch = _rematch(tx, last, waits=not at_once)
    return tx.open(request.channel, rematches.invite(opened, last, rematch, world))


def _open_by_button(
    tx: Transaction, request: Request, computers: int, chosen: dict[str, Any]
) -> Played:
    """A button has no `stack`, so a host with no allowance to claim plays for what they have."""
    host, game = _claim_channel(tx, request)
    purse = tx.world(time=0).purse(host)
    is_short = LEAST_STACK <= purse < servers.settings(tx.db, tx.server).stack
    if is_short and purses.bar_to_daily(tx.db, tx.server, request.person.user, tx.now):
        chosen = chosen | {"stack": purse}
    return _open(tx, game, host, computers, request.language, chosen)


def _scaled(options: Options, stack: int) -> dict[str, int]:
    """Return a smaller stack, with the stakes and the target in proportion."""
    amounts = {name: getattr(options, name) for name in ("stack", "fixed_bet", "max_bet", "target")}
    return {name: ceil(Fraction(n * stack, options.stack)) for name, n in amounts.items() if n}


def _claim_channel(tx: Transaction, request: Request) -> tuple[PlayerId, int]:
    """The host, and the new game's number."""
    host = players.admit(tx.db, request)
    admission.require(tx, request)
    if (before := tx.latest(request.channel)) and not before.table.is_over:
        raise Refused(Denial.TABLE_TAKEN)
    players.drop_old_requests(tx.db, request)
    game = games.create(tx.db, tx.server, request.channel)
    calls.set_list(tx.db, game, request.call_list)
    return host, game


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


def _rematch(tx: Transaction, last: Table, waits: bool) -> Rematch:
    rematch = rematches.following(last)
    allowed = bans.not_banned(tx.db, tx.server, rematch.invited)
    known = players.people(tx.db, allowed)  # not the forgotten
    invited = {player: team for player, team in rematch.invited.items() if player in known}
    ended = rounds.last_closed_at(tx.db, rematch.of)
    same_evening = ended is not None and tx.now - ended < EVENING_SECONDS
    return Rematch(rematch.of, invited, rematch.score if same_evening else {}, waits)
