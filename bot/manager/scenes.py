"""Everything that it takes to draw a channel's table, gathered in one place."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.table import PlayerId, Table
from bot.news import NewLeader, News, Ruling
from bot.people import People
from bot.store import games, logbook, players, screens, stats
from bot.store.file import Connection
from bot.store.games import Game
from bot.store.logbook import Entry
from bot.store.screens import Screen


@dataclass(frozen=True, slots=True)
class Scene:
    server: int
    channel: int
    table: Table
    screen: Screen
    people: People
    rulings: dict[int, Entry]
    history: dict[PlayerId, list[int]]  # of the stacks, once the game is over


def latest(db: Connection, channel: int) -> tuple[Game, Screen] | None:
    """The channel's latest game, running or not."""
    screen = screens.load(db, channel)
    return (games.load(db, screen.game), screen) if screen else None


def running(db: Connection, channel: int) -> Scene | None:
    found = latest(db, channel)
    return gather(db, *found) if found and not found[0].table.is_over else None


def announce(db: Connection, game: Game, screen: Screen, news: Sequence[News]) -> Scene:
    """Note that the channel is owed a drawing, and gather what that takes."""
    screen = screen.after(news)
    screens.save(db, game.server, game.channel, screen)
    return gather(db, game, screen)


def gather(db: Connection, game: Game, screen: Screen) -> Scene:
    table = game.table
    named = [seat.player for seat in table.seats]
    rulings = {}
    for item in (*screen.posted, *screen.pending):
        if isinstance(item, Ruling) and (entry := logbook.find(db, game.server, item.entry)):
            rulings[entry.id] = entry
            named += entry.players
        elif isinstance(item, NewLeader):
            named.append(item.player)
    history = stats.stack_history(db, table) if table.is_over else {}
    people = players.people(db, named)
    return Scene(game.server, game.channel, table, screen, people, rulings, history)
