"""Running sums of the rounds, for the boards and statistics to read.

A void takes a round's part out again, and leaves every row as a recount would, at a cost that
does not grow with history.
"""

from collections import Counter
from dataclasses import asdict
from typing import NamedTuple

from bot.game.judge import Outcome
from bot.game.round.side_betting import side_gain
from bot.game.table.state import PlayerId, is_computer
from bot.models.periods import EACH_PERIOD, Stamp, keys
from bot.store.file import Connection
from bot.store.standings import streaks
from bot.store.standings.streaks import Cast
from bot.store.table import rounds
from bot.store.table.rounds import RoundRecord

TABLES = ("tallies", "gains", "thrown", "casts", "runs", "side_tallies", "totals")

# In each of these, :times is 1 to count something and -1 to take it out.
_ADD_TO_TOTALS = f"""
    INSERT INTO totals (server, period, player, rounds, winnings, nicks, any_rounds, net)
    SELECT :server, period, :player, :times * (:winnings != 0), :times * :winnings,
        :times * :nicked, :times, :times * :net
    FROM ({EACH_PERIOD}) WHERE true
    ON CONFLICT DO UPDATE SET
        rounds = rounds + excluded.rounds, winnings = winnings + excluded.winnings,
        nicks = nicks + excluded.nicks,
        any_rounds = any_rounds + excluded.any_rounds, net = net + excluded.net"""
_ADD_TO_TALLY = """
    INSERT INTO tallies (player, casting, nicks, main, rounds, wins, net, biggest)
    VALUES (:player, :casting, :nicks, :main, :times, :times * (:net > 0), :times * :net,
        max(:net, 0))
    ON CONFLICT DO UPDATE SET
        rounds = rounds + :times, wins = wins + excluded.wins, net = net + excluded.net,
        biggest = max(biggest, excluded.biggest)"""
_ADD_GAIN = """
    INSERT INTO gains (player, casting, nicks, main, gain, times)
    VALUES (:player, :casting, :nicks, :main, :net, :times)
    ON CONFLICT DO UPDATE SET times = times + :times"""
_ADD_THROWS = """
    INSERT INTO thrown (player, total, times) VALUES (:player, :total, :times)
    ON CONFLICT DO UPDATE SET times = times + :times"""
_ADD_SIDE_BET = """
    INSERT INTO side_tallies (player, amount, wins, won, lost)
    VALUES (:player, :amount, :wins, :times * (:net > 0), :times * (:net < 0))
    ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost"""
_ADD_RESULT = f"""
    INSERT INTO totals (server, period, player, games, points, scored, titles)
    SELECT :server, period, :player, :games, :points, :scored, :titles
    FROM ({EACH_PERIOD}) WHERE true
    ON CONFLICT DO UPDATE SET games = games + :games, points = points + :points,
        scored = scored + :scored, titles = titles + :titles"""
_NO_RESULT = {"games": 0, "points": 0, "scored": 0, "titles": 0}

# After taking something out: a row that has fallen to nothing would never have been written.
_DROP_TOTALS = f"""DELETE FROM totals WHERE player = :player AND period IN ({EACH_PERIOD})
    AND any_rounds = 0 AND games = 0 AND scored = 0 AND titles = 0"""
_DROP_SIDE_TALLY = """DELETE FROM side_tallies
    WHERE player = :player AND amount = :amount AND wins = :wins AND won + lost = 0"""
_TALLY = "player = :player AND casting = :casting AND nicks = :nicks AND main = :main"
_TIDYING = (
    _DROP_TOTALS,
    "DELETE FROM thrown WHERE player = :player AND times = 0",
    f"DELETE FROM gains WHERE {_TALLY} AND gain = :net AND times = 0",
    f"DELETE FROM tallies WHERE {_TALLY} AND rounds = 0",
    f"""UPDATE tallies SET biggest = coalesce((SELECT max(gain) FROM gains WHERE {_TALLY}), 0)
        WHERE {_TALLY}""",
)


class _Share(NamedTuple):
    """One person's part in one round. The fields are the parameters of the SQL above."""

    server: int
    player: PlayerId
    casting: bool
    nicks: str
    main: int | None
    net: int
    winnings: int  # from people, and not at a night
    nicked: bool  # against a person


def count_round(db: Connection, record: RoundRecord) -> None:
    shares = _shares(record)
    _add(db, record, shares, times=1)
    _add_side_bets(db, record, times=1)
    for cast in _casts(record, shares):
        streaks.add(db, cast)


def count_void(db: Connection, before: RoundRecord, after: RoundRecord) -> None:
    """Count a round as it stands after a void, in place of how it stood."""
    old, new = _shares(before), _shares(after)
    _add(db, before, old, times=-1)
    _add(db, after, new, times=1)
    _add_side_bets(db, before, times=-1)
    _add_side_bets(db, after, times=1)
    for cast in _casts(before, old) - _casts(after, new):
        streaks.remove(db, cast)
    for sql in _TIDYING:
        db.executemany(sql, [_parameters(before, share) for share in old])
    for sql in (_DROP_TOTALS, _DROP_SIDE_TALLY):
        db.executemany(sql, _side_bets(before))


def add(db: Connection, server: int, player: PlayerId, stamp: Stamp, **result: int) -> None:
    """Count what a game, a night or a season ended in. Below zero, it is taken out again."""
    values = {**keys(stamp), "server": server, "player": player, **_NO_RESULT, **result}
    db.execute(_ADD_RESULT, values)
    if min(result.values()) < 0:
        db.execute(_DROP_TOTALS, values)


def count_everything(db: Connection) -> None:
    for record in rounds.every_closed(db):
        count_round(db, record)
    sql = "SELECT games.server, player, day, season FROM winners JOIN games ON games.id = game"
    for server, winner, day, season in db.execute(sql):
        add(db, server, winner, Stamp(day, season), games=1)


def _shares(record: RoundRecord) -> list[_Share]:
    caster, gains, shares = record.round.caster, record.gains(), []
    people = {player: net for player, net in gains.items() if not is_computer(player)}
    for player, net in people.items():
        casting = player == caster
        if record.night is not None:  # which keeps it off every board
            winnings = 0
        elif casting:
            winnings = net - sum(people.values())  # which leaves out what computers paid or won
        else:
            winnings = 0 if is_computer(caster) else net
        nicked = casting and winnings != 0 and record.outcome is Outcome.NICK
        rules = record.nicks, record.round.main
        shares.append(_Share(record.server, player, casting, *rules, net, winnings, nicked))
    return shares


def _casts(record: RoundRecord, shares: list[_Share]) -> set[Cast]:
    """Return a round's casts: for the streak of `/stats` and, if a person bet, the board's."""
    return {
        Cast(share.player, ranked, record.id, share.net > 0, record.stamp)
        for share in shares
        if share.casting and record.stamp
        for ranked in (False, share.winnings != 0)
    }


def _add(db: Connection, record: RoundRecord, shares: list[_Share], times: int) -> None:
    for share in shares:
        values = _parameters(record, share, times=times)
        db.execute(_ADD_TO_TOTALS, values)
        db.execute(_ADD_TO_TALLY, values)
        if share.net > 0:
            db.execute(_ADD_GAIN, values)
        if share.casting:
            for total, n in Counter(throw.total for throw in record.round.throws).items():
                db.execute(_ADD_THROWS, {**values, "total": total, "times": times * n})


def _add_side_bets(db: Connection, record: RoundRecord, times: int) -> None:
    for values in _side_bets(record):
        for sql in (_ADD_TO_TOTALS, _ADD_SIDE_BET):
            db.execute(sql, {**values, "times": times})


def _side_bets(record: RoundRecord) -> list[dict[str, object]]:
    """Return people's standing side bets, as parameters. They never count in winnings."""
    if not (record.round.side_bets and record.paid and record.outcome and record.stamp):
        return []
    common = {**keys(record.stamp), "server": record.server, "winnings": 0, "nicked": False}
    return [
        {**common, **asdict(bet), "net": side_gain(bet, record.outcome)}
        for bet in record.round.standing_side_bets
        if not is_computer(bet.player)
    ]


def _parameters(record: RoundRecord, share: _Share, **more: int) -> dict[str, object]:
    assert record.stamp is not None
    return {**keys(record.stamp), **share._asdict(), **more}
