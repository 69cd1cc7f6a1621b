"""Logging a moderator's act and telling the table; ending a game; kicking a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.moves import Kick, Move, Stop
from bot.game.play import play
from bot.game.table import NOBODY, Ending
from bot.manager import Decision
from bot.store import log, players, scenes
from bot.store.booking import book
from bot.store.games import Game
from bot.store.log import Act, Details, Entry
from bot.store.players import People, Request
from bot.store.scenes import Scene
from bot.store.screens import News, Ruling


@dataclass(frozen=True)
class Ruled:
    entry: Entry
    answered: list[Entry]  # the disputes that it closes
    people: People


def enter(at: Decision, entry: Entry) -> Ruled:
    """Log an act, and close the disputes that it answers."""
    entry = log.add(at.db, at.server, entry)
    disputes = log.open_disputes(at.db, at.server, entry.round) if entry.round else []
    disputes = [dispute for dispute in disputes if dispute.actor in entry.details.disputers]
    answered = log.close_disputes(at.db, disputes, entry)
    return Ruled(entry, answered, players.people(at.db, entry.players))


def announce(at: Decision, entry: Entry, news: Sequence[News] = ()) -> tuple[Scene | None, Ruled]:
    """Log an act, and put it before the channel with the same care as any throw."""
    ruled = enter(at, entry)
    found = at.latest()
    if found is None:
        return None, ruled
    table, screen = found
    game = Game(at.server, at.channel, table)
    return scenes.announce(at.db, game, screen, [Ruling(ruled.entry.id), *news]), ruled


def end(at: Decision, request: Request, reason: str) -> tuple[Scene | None, Ruled]:
    return _overrule(at, request, Act.END, Stop(Ending.MODERATOR), reason)


def kick(at: Decision, request: Request, user: int, reason: str) -> tuple[Scene | None, Ruled]:
    player = players.find(at.db, at.server, user) or NOBODY
    return _overrule(at, request, Act.KICK, Kick(player), reason)


def _overrule(
    at: Decision, request: Request, act: Act, move: Move, reason: str
) -> tuple[Scene | None, Ruled]:
    moderator = players.admit(at.db, request)
    before, _ = at.running()
    table, events = play(before, NOBODY, move, at.world(request.interaction))
    news = book(at.db, Game(at.server, at.channel, table), events, at.now)
    subject = move.player if isinstance(move, Kick) else None
    number = before.round.number if before.round else None
    details = Details(actor_played=before.is_seated(moderator))
    return announce(at, Entry(act, moderator, at.now, reason, subject, number, details), news)
