"""What a void does to points, a bracket and a title: found by booking it, and comparing."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.game.night.state import Heat
from bot.game.step import Played
from bot.game.table.state import PlayerId, Table
from bot.manager import Transaction
from bot.models.news import News
from bot.store import file, servers
from bot.store.moderation.modlog import Consequences
from bot.store.night import nights
from bot.store.standings import points
from bot.store.table import games


class Booked(NamedTuple):
    news: list[News]
    consequences: Consequences


class _Standing(NamedTuple):
    points: dict[PlayerId, int]  # of all time, so that a game that takes this one's place shows
    is_outdated: bool
    heat: Heat | None = None
    champion: PlayerId | None = None


def book(tx: Transaction, channel: int, played: Played) -> Booked:
    before = _standing(tx, played.table)
    news = tx.book(channel, played)
    after = _standing(tx, played.table)
    gains = {p: n - before.points[p] for p, n in after.points.items() if n != before.points[p]}
    found = Consequences(
        points=dict(sorted(gains.items(), key=lambda gain: -gain[1])),
        rescored=before.is_outdated and not after.is_outdated,
        past_season=_past_season(tx, played.table) if gains else None,
        champion=after.champion if after.champion != before.champion else None,
    )
    if before.heat and after.heat:
        is_new = not found.champion and set(after.heat.through) != set(before.heat.through)
        through = after.heat.through if is_new else ()
        found = replace(found, through=through, by_a_die=after.heat.dice != before.heat.dice)
    return Booked(news, found)


def foresee(tx: Transaction, channel: int, played: Played) -> Consequences:
    """Book a void and take it back. What a die would decide cannot be foreseen."""
    randomness = replace(tx.randomness, random=Random())
    rehearsal = replace(tx, randomness=randomness, changed_tables={}, changed_nights={})
    with file.rolled_back(tx.db):
        found = book(rehearsal, channel, played).consequences
    return Consequences(rescored=found.rescored, by_a_die=True) if found.by_a_die else found


def _standing(tx: Transaction, table: Table) -> _Standing:
    if table.heat_info is None:
        scored = points.of_all_time(tx.db, (seat.player for seat in table.seats))
        return _Standing(scored, points.game_is_outdated(tx.db, table.game))
    night = tx.nights.load(table.heat_info.night)
    return _Standing(
        points.of_all_time(tx.db, night.entrants),
        points.night_is_outdated(tx.db, tx.server, night.number),
        night.heat_at(table.game),
        night.champion,
    )


def _past_season(tx: Transaction, table: Table) -> int | None:
    """Return the season for which a table scored, if that is over."""
    if table.heat_info:
        season = nights.ended(tx.db, tx.server, table.heat_info.night).season
    else:
        season = games.ended(tx.db, table.game).season
    return season if season < servers.stamp(tx.db, tx.server, tx.now).season else None
