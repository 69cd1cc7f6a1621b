"""Load, decide, book. Each function here is one whole transaction."""

from typing import NamedTuple

from bot.game.clocks import due_at, restart_clocks
from bot.game.computers import computers_due, play_computers
from bot.game.events import GameOver
from bot.game.moves import CallMain, Move, Roll, Stop, Tick
from bot.game.play import play
from bot.game.position import awaited
from bot.game.table import NOBODY, Ending, PlayerId
from bot.manager import night_decisions
from bot.manager.pings import ping_due, to_ping
from bot.manager.scenes import Scene
from bot.manager.transaction import DrawnFor, Place, Transaction
from bot.news import Redrawn
from bot.people import Request
from bot.store import booking, games, outboxes, players, servers

_ROUNDING = 1e-6  # seconds; or a timer that fires on the dot can seem early, over and over


class Moved(NamedTuple):
    scene: Scene
    player: PlayerId
    was_awaited: bool


def move(tx: Transaction, request: Request, move: Move, drawn_for: DrawnFor | None = None) -> Moved:
    player = players.admit(tx.db, request)
    place = tx.running(request.channel, drawn_for)
    table, events = play(place.table, player, move, tx.world(place.time, salt=request.interaction))
    news = tx.book(place.channel, (table, events))
    if drawn_for is None and isinstance(move, CallMain | Roll):
        news.insert(0, Redrawn())  # typed, and answered in public: the table moves down to it
    return Moved(tx.announce(place, table, news), player, player in awaited(place.table))


def redraw(tx: Transaction, channel: int) -> None:
    """Bring the table down to the foot of the channel, or show a result that is still owed."""
    place = tx.latest(channel)
    if place and place.table.is_over and place.outbox.pages:
        tx.announce(place, place.table, [])
    else:
        place = tx.running(channel)
        tx.announce(place, place.table, [Redrawn()])


def tick(tx: Transaction, channel: int, computer_pause: float) -> Place | None:
    """Do whatever has fallen due. If nothing has, return the place, to be looked at later."""
    place = tx.latest(channel)
    if place is None or place.table.is_over:
        return None
    place = place._replace(time=place.time + _ROUNDING)
    table, world = place.table, tx.world(place.time)
    if place.time >= due_at(table):
        tx.enact(place, play(table, NOBODY, Tick(), world))
    elif place.time >= computers_due(table, computer_pause):
        tx.enact(place, play_computers(table, world))
    elif place.time >= ping_due(table, place.outbox):
        tx.ping(place, to_ping(table))
    else:
        return place
    return None


def lose(tx: Transaction, channel: int, game: int | None = None) -> None:
    """The channel is beyond reach, so its game ends, and what it is owed is shelved."""
    place = tx.latest(channel)
    if place and game not in (None, place.table.game):  # a newer game has yet to find that out
        return
    if place and not place.table.is_over:
        stop = Stop(Ending.CHANNEL_LOST)
        tx.enact(place, play(place.table, NOBODY, stop, tx.world(place.time)))
        place = tx.latest(channel)
    night_decisions.lose(tx, channel)
    if place:
        tx.shelve(place)


def shelve(tx: Transaction, channel: int, game: int) -> None:
    """Stop trying to show a result. For all we know the channel is sound, so nothing ends."""
    if (place := tx.latest(channel)) and place.table.game == game:
        tx.shelve(place)


def abandon(tx: Transaction, channel: int, game: int | None = None) -> None:
    """The rules cannot go on with this game, so the ledger alone sends its stacks home."""
    outbox = outboxes.load(tx.db, channel)
    assert outbox is not None
    booking.abandon(tx.db, tx.server, game or outbox.game, tx.now)
    if (table := games.load(tx.db, game or outbox.game).table).fixture:
        tx.nights.follow(table)
    if game in (None, outbox.game) and (place := tx.latest(channel)):
        tx.announce(place, place.table, [GameOver()])


def resume(tx: Transaction) -> None:
    """Give each of a server's tables its whole turn again, from when it is next shown."""
    servers.mark_present(tx.db, tx.server)
    running = [game.channel for game in games.running(tx.db, tx.server)]
    for channel in dict.fromkeys([*running, *outboxes.owed(tx.db, tx.server)]):
        if place := tx.latest(channel):
            table = place.table if place.table.is_over else restart_clocks(place.table, place.time)
            tx.enact(place._replace(outbox=place.outbox.cued()), (table, ()))
