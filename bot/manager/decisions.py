"""Load, decide, book. Each function here is one whole transaction."""

from dataclasses import asdict
from typing import Any, NamedTuple

from bot.denials import Denial
from bot.game.clocks import due_at, restart_clocks
from bot.game.computers import computers_due, play_computers
from bot.game.events import GameOver
from bot.game.lobby import open_table
from bot.game.moves import Move, Stop, Tick
from bot.game.play import play
from bot.game.position import awaited
from bot.game.refusals import Refused
from bot.game.table import NOBODY, Clocks, Ending, Options, PlayerId, is_computer
from bot.manager.scenes import Scene
from bot.manager.transaction import DrawnFor, Place, Transaction
from bot.news import Redrawn
from bot.outbox import Outbox
from bot.people import Request
from bot.store import booking, games, outboxes, players, servers


class Moved(NamedTuple):
    scene: Scene
    player: PlayerId
    was_awaited: bool


def start(tx: Transaction, request: Request, chosen: dict[str, Any], computers: int) -> Scene:
    """Open a lobby. `chosen` holds the fields of `Options` that the host gave."""
    host = players.admit(tx.db, request)
    before = tx.latest(request.channel)
    if before and not before.table.is_over:
        raise Refused(Denial.TABLE_TAKEN)
    players.drop_old_requests(tx.db, request)
    settings = servers.settings(tx.db, tx.server)
    options = Options(**{"stack": settings.stack, **chosen})
    clocks = Clocks(settings.bet_seconds, settings.turn_seconds)
    game = games.create(tx.db, tx.server, request.channel)
    played = open_table(game, host, options, clocks, computers, tx.world(time=0))
    outbox = before.outbox if before else Outbox(game)  # which may still owe the last result
    return tx.enact(Place(request.channel, played[0], outbox, time=0), played)


def start_again(tx: Transaction, request: Request, game: int) -> None:
    previous = games.load(tx.db, game)
    if previous.channel != request.channel:
        raise Refused(Denial.STALE)
    table = previous.table
    start(tx, request, asdict(table.options), sum(is_computer(s.player) for s in table.seated))


def move(tx: Transaction, request: Request, move: Move, drawn_for: DrawnFor | None = None) -> Moved:
    player = players.admit(tx.db, request)
    place = tx.running(request.channel, drawn_for)
    played = play(place.table, player, move, tx.world(place.time, salt=request.interaction))
    return Moved(tx.enact(place, played), player, player in awaited(place.table))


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
    table, world = place.table, tx.world(place.time)
    if place.time >= due_at(table):
        tx.enact(place, play(table, NOBODY, Tick(), world))
    elif place.time >= computers_due(table, computer_pause):
        tx.enact(place, play_computers(table, world))
    else:
        return place
    return None


def lose(tx: Transaction, channel: int) -> None:
    """The channel is beyond reach, so its game ends, and what it is owed is shelved."""
    place = tx.latest(channel)
    if place and not place.table.is_over:
        stop = Stop(Ending.CHANNEL_LOST)
        tx.enact(place, play(place.table, NOBODY, stop, tx.world(place.time)))
        place = tx.latest(channel)
    if place:
        tx.shelve(place)


def abandon(tx: Transaction, channel: int, game: int | None = None) -> None:
    """The rules cannot go on with this game, so the ledger alone sends its stacks home."""
    outbox = outboxes.load(tx.db, channel)
    assert outbox is not None
    booking.abandon(tx.db, tx.server, game or outbox.game, tx.now)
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
