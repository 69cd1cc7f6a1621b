"""Load, decide, book. Each function here is one whole transaction."""

from typing import NamedTuple

from bot.game.computers import computers_due, play_computers
from bot.game.events import GameOver
from bot.game.moves import CallMain, Move, PlaceSideBet, Roll, Stop, Tick
from bot.game.night.state import Off
from bot.game.play import play
from bot.game.step import Played
from bot.game.table.clocks import due_at, restart_clocks
from bot.game.table.position import awaited
from bot.game.table.state import NOBODY, Ending, PlayerId, Table
from bot.manager import admission
from bot.manager.night import decisions as night_decisions
from bot.manager.night import reports as night_reports
from bot.manager.table.pings import ping_due, to_ping
from bot.manager.transaction import ChannelState, DrawnFor, Transaction
from bot.models.news import Redrawn
from bot.models.people import Request
from bot.models.table_messages import TableSpec
from bot.models.tips import Tip
from bot.store import players, servers
from bot.store.standings import seasons
from bot.store.table import booking, channels, games, tips

_ROUNDING = 1e-6  # seconds; or a timer that fires on the dot can seem early, over and over


class MoveMade(NamedTuple):
    before: Table
    table: Table
    player: PlayerId
    was_awaited: bool
    is_new_to_the_rail: bool


def move(
    tx: Transaction, request: Request, move: Move, drawn_for: DrawnFor | None = None
) -> MoveMade:
    player = players.admit(tx.db, request)
    current = tx.running(request.channel, drawn_for)
    if (heat := current.table.heat_info) and isinstance(move, PlaceSideBet):
        night_decisions.require_welcome(tx.db, tx.nights.load(heat.night), player)
    admission.require_for_move(tx, request, current.table, player, move)
    table, events = play(
        current.table, player, move, tx.world(current.time, salt=request.interaction)
    )
    news = tx.book(current.channel, Played(table, events))
    if drawn_for is None and isinstance(move, CallMain | Roll):
        news.insert(0, Redrawn())  # typed, and answered in public: the table moves down to it
    tx.announce(current, table, news)
    bet = table.round.side_bet_of(player) if table.round else None
    is_new = bool(bet and bet.rail) and tips.spend(tx.db, [(player, Tip.RAIL)])
    return MoveMade(current.table, table, player, player in awaited(current.table), is_new)


def redraw(tx: Transaction, channel: int) -> None:
    """Bring the table down to the foot of the channel, or show a result that never was."""
    current = tx.latest(channel)
    if current and current.table.is_over and current.messages.specs:
        tx.announce(current, current.table, [])
    else:
        current = tx.running(channel)
        tx.announce(current, current.table, [Redrawn()])


def tick(tx: Transaction, channel: int, computer_pause: float) -> ChannelState | None:
    """Do whatever has fallen due. If nothing has, return the place, to be looked at later."""
    current = tx.latest(channel)
    if current is None or current.table.is_over:
        return None
    current = current._replace(time=current.time + _ROUNDING)
    table, world = current.table, tx.world(current.time)
    if current.time >= due_at(table):
        tx.enact(current, play(table, NOBODY, Tick(), world))
    elif current.time >= computers_due(table, computer_pause):
        tx.enact(current, play_computers(table, world))
    elif current.time >= ping_due(table, current.messages):
        tx.ping(current, to_ping(table))
    else:
        return current
    return None


def refused(tx: Transaction, channel: int, game: int) -> None:
    """End a game whose table Discord will not show. A final that nobody saw crowns nobody."""
    current = tx.latest(channel)
    if current is None or current.table.game != game or current.table.is_over:
        return
    if (heat := current.table.heat_info) and heat.is_final and not current.table.played:
        night_reports.call_off(tx, heat.night, Off.NO_THREAD)
    else:
        _end_unshown(tx, current)


def lose(tx: Transaction, channel: int, game: int | None = None) -> None:
    """End a channel's game and night, as we can no longer post there."""
    current = tx.latest(channel)
    if current and game not in (None, current.table.game):  # a newer game has yet to find that out
        return
    if current and not current.table.is_over:
        _end_unshown(tx, current)
    night_decisions.lose(tx, channel)
    tx.outbox.give_up_tables(channel)


def _end_unshown(tx: Transaction, current: ChannelState) -> None:
    stop = Stop(Ending.CHANNEL_LOST)
    tx.enact(current, play(current.table, NOBODY, stop, tx.world(current.time)))


def abandon(tx: Transaction, channel: int, game: int | None = None) -> None:
    """End a game that the rules cannot go on with. The ledger alone sends its stacks home."""
    messages = channels.load(tx.db, channel)
    assert messages is not None
    booking.abandon(tx.db, tx.server, game or messages.game, tx.now)
    if (table := games.load(tx.db, game or messages.game).table).heat_info:
        tx.nights.follow(table)
    if game in (None, messages.game) and (current := tx.latest(channel)):
        tx.announce(current, current.table, [GameOver()])


def resume(tx: Transaction) -> None:
    """Take up a server's messages and jobs, and give each of its tables its whole turn again."""
    servers.mark_present(tx.db, tx.server)
    tx.outbox.resume()
    tx.season_may_end = seasons.has_begun(tx.db, tx.server)
    unshown = (row.channel for row in tx.outbox.rows.values() if isinstance(row.spec, TableSpec))
    running = (game.channel for game in games.running(tx.db, tx.server))
    for channel in dict.fromkeys([*running, *unshown]):
        if current := tx.latest(channel):
            table = current.table
            table = table if table.is_over else restart_clocks(table, current.time)
            stopped = current._replace(messages=current.messages.with_clock_stopped())
            tx.enact(stopped, Played(table, ()))
