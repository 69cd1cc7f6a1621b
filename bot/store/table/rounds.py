"""The record of rounds. A round in play lives in its table's snapshot until it closes."""

import heapq
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.game.counters import Purpose
from bot.game.events import RoundClosed
from bot.game.judge import Outcome
from bot.game.refusals import Refused
from bot.game.round.throwing import all_gains, gains
from bot.game.table.state import Backing, Bet, PlayerId, Round, SideBet, Throw
from bot.models.denials import Denial
from bot.models.periods import Stamp
from bot.store.file import Connection
from bot.store.table import games
from bot.store.table.games import Game

Payments = dict[tuple[Purpose, PlayerId | None], int]  # the ledger row of each bet of a round


@dataclass(frozen=True, slots=True)
class RoundRecord:
    server: int
    channel: int
    game: int
    nicks: str
    main_rule: str
    round: Round
    outcome: Outcome | None = None  # with `at` and `stamp`, None while it is in play
    at: float | None = None
    stamp: Stamp | None = None
    id: int = 0  # rises in the order that rounds close
    night: int | None = None  # that it was played at

    @property
    def secret(self) -> str | None:
        """The secret, once the round is over. Only this way should one reach a person."""
        return self.round.secret if self.outcome else None

    @property
    def paid(self) -> bool:
        """Whether the round was settled, and any of that stands."""
        stands = self.round.stakes or self.round.standing_side_bets
        return self.outcome not in (None, Outcome.OFF) and bool(stands)

    @property
    def is_void(self) -> bool:
        """Whether the round is over and nothing of it stands, having been voided or called off."""
        return self.outcome is not None and not self.paid

    @property
    def has_void_bet(self) -> bool:
        return any(bet.void for bet in self.round.all_bets)

    def gains(self) -> dict[PlayerId, int]:
        """What each player won or lost by the even-money bets that stand."""
        if not (self.outcome and self.paid and self.round.stakes):
            return {}
        return gains(self.round, self.outcome)

    def all_gains(self, *, with_rail: bool) -> dict[PlayerId, int]:
        if not (self.outcome and self.paid):
            return {}
        return all_gains(self.round, self.outcome, with_rail=with_rail)


_NIGHT = "(SELECT night FROM games WHERE games.id = game)"
_SELECT = f"""SELECT server, channel, game, nicks, main_rule, outcome, at, day, season, id,
    {_NIGHT}, number, secret, caster, main, throws,
    (SELECT json_group_array(json_array(player, amount, void)) FROM bets WHERE round = rounds.id),
    (SELECT json_group_array(json_array(player, backing, amount, wins, rail, void))
        FROM side_bets WHERE round = rounds.id)
    FROM rounds"""

# Each part takes the newest from its own index, so a limit bounds the work.
_OF_PLAYER = """WHERE id IN (
    SELECT * FROM (SELECT id FROM rounds WHERE caster = ?1 ORDER BY id DESC LIMIT ?2)
    UNION ALL
    SELECT * FROM (SELECT round FROM bets WHERE player = ?1 ORDER BY round DESC LIMIT ?2)
    UNION
    SELECT * FROM (SELECT round FROM side_bets WHERE player = ?1 ORDER BY round DESC LIMIT ?2)
    ORDER BY 1 DESC LIMIT ?2) ORDER BY id"""


def add(
    db: Connection,
    game: Game,
    closed: RoundClosed,
    payments: Payments,
    now: float,
    stamp: Stamp,
) -> RoundRecord:
    round_, rules = closed.round, (game.table.options.nicks, game.table.options.main)
    throws = json.dumps([[*t.dice, t.salt, int(t.for_main)] for t in round_.throws])
    ids = game.server, round_.number, game.channel, game.table.game
    play = *rules, round_.caster, round_.main, closed.outcome, round_.secret, throws
    [(row, night)] = db.execute(
        f"""INSERT INTO rounds (server, number, channel, game, nicks, main_rule, caster, main,
            outcome, secret, throws, at, day, season)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id, {_NIGHT}""",
        (*ids, *play, now, *stamp),
    ).fetchall()
    db.executemany(
        "INSERT INTO bets (round, player, amount, void, payment) VALUES (?, ?, ?, ?, ?)",
        [
            (row, b.player, b.amount, b.void, payments.get((Purpose.BET, b.player)))
            for b in round_.bets
        ],
    )
    for bet in round_.side_bets:
        payment = payments.get((Purpose.SIDE_BET, bet.player))
        db.execute(
            """INSERT INTO side_bets (round, player, backing, amount, wins, rail, void, payment)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            (row, bet.player, bet.on, bet.amount, bet.wins, bet.rail, bet.void, payment),
        )
    where = game.server, game.channel, game.table.game
    return RoundRecord(*where, *rules, round_, closed.outcome, now, stamp, row, night)


def mark_void(db: Connection, server: int, number: int, bettors: Sequence[PlayerId]) -> None:
    for table in ("bets", "side_bets"):
        db.executemany(
            f"""UPDATE {table} SET void = 1 WHERE player = ?
            AND round = (SELECT id FROM rounds WHERE server = ? AND number = ?)""",
            [(player, server, number) for player in bettors],
        )


def ordinal(db: Connection, record: RoundRecord) -> int:
    """Return a settled round's count within its game."""
    sql = "SELECT count(*) FROM rounds WHERE game = ? AND id <= ? AND outcome != ?"
    return int(db.execute(sql, (record.game, record.id, Outcome.OFF.value)).fetchone()[0])


def message(db: Connection, record: RoundRecord) -> int | None:
    """Return the id of the message that tells how a round was settled, if that is known."""
    sql = "SELECT message FROM rounds WHERE id = ?"
    found: int | None = db.execute(sql, (record.id,)).fetchone()[0]
    return found


def played_another(db: Connection, game: int, number: int, player: PlayerId) -> bool:
    """Whether a player made or covered a standing bet in another settled round of this game."""
    sql = """SELECT 1 FROM rounds INDEXED BY rounds_by_game
        WHERE game = ?1 AND number != ?2 AND outcome != ?3 AND EXISTS (
            SELECT 1 FROM bets WHERE round = id AND NOT void AND ?4 IN (caster, player)
            UNION ALL
            SELECT 1 FROM side_bets WHERE round = id AND player = ?4 AND NOT (void OR rail)
        ) LIMIT 1"""
    return bool(db.execute(sql, (game, number, Outcome.OFF.value, player)).fetchall())


def find(db: Connection, server: int, number: int) -> RoundRecord:
    for record in _closed(db, "WHERE server = ? AND number = ?", server, number):
        return record
    for record in _in_play(db, server):
        if record.round.number == number:
            return record
    raise Refused(Denial.NO_SUCH_ROUND, round=number)


def choose(
    db: Connection, server: int, channel: int, number: int | None, bettor: PlayerId | None = None
) -> RoundRecord:
    """The round with this number, or the channel's latest with a throw or a bet of `bettor`'s."""
    if number is not None:
        return find(db, server, number)
    for record in _in_play(db, server):
        has_bet = any(bet.player == bettor for bet in record.round.bets)
        if record.channel == channel and (record.round.throws or has_bet):
            return record
    latest = "WHERE channel = ? AND throws != '[]' ORDER BY id DESC LIMIT 1"
    for record in _closed(db, latest, channel):
        return record
    raise Refused(Denial.NO_ROUND_HERE)


def of_server(db: Connection, server: int) -> Iterator[RoundRecord]:
    """Every round by number, those in play too, without holding them all in memory."""
    in_play = sorted(_in_play(db, server), key=_number)
    closed = _closed(db, "WHERE server = ? ORDER BY number", server)
    return heapq.merge(closed, in_play, key=_number)


def newest_first(db: Connection, server: int, at_a_time: int) -> Iterator[RoundRecord]:
    """Yield a server's rounds, newest first, giving up the connection's one consistent view.

    While a view is held the WAL can only grow, and emptying a large one keeps moves waiting.
    """
    in_play = {_number(record): record for record in _in_play(db, server)}
    (newest,) = db.execute("SELECT max(rounds) FROM servers WHERE server = ?", (server,)).fetchone()
    db.commit()
    which = "WHERE server = ? AND number BETWEEN ? AND ?"
    for high in range(newest or 0, 0, -at_a_time):
        numbers = range(high, high - at_a_time, -1)
        closed = {_number(r): r for r in _closed(db, which, server, numbers[-1], high)}
        yield from filter(None, (in_play.get(n) or closed.get(n) for n in numbers))


def players_of_game(db: Connection, game: int) -> list[PlayerId]:
    """Return the players who sat in a game's rounds, and not the rail."""
    sql = """SELECT caster FROM rounds WHERE game = :game
        UNION SELECT player FROM bets JOIN rounds ON id = round WHERE game = :game
        UNION SELECT player FROM side_bets JOIN rounds ON id = round WHERE game = :game AND NOT rail
        ORDER BY 1"""
    return [player for (player,) in db.execute(sql, {"game": game})]


def settled_numbers(db: Connection, game: int) -> list[int]:
    """Return the numbers of a game's settled rounds of which anything stands, in order."""
    sql = """SELECT number FROM rounds WHERE game = ? AND outcome != ?
        AND EXISTS (
            SELECT 1 FROM bets WHERE round = id AND NOT void
            UNION ALL SELECT 1 FROM side_bets WHERE round = id AND NOT (void OR rail)
        ) ORDER BY id"""
    return [number for (number,) in db.execute(sql, (game, Outcome.OFF.value))]


def house_take(db: Connection, game: int) -> int:
    """Return what a game's stacks lost, on balance, by the side bets that stand."""
    # In a settled round with side bets, the outcome is the name of the side that won.
    sql = """SELECT coalesce(sum(iif(backing = outcome, -wins, amount)), 0)
        FROM rounds JOIN side_bets ON round = id
        WHERE game = ? AND outcome != 'off' AND NOT rail AND NOT void"""
    return int(db.execute(sql, (game,)).fetchone()[0])


def last_place(db: Connection, server: int) -> tuple[int, int] | None:
    """Return the game and the channel of a server's latest round."""
    sql = "SELECT game, channel FROM rounds WHERE server = ? ORDER BY number DESC LIMIT 1"
    place: tuple[int, int] | None = db.execute(sql, (server,)).fetchone()
    return place


def last_id(db: Connection, game: int) -> int:
    """Return the id of a game's last round, which also orders games by when they ended."""
    return int(db.execute("SELECT max(id) FROM rounds WHERE game = ?", (game,)).fetchone()[0])


def last_closed_at(db: Connection, game: int) -> float | None:
    sql = "SELECT at FROM rounds WHERE game = ? ORDER BY id DESC LIMIT 1"
    row = db.execute(sql, (game,)).fetchone()
    return row[0] if row else None


def latest_of_game(db: Connection, game: int, most: int) -> list[RoundRecord]:
    return list(_closed(db, "WHERE game = ? ORDER BY id DESC LIMIT ?", game, most))[::-1]


def latest_of_player(db: Connection, player: PlayerId, most: int) -> Iterator[RoundRecord]:
    return _closed(db, _OF_PLAYER, player, most)


def every_closed(db: Connection) -> Iterator[RoundRecord]:
    return _closed(db, "ORDER BY id")


def _number(record: RoundRecord) -> int:
    return record.round.number


def _in_play(db: Connection, server: int) -> Iterator[RoundRecord]:
    for game in games.readable(db, server):
        table = game.table
        if table.round:
            rules = table.options.nicks, table.options.main
            night = games.night_of(db, table.game)
            yield RoundRecord(server, game.channel, table.game, *rules, table.round, night=night)


def _closed(db: Connection, which: str, *values: int) -> Iterator[RoundRecord]:
    return map(_record, db.execute(f"{_SELECT} {which}", values))


def _record(row: tuple[Any, ...]) -> RoundRecord:
    outcome, at, day, season, id_, night = row[5:11]
    number, secret, caster, main, throws, bets, side_bets = row[11:]
    throws = tuple(
        Throw((a, b), salt, bool(for_main)) for a, b, salt, for_main in json.loads(throws)
    )
    bets = tuple(Bet(player, amount, bool(void)) for player, amount, void in json.loads(bets))
    side_bets = tuple(
        SideBet(player, Backing(on), amount, wins, bool(rail), bool(void))
        for player, on, amount, wins, rail, void in json.loads(side_bets)
    )
    round_ = Round(number, secret, caster, main, throws, bets, side_bets=side_bets)
    server, channel, game, nicks, main_rule = row[:5]
    closing = Outcome(outcome), at, Stamp(day, season), id_, night
    return RoundRecord(server, channel, game, nicks, main_rule, round_, *closing)
