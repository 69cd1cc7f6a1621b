"""Writing the record as JSON, a round at a time, so that memory does not grow."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import BinaryIO

from pydantic_core import to_json

from bot.game.dice import seal_of
from bot.game.night.state import Heat, Night, State
from bot.game.table.state import PlayerId
from bot.store import players, purses, puzzles
from bot.store.file import Connection
from bot.store.night import nights
from bot.store.table import rounds
from bot.store.table.rounds import RoundRecord

FORMAT = 1  # see docs/dice.md; keys may be added, and none may change

Item = dict[str, object]
Identify = Callable[[PlayerId], tuple[str, str]]


def identifier(db: Connection) -> Identify:
    """Return a function that gives a player's public id and name."""
    return lru_cache(maxsize=16_384)(partial(players.public_id, db))


def write_json(db: Connection, servers: Sequence[int], out: BinaryIO) -> None:
    identify = identifier(db)

    def user(player: PlayerId) -> str:
        public_id, _ = identify(player)
        return public_id

    lists: dict[str, Iterable[Item]] = {
        "players": (
            {"server": str(server), "user": user(player), "purse": purse, "stacks": stacks}
            for server in servers
            for player, purse, stacks in purses.every(db, server)
        ),
        "nights": (_night(s, night, user) for s in servers for night in nights.every(db, s)),
        "puzzles": (
            {"server": str(s), "user": user(player), "date": day, "tries": tries, "solved": solved}
            for s in servers
            for player, day, tries, solved in puzzles.every(db, s)
        ),
        "rounds": (_round(record, user) for s in servers for record in rounds.of_server(db, s)),
    }
    out.write(b'{"format": %d' % FORMAT)
    for key, items in lists.items():
        out.write(f',\n"{key}": ['.encode())
        for index, item in enumerate(items):
            out.write((b",\n" if index else b"\n") + to_json(item))
        out.write(b"]")
    out.write(b"}\n")


def _round(record: RoundRecord, user: Callable[[PlayerId], str]) -> Item:
    round_ = record.round
    return {
        "server": str(record.server),
        "channel": str(record.channel),
        "game": record.game,
        "number": round_.number,
        "nicks": record.nicks,
        "caster": user(round_.caster),
        "main": round_.main,
        "outcome": record.outcome,
        "seal": seal_of(round_.secret),
        "secret": record.secret,
        "throws": [
            {"n": n, "salt": str(throw.salt), "dice": throw.dice, "for_main": throw.for_main}
            for n, throw in enumerate(round_.throws, 1)
        ],
        "bets": [{"user": user(b.player), "amount": b.amount, "void": b.void} for b in round_.bets],
        "main_rule": record.main_rule,
        "side_bets": [
            {
                "user": user(bet.player),
                "on": bet.on,
                "amount": bet.amount,
                "wins": bet.wins,
                "void": bet.void,
                "rail": bet.rail,
            }
            for bet in round_.side_bets
        ],
        "night": record.night,
    }


def _night(server: int, night: Night, user: Callable[[PlayerId], str]) -> Item:
    def table(heat: Heat) -> Item:
        return {
            "game": heat.game,
            "channel": str(heat.channel) if heat.channel else None,
            "players": list(map(user, heat.players)),
            "through": list(map(user, heat.through)),
        }

    return {
        "server": str(server),
        "channel": str(night.channel),
        "number": night.number,
        "state": State.OPEN if night.takes_entrants else night.state,
        "champion": user(night.champion) if night.champion else None,
        "entrants": list(map(user, night.entrants)),
        "every_week": list(map(user, night.regulars)),
        "stages": [list(map(table, heats)) for heats in night.stages],
    }
