"""Which of a game's rounds each player sat through. Only coming late or going early is written."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from bot.game.table.state import PlayerId
from bot.store.file import Connection
from bot.store.table.games import Game


def begin(db: Connection, game: Game, player: PlayerId) -> None:
    round_ = game.table.in_round().round
    first = round_.number if round_.sitting_out is None else round_.number + 1
    sql = "INSERT INTO attendance (server, game, player, first) VALUES (?, ?, ?, ?)"
    db.execute(sql, (game.server, game.table.game, player, first))


def end(db: Connection, game: Game, player: PlayerId) -> None:
    sql = """INSERT INTO attendance (server, game, player, last) VALUES (?1, ?2, ?3,
            coalesce((SELECT number FROM rounds WHERE game = ?2 ORDER BY id DESC LIMIT 1), 0))
        ON CONFLICT DO UPDATE SET last = excluded.last"""
    db.execute(sql, (game.server, game.table.game, player))


def sat_through(db: Connection, game: Game, numbers: Sequence[int]) -> dict[PlayerId, int]:
    """Return how many of these rounds, which are in order, each player was there for."""
    # Whoever went during the game has a row. Any other who has gone went from the lobby.
    sat = {seat.player: len(numbers) for seat in game.table.seated}
    sql = "SELECT player, first, last FROM attendance WHERE server = ? AND game = ?"
    for player, first, last in db.execute(sql, (game.server, game.table.game)):
        until = len(numbers) if last is None else bisect_right(numbers, last)
        sat[player] = max(0, until - bisect_left(numbers, first or 0))
    return sat
