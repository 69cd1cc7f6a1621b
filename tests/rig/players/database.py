"""A read-only look at the bot's database: all that tests here know of its insides."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bot.game.table.position import awaited
from bot.manager.gathering import lists
from bot.store.file.connecting import connect
from bot.store.night import nights
from bot.store.table import games

DATABASE = Path("data/hazard.db")


@dataclass(frozen=True)
class Position:
    """How a game stands. People are given by their Discord ids."""

    game: int
    phase: str  # "lobby", "calling", "betting", "throwing" or "over"
    turn: int  # as the ids of its controls give it
    caster: int | None
    awaited: list[int]
    bets: dict[int, int]
    computers_have_bet: bool
    misses: dict[int, int]  # of everyone who has a seat
    played: int
    ending: str | None


class DatabaseReader:
    @cached_property
    def _db(self):
        """Opened at the first look, by when the bot has made the file."""
        return connect(DATABASE, "ro")

    def close(self):
        if "_db" in vars(self):
            vars(self).pop("_db").close()

    def latest_game(self, channel):
        sql = "SELECT max(id) FROM games WHERE server = ? AND channel = ?"
        return self._db.execute(sql, (channel.server.id, channel.id)).fetchall()[0][0]

    def night(self, server, number):
        return nights.load(self._db, server.id, number)

    def users(self, players):
        sql = "SELECT user FROM players WHERE id IN (SELECT value FROM json_each(?))"
        return {user for (user,) in self._db.execute(sql, (json.dumps(players),))}

    def is_on_list(self, channel, person):
        return channel.id in lists.lists_of(self._db, channel.server.id, person.id)

    def count_logged(self, server, act):
        sql = "SELECT count(*) FROM log WHERE server = ? AND act = ?"
        return self._db.execute(sql, (server.id, act)).fetchall()[0][0]

    def position(self, game):
        found = games.load(self._db, game)
        sql = "SELECT id, user FROM players WHERE server = ?"
        users, table = dict(self._db.execute(sql, (found.server,))), found.table
        stakes = table.round.stakes if table.round else {}
        return Position(
            game=game,
            phase=table.phase.kind,
            turn=table.turn,
            caster=table.round and users.get(table.round.caster),
            awaited=[users[player] for player in awaited(table) if player in users],
            bets={users[player]: stake for player, stake in stakes.items() if player in users},
            computers_have_bet=any(player not in users for player in stakes),
            misses={users[seat.player]: seat.misses for seat in table.people},
            played=table.played,
            ending=table.phase.ending if table.is_over else None,
        )
