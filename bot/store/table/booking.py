"""Writing down what the rules have decided: transfers, rounds, totals and the snapshot."""

from collections.abc import Iterator, Sequence

from bot.game.counters import Purpose, Transfer
from bot.game.events import BetsVoided, Event, GameOver, JoinedLate, RoundClosed, StoodUp
from bot.game.night import bracket
from bot.game.table.state import NOBODY, Clocks, Ending, Options, Over, Seat, Table, Terms
from bot.models.news import BestGame, NewLeader, News, PointsLeader
from bot.store import ledger, servers
from bot.store.file import Connection
from bot.store.night import nights
from bot.store.standings import boards, points, totals
from bot.store.standings.boards import Board
from bot.store.table import attendance, games, rounds
from bot.store.table.games import Game
from bot.store.table.rounds import Payments


def book(db: Connection, game: Game, events: Sequence[Event], now: float) -> list[News]:
    """Store a game as it stands after these events, and return what there is to tell."""
    news: list[News] = []
    payments: Payments = {}
    for event in events:
        if isinstance(event, Transfer):
            row = ledger.post(db, game.server, now, event)
            if event.purpose in (Purpose.BET, Purpose.SIDE_BET):
                payments[event.purpose, event.bettor] = row
        elif isinstance(event, BetsVoided):
            news += _book_void(db, game, event, now, just_ended=GameOver() in events)
        else:
            news.append(event)
            if isinstance(event, RoundClosed):
                stamp = servers.stamp(db, game.server, now)
                totals.count_round(db, rounds.add(db, game, event, payments, now, stamp))
                payments = {}
            elif isinstance(event, JoinedLate):
                attendance.begin(db, game, event.player)
            elif isinstance(event, StoodUp):
                attendance.end(db, game, event.player)
            elif isinstance(event, GameOver):
                news += _book_result(db, game, now)
    games.save(db, game.table)
    return news


def abandon(db: Connection, server: int, game: int, now: float) -> None:
    """End a game without its snapshot: stacks go home as the ledger has them."""
    stacks = ledger.stacks_in(db, server, game)
    ledger.refund_game(db, server, now, game)
    games.mark_over(db, game, servers.stamp(db, server, now))
    games.keep_unreadable(db, game)
    # A bare snapshot takes its place, so that its rounds can still be voided.
    seats = tuple(Seat(player, 0, gone=True) for player in rounds.players_of_game(db, game))
    options = Options(servers.settings(db, server).stack)
    table = Table(game, NOBODY, options, Clocks(), Terms(1), seats, Over(Ending.FAULT))
    if (number := games.night_of(db, game)) and (night := nights.load(db, server, number)):
        table = bracket.salvage(night, table, stacks)
    games.save(db, table)
    points.drop_game(db, server, game)


def _book_result(db: Connection, game: Game, now: float) -> Iterator[News]:
    table, over = game.table, game.table.phase
    assert isinstance(over, Over)
    stamp, best = servers.stamp(db, game.server, now), games.best_gain(db, game.server)
    games.mark_over(db, table.game, stamp)
    for winner in games.save_result(db, game.server, table, over):
        totals.add(db, game.server, winner, stamp, games=1)
        gain = table.seat(winner).stack - table.options.stack
        if best is not None and gain > max(best, 0):
            yield BestGame(winner, gain)
    points.set_game(db, game)
    if any(seat.has_played for seat in table.seats):
        yield from _new_leader(db, game, now)


def _new_leader(db: Connection, game: Game, now: float) -> Iterator[News]:
    season = servers.stamp(db, game.server, now).season
    for_boards = games.night_of(db, game.table.game) is None
    if for_boards and (lead := boards.new_leader(db, game.server, season)):
        told = PointsLeader if lead.board is Board.POINTS else NewLeader
        yield told(lead.players[0], lead.score)


def _book_void(
    db: Connection, game: Game, voided: BetsVoided, now: float, *, just_ended: bool
) -> Iterator[News]:
    stood = rounds.find(db, game.server, voided.number)
    rounds.mark_void(db, game.server, voided.number, voided.bettors)
    totals.count_void(db, stood, rounds.find(db, game.server, voided.number))
    if not just_ended and isinstance(over := game.table.phase, Over):
        stamp = games.ended(db, game.table.game)
        for winner in games.winners(db, game.table.game):
            totals.add(db, game.server, winner, stamp, games=-1)
        for winner in games.save_result(db, game.server, game.table, over):
            totals.add(db, game.server, winner, stamp, games=1)
        points.set_game(db, game)
        yield from _new_leader(db, game, now)
