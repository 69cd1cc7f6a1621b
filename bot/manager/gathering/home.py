"""The home message, the welcome, and what Standings shows."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game.night.state import Night
from bot.game.table.state import Lobby, PlayerId
from bot.manager.transaction import Transaction
from bot.models.gathering_messages import Home
from bot.models.people import Request
from bot.store import players, purses, puzzles, servers
from bot.store.file import Connection
from bot.store.night import nights
from bot.store.servers import ServerSettings
from bot.store.standings import boards
from bot.store.standings.boards import BoardPage
from bot.store.table import channels, games


class OpenTable(NamedTuple):
    channel: int
    message: int | None
    seated: int
    is_lobby: bool


@dataclass(frozen=True)
class Overview:
    """One person's view of a server."""

    server: int
    player: PlayerId | None
    purse: int
    streak: int
    allowance: int  # 0 if the server has none
    allowance_due: int | None  # None if it can be claimed now
    board: BoardPage
    nights: list[Night]  # that take entrants, soonest first
    tables: list[OpenTable]  # lobbies first


def post(tx: Transaction, request: Request) -> None:
    players.admit(tx.db, request)
    tx.outbox.post(request.channel, spec_for(servers.settings(tx.db, tx.server), request))


def spec_for(settings: ServerSettings, request: Request) -> Home:
    return Home(
        settings.language or request.language,
        has_calls=settings.calls and request.call_list is not None,
        has_allowance=settings.daily > 0,
    )


def is_outdated(before: ServerSettings, after: ServerSettings) -> bool:
    """Return whether a change of settings leaves a home message wrong. None is ever redrawn."""
    return len({(each.language, each.calls, each.daily > 0) for each in (before, after)}) > 1


def welcome(tx: Transaction, channel: int, language: str) -> None:
    """Welcome a server that has no row. It then has one, so this happens once."""
    if not servers.is_known(tx.db, tx.server):
        servers.ensure(tx.db, tx.server)
        tx.outbox.post(channel, Home(language, is_welcome=True))


def overview(db: Connection, server: int, user: int, now: float) -> Overview:
    player, bar = players.find(db, server, user), purses.bar_to_daily(db, server, user, now)
    coming = [night for night in nights.live(db, server) if night.takes_entrants]
    return Overview(
        server,
        player,
        purses.holdings(db, server, user).purse,
        puzzles.streak(db, server, player, puzzles.calendar(db, server, user, now).streaks_from),
        servers.settings(db, server).daily,
        bar.facts.get("due") if bar else None,
        boards.running_season(db, server, now, user),
        sorted(coming, key=lambda night: night.plan.when or now),
        sorted(_tables(db, server), key=lambda table: not table.is_lobby),
    )


def _tables(db: Connection, server: int) -> list[OpenTable]:
    return [
        OpenTable(
            game.channel,
            messages.live_message,
            len(game.table.seated),
            isinstance(game.table.phase, Lobby),
        )
        for game in games.readable(db, server)
        if not game.table.heat_info and (messages := channels.load(db, game.channel))
    ]
