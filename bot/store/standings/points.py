"""Points: what people scored in games and nights, and which of those scores count.

Every score is kept, since a void can make room for one that did not count. Those that count are
summed in `totals`. Each game and night has the version of the scoring that last scored it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.game.night.scoring import NIGHTS_A_WEEK
from bot.game.standings.scoring import GAMES_A_DAY, VERSION, Shortfall, points_for, shortfall
from bot.game.table.state import PlayerId
from bot.models.periods import Period, Stamp, keys
from bot.store.erasing import tombstones
from bot.store.file import Connection
from bot.store.standings import totals
from bot.store.table import attendance, games, rounds
from bot.store.table.games import Game


class Kind(StrEnum):
    GAME = "game"
    NIGHT = "night"


class Score(NamedTuple):
    points: int
    counts: bool


class _Row(NamedTuple):
    server: int
    kind: str
    number: int
    player: PlayerId
    points: int
    day: str
    season: int
    span: str
    priority: int
    earlier: int = 0  # games of that day that the person scored in before they were forgotten


_COLUMNS = ", ".join(_Row._fields)
_OF_ONE = "server = ? AND kind = ? AND number = ?"
_DUELS_LAST = 2**48  # over any round's id, so that bigger games take the day's places first


def set_game(db: Connection, game: Game) -> None:
    """Score a finished game as it now stands."""
    server, number = game.server, game.table.game
    stamp, rows = games.ended(db, number), []
    if scores := earned(db, game):
        span = keys(stamp)[Period.TODAY]
        priority = rounds.last_id(db, number) + (_DUELS_LAST if len(scores) == 2 else 0)
        rows = [
            _Row(
                server,
                Kind.GAME,
                number,
                player,
                points,
                *stamp,
                span,
                priority,
                _earlier(db, player, span),
            )
            for player, points in scores.items()
        ]
    _replace(db, server, Kind.GAME, number, rows)
    db.execute("UPDATE games SET scoring = ? WHERE id = ?", (VERSION, number))


def drop_game(db: Connection, server: int, game: int) -> None:
    _replace(db, server, Kind.GAME, game, [])


def set_night(
    db: Connection, server: int, night: int, stamp: Stamp, scores: Mapping[PlayerId, int]
) -> None:
    """Replace a night's scores. With none, it counts for nothing."""
    # A new season begins the week afresh, so that no later night alters one that was crowned.
    span = f"{keys(stamp)[Period.WEEK]} {keys(stamp)[Period.SEASON]}"
    rows = [
        _Row(server, Kind.NIGHT, night, player, points, *stamp, span, priority=-points)
        for player, points in scores.items()
    ]
    _replace(db, server, Kind.NIGHT, night, rows)
    sql = "UPDATE nights SET scoring = ? WHERE server = ? AND number = ?"
    db.execute(sql, (VERSION, server, night))


def game_is_outdated(db: Connection, game: int) -> bool:
    """Whether an earlier version of the scoring decided this game's points."""
    sql = "SELECT 1 FROM games WHERE id = ? AND for_points AND scoring < ?"
    return bool(db.execute(sql, (game, VERSION)).fetchone())


def night_is_outdated(db: Connection, server: int, night: int) -> bool:
    """Whether an earlier version of the scoring ranked any of this night's tables."""
    sql = "SELECT 1 FROM nights WHERE server = ? AND number = ? AND scoring < ?"
    return bool(db.execute(sql, (server, night, VERSION)).fetchone())


def earned(db: Connection, game: Game) -> dict[PlayerId, int]:
    """What a finished game is worth, worked out from its table and its rounds."""
    if not games.is_for_points(db, game.table.game):
        return {}
    return points_for(game.table, *_attendance(db, game))


def lacking(db: Connection, game: Game) -> Shortfall | None:
    """Return why a finished game does not count."""
    return shortfall(game.table, *_attendance(db, game))


def of_all_time(db: Connection, players: Iterable[PlayerId]) -> dict[PlayerId, int]:
    sql = "SELECT total(points) FROM totals WHERE player = ? AND period = 'all'"
    return {player: int(db.execute(sql, (player,)).fetchone()[0]) for player in players}


def of_game(db: Connection, server: int, game: int) -> dict[PlayerId, Score]:
    return _scores(db, server, Kind.GAME, game)


def of_night(db: Connection, server: int, night: int) -> dict[PlayerId, Score]:
    return _scores(db, server, Kind.NIGHT, night)


def count_everything(db: Connection) -> None:
    sql = "SELECT player, kind, span FROM scores GROUP BY player, span"
    for player, kind, span in db.execute(sql):
        for row in _counting(db, player, kind, span):
            _count(db, row, times=1)


def _attendance(db: Connection, game: Game) -> tuple[int, dict[PlayerId, int]]:
    settled = rounds.settled_numbers(db, game.table.game)
    return len(settled), attendance.sat_through(db, game, settled)


def _earlier(db: Connection, player: PlayerId, span: str) -> int:
    """Return `_Row.earlier`. The day's rows keep it, for a void after the tombstone has gone."""
    sql = "SELECT max(earlier) FROM scores WHERE player = ? AND span = ?"
    return db.execute(sql, (player, span)).fetchone()[0] or tombstones.scored(db, player, span)


def _scores(db: Connection, server: int, kind: Kind, number: int) -> dict[PlayerId, Score]:
    return {
        row.player: Score(row.points, row in _counting(db, row.player, kind, row.span))
        for row in _rows(db, f"{_OF_ONE} ORDER BY points DESC, player", server, kind, number)
    }


def _replace(db: Connection, server: int, kind: Kind, number: int, new: list[_Row]) -> None:
    old = _rows(db, _OF_ONE, server, kind, number)
    spans = {(row.player, row.span) for row in set(old) ^ set(new)}
    if not spans:
        return

    def counting() -> set[_Row]:
        return {row for player, span in spans for row in _counting(db, player, kind, span)}

    before = counting()
    db.execute(f"DELETE FROM scores WHERE {_OF_ONE}", (server, kind, number))
    db.executemany(f"INSERT INTO scores ({_COLUMNS}) VALUES (?{', ?' * 9})", new)
    after = counting()
    for row in after - before:
        _count(db, row, times=1)
    for row in before - after:
        _count(db, row, times=-1)


def _counting(db: Connection, player: PlayerId, kind: str, span: str) -> list[_Row]:
    """Select the scores that count: a player's first games of a day, or best night of a week."""
    most = GAMES_A_DAY if kind == Kind.GAME else NIGHTS_A_WEEK
    ahead: Counter[int] = Counter()  # by season, as a later one must not alter one that is crowned
    counting = []
    for row in _rows(db, "player = ? AND span = ? ORDER BY priority, number", player, span):
        if row.earlier + sum(n for season, n in ahead.items() if season <= row.season) < most:
            counting.append(row)
        ahead[row.season] += 1
    return counting


def _count(db: Connection, row: _Row, times: int) -> None:
    stamp = Stamp(row.day, row.season)
    totals.add(db, row.server, row.player, stamp, points=times * row.points, scored=times)


def _rows(db: Connection, which: str, *values: int | str) -> list[_Row]:
    return [
        _Row(*row) for row in db.execute(f"SELECT {_COLUMNS} FROM scores WHERE {which}", values)
    ]
