"""Writing the record as JSON, a round at a time, so that memory stays flat."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import BinaryIO

from pydantic import TypeAdapter

from bot.game.dice import seal_of
from bot.game.night.state import Heat, Night, State
from bot.game.table.state import PlayerId
from bot.manager.export.format import (
    FORMAT,
    ExportedBet,
    ExportedHeat,
    ExportedNight,
    ExportedPlayer,
    ExportedRound,
    ExportedSideBet,
    ExportedThrow,
)
from bot.store import players, purses
from bot.store.file import Connection
from bot.store.night import nights
from bot.store.table import rounds
from bot.store.table.rounds import RoundRecord

Identify = Callable[[PlayerId], tuple[str, str]]

_PLAYER = TypeAdapter(ExportedPlayer)
_NIGHT = TypeAdapter(ExportedNight)
_ROUND = TypeAdapter(ExportedRound)


def identifier(db: Connection) -> Identify:
    """Gives a player's public id and name."""
    return lru_cache(maxsize=16_384)(partial(players.public_id, db))


def write_json(db: Connection, servers: Sequence[int], out: BinaryIO) -> None:
    identify = identifier(db)
    people = (
        ExportedPlayer(str(server), identify(player)[0], purse, stacks)
        for server in servers
        for player, purse, stacks in purses.every(db, server)
    )
    records = (record for server in servers for record in rounds.of_server(db, server))
    out.write(b'{"format": %d,\n"players": [' % FORMAT)
    _write_items(out, map(_PLAYER.dump_json, people))
    out.write(b'],\n"nights": [')
    held = (_night(server, n, identify) for server in servers for n in nights.every(db, server))
    _write_items(out, map(_NIGHT.dump_json, held))
    out.write(b'],\n"rounds": [')
    _write_items(out, (_ROUND.dump_json(_exported(record, identify)) for record in records))
    out.write(b"]}\n")


def _write_items(out: BinaryIO, items: Iterable[bytes]) -> None:
    for index, item in enumerate(items):
        out.write((b",\n" if index else b"\n") + item)


def _exported(record: RoundRecord, identify: Identify) -> ExportedRound:
    round_ = record.round
    return ExportedRound(
        server=str(record.server),
        channel=str(record.channel),
        game=record.game,
        number=round_.number,
        nicks=record.nicks,
        main_rule=record.main_rule,
        night=record.night,
        caster=identify(round_.caster)[0],
        main=round_.main,
        outcome=record.outcome,
        seal=seal_of(round_.secret),
        secret=record.secret,
        throws=[
            ExportedThrow(n, str(throw.salt), throw.dice, throw.for_main)
            for n, throw in enumerate(round_.throws, 1)
        ],
        bets=[ExportedBet(identify(bet.player)[0], bet.amount, bet.void) for bet in round_.bets],
        side_bets=[
            ExportedSideBet(
                identify(bet.player)[0], bet.on, bet.amount, bet.wins, bet.void, bet.rail
            )
            for bet in round_.side_bets
        ],
    )


def _night(server: int, night: Night, identify: Identify) -> ExportedNight:
    def users(players: Iterable[PlayerId]) -> list[str]:
        return [identify(player)[0] for player in players]

    def table(heat: Heat) -> ExportedHeat:
        channel = str(heat.channel) if heat.channel else None
        return ExportedHeat(heat.game, channel, users(heat.players), users(heat.through))

    return ExportedNight(
        server=str(server),
        channel=str(night.channel),
        number=night.number,
        state=State.OPEN if night.takes_entrants else night.state,
        champion=identify(night.champion)[0] if night.champion else None,
        entrants=users(night.entrants),
        stages=[list(map(table, heats)) for heats in night.stages],
    )
