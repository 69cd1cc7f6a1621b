"""Ending a season: its leader is crowned, and the next begins."""

from dataclasses import replace

from bot.game.night.state import State
from bot.game.refusals import Refused
from bot.game.table.state import NOBODY
from bot.manager.transaction import Transaction
from bot.models.denials import Denial
from bot.models.moderation_messages import SeasonEnded
from bot.models.outbox import Wanted
from bot.models.people import Request
from bot.models.periods import Period
from bot.store import calls, locales, outbox, players, servers
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Entry
from bot.store.night import nights
from bot.store.standings import boards, seasons, titles
from bot.store.standings.boards import Board, BoardPage
from bot.store.table import games, rounds


def new_season(db: Connection, request: Request, ending: int, now: float) -> Board:
    """End season `ending`, as the server's owner asks. Return the board that decided it."""
    owner, season = players.admit(db, request), servers.stamp(db, request.server, now).season
    if season != ending:
        raise Refused(Denial.SEASON_MOVED_ON, season=season)
    return _crown(db, request.server, Entry(Act.NEW_SEASON, owner, now, channel=request.channel))


def announce_season(tx: Transaction, request: Request, ending: int, language: str) -> None:
    """Do `new_season`, and tell the channel."""
    board = new_season(tx.db, request, ending, tx.now)
    tx.outbox.post(request.channel, SeasonEnded(ending, board, language))


def keep_time(tx: Transaction) -> float | None:
    """End the season if it is due. Return when to look again; a night's end is also such a time."""
    db, server, now = tx.db, tx.server, tx.now
    due = seasons.end(db, server, now) if seasons.has_begun(db, server) else None
    if due is None or now < due:
        return due
    if any(night.state is not State.OPEN for night in nights.live(db, server)):
        return None
    season = servers.stamp(db, server, now).season
    if boards.lead(db, server, season, most=1).players:
        _announce(tx, season, _crown(db, server, Entry(Act.NEW_SEASON, NOBODY, now)))
    else:
        seasons.run_on(db, server, now)
    return seasons.end(db, server, now)


def announcement_failed(tx: Transaction, wanted: Wanted[SeasonEnded]) -> None:
    if outbox.settle(tx.db, wanted) and wanted.spec.fallback:
        tx.outbox.post(wanted.spec.fallback, replace(wanted.spec, fallback=None))


def last_board(db: Connection, server: int, season: int, board: str, now: float) -> BoardPage:
    return boards.page(
        db, server, now, Board(board), Period.SEASON, number=0, user=0, season=season
    )


def _crown(db: Connection, server: int, entry: Entry) -> Board:
    stamp = servers.stamp(db, server, entry.at)
    lead = boards.lead(db, server, stamp.season)
    titles.set_season_champions(db, server, stamp, lead.players)
    seasons.begin_next(db, server, entry.at)
    modlog.add(db, server, entry)
    return lead.board


def _announce(tx: Transaction, season: int, board: Board) -> None:
    """Tell the channel of the last game. A thread's parent comes first, as more people see it."""
    db, server = tx.db, tx.server
    if not (last := rounds.last_place(db, server)):
        return
    game, place = last
    night = nights.load(db, server, number) if (number := games.night_of(db, game)) else None
    channel = night.channel if night else calls.list_of(db, game) or place
    language = locales.in_channel(db, server, channel) or locales.in_game(db, game)
    fallback = None if night or channel == place else place  # nobody can post in a forum itself
    tx.outbox.post(channel, SeasonEnded(season, board, language, fallback))
