"""Runs of wins as caster, in each period.

A void can shorten the record run, or join two into a new one. To follow that without a recount,
`casts` has each player's results in order, and `runs` how many runs of each length a loss has
ended. The run that is still open is in `totals`, beside the record.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.game.table.state import PlayerId
from bot.models.periods import EACH_PERIOD, Stamp, keys
from bot.store.file import Connection


class Cast(NamedTuple):
    player: PlayerId
    ranked: bool  # which streak it is in: the one between people, or the one with computers too
    round: int  # the id
    won: bool
    stamp: Stamp


_COLUMNS = {True: ("run", "streak"), False: ("any_run", "any_streak")}  # of `totals`, by `ranked`
_THEIR_PERIODS = f"player = :player AND period IN ({EACH_PERIOD})"
_ONE_PERIOD = "player = :player AND period = :period"
_WIN, _LOSS = "W", "L"


def add(db: Connection, cast: Cast) -> None:
    """Add the newest cast of a player whose totals already count its round."""
    (run, streak), values = _COLUMNS[cast.ranked], {**keys(cast.stamp), **cast._asdict()}
    sql = "INSERT INTO casts (player, ranked, round, won, day, season) VALUES (?, ?, ?, ?, ?, ?)"
    db.execute(sql, (cast.player, cast.ranked, cast.round, cast.won, *cast.stamp))
    if not cast.won:
        sql = f"""INSERT INTO runs (player, period, ranked, length, times)
            SELECT player, period, :ranked, {run}, 1 FROM totals WHERE {_THEIR_PERIODS} AND {run}
            ON CONFLICT DO UPDATE SET times = times + 1"""
        db.execute(sql, values)
    sql = f"""UPDATE totals SET {run} = :won * ({run} + 1), {streak} = max({streak}, {run} + :won),
        first_cast = coalesce(first_cast, :round), last_cast = :round WHERE {_THEIR_PERIODS}"""
    db.execute(sql, values)


def remove(db: Connection, cast: Cast) -> None:
    """Take out a cast of any age, reading only as far as a loss on either side of it."""
    sql = "DELETE FROM casts WHERE player = :player AND ranked = :ranked AND round = :round"
    db.execute(sql, cast._asdict())
    for period in keys(cast.stamp).values():
        key = {"player": cast.player, "ranked": cast.ranked, "period": period}
        sql = f"SELECT first_cast, last_cast FROM totals WHERE {_ONE_PERIOD}"
        first, last = db.execute(sql, key).fetchone()
        before = _up_to_a_loss(_casts(db, key, first, cast.round, "DESC"))[::-1]
        after = _up_to_a_loss(_casts(db, key, cast.round, last, "ASC"))
        _recount(db, key, before, _WIN if cast.won else _LOSS, after)
        if not cast.ranked:  # that streak has every cast, so its ends are the period's
            ends = [_casts(db, key, first, last, order) for order in ("ASC", "DESC")]
            first, last = (next((round_ for round_, _ in casts), None) for casts in ends)
            sql = f"UPDATE totals SET first_cast = :first, last_cast = :last WHERE {_ONE_PERIOD}"
            db.execute(sql, {**key, "first": first, "last": last})


def _recount(db: Connection, key: dict[str, Any], before: str, gone: str, after: str) -> None:
    """Count a stretch's runs as they were, and as they are with one result gone."""
    run, streak = _COLUMNS[key["ranked"]]
    was, now = before + gone + after, before + after
    (*old, _), (*new, still_open) = (map(len, results.split(_LOSS)) for results in (was, now))
    sql = """INSERT INTO runs (player, period, ranked, length, times)
        SELECT :player, :period, :ranked, :length, :times WHERE :length
        ON CONFLICT DO UPDATE SET times = times + :times"""
    for lengths, times in ((old, -1), (new, 1)):
        db.executemany(sql, [{**key, "length": length, "times": times} for length in lengths])
    db.execute(f"DELETE FROM runs WHERE {_ONE_PERIOD} AND ranked = :ranked AND times = 0", key)
    if not after.endswith(_LOSS):  # the stretch reaches the present
        db.execute(
            f"UPDATE totals SET {run} = :run WHERE {_ONE_PERIOD}", {**key, "run": still_open}
        )
    longest = f"SELECT coalesce(max(length), 0) FROM runs WHERE {_ONE_PERIOD} AND ranked = :ranked"
    db.execute(f"UPDATE totals SET {streak} = max({run}, ({longest})) WHERE {_ONE_PERIOD}", key)


def _casts(
    db: Connection, key: dict[str, Any], low: int, high: int, order: str
) -> Iterator[tuple[int, bool]]:
    """Yield each cast's round, and whether it won. Only as many are read as are taken."""
    sql = f"""SELECT round, won, day, season FROM casts
        WHERE player = :player AND ranked = :ranked AND round BETWEEN :low AND :high
        ORDER BY round {order}"""
    for round_, won, *stamp in db.execute(sql, {**key, "low": low, "high": high}):
        # A change of time zone can put a cast of another day among this one's.
        if key["period"] in keys(Stamp(*stamp)).values():
            yield round_, won


def _up_to_a_loss(casts: Iterator[tuple[int, bool]]) -> str:
    """Return results such as "WWL"."""
    results = ""
    for _, won in casts:
        if not won:
            return results + _LOSS
        results += _WIN
    return results
