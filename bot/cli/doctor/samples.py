"""One of each kind of message that we send. They ping nobody but the bot itself."""

import time
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import replace
from datetime import date

from bot.cli.doctor.sample_game import GAME, GUEST, HOST, contexts
from bot.drawing.dice import Faces
from bot.drawing.gathering import calls
from bot.drawing.gathering.home import home_message, standings_message
from bot.drawing.message import Message
from bot.drawing.moderation.notices import log_message, ruling_embed
from bot.drawing.moderation.round_record import dispute_card, record_message
from bot.drawing.moderation.settings import settings_message
from bot.drawing.night.bracket import bracket_message, heat_message
from bot.drawing.night.card import card_message
from bot.drawing.night.notices import former_champion_message, notice_message
from bot.drawing.night.pings import (
    moved_message,
    past_reminder_message,
    reminder_message,
    summons_message,
)
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.daily import daily_message
from bot.drawing.puzzle.lessons import lesson_message
from bot.drawing.puzzle.practice import practice_message
from bot.drawing.puzzle.results import day_shares
from bot.drawing.standings.leaderboard import board_message, season_embed
from bot.drawing.standings.stats import stats_message
from bot.drawing.table.help import odds_embed, rules_embed
from bot.drawing.table.messages import draw
from bot.drawing.text import Names
from bot.game.events import RoundClosed
from bot.game.night.state import Heat, Night, Off, Plan, State
from bot.game.puzzle.progress import Progress, PuzzleEnding
from bot.game.table.state import HeatInfo, Lobby
from bot.i18n.language import ENGLISH
from bot.manager import TableContext
from bot.manager.gathering.calling import LobbyContext
from bot.manager.gathering.home import OpenTable, Overview
from bot.manager.moderation.disputes import RoundHistory
from bot.manager.night.contexts import NightContext
from bot.manager.puzzle import PuzzleContext
from bot.manager.puzzle_sharing import SharesContext
from bot.models.gathering_messages import Call, Home, HostPing
from bot.models.night_messages import FormerChampion, Notice, Topic
from bot.models.people import Person
from bot.models.periods import Period
from bot.models.puzzles import Level, daily_puzzle, practice_puzzle
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.moderation.modlog import Act, Entry
from bot.store.puzzles import Calendar, PuzzleDay, Solve, Turnout
from bot.store.servers import ServerSettings
from bot.store.standings.boards import Board, BoardPage, Standing
from bot.store.standings.stats import SideTally, Stats, Tally
from bot.store.table.rounds import RoundRecord

_DAY = date(2001, 1, 1)


async def samples(host: Person, pictures: bool, faces: Faces) -> AsyncIterator[tuple[str, Message]]:
    game, now = list(contexts(host)), time.time()
    specs = {
        _kind(context, spec): (context, spec) for context in game for spec in context.messages.specs
    }
    for kind, (context, spec) in specs.items():
        yield kind, await draw(context, spec, now, pictures, faces)

    # It names nobody but the bot itself.
    waiting = replace(game[-2], messages=game[-2].messages.with_ping([HOST]))
    yield "ping", await draw(waiting, waiting.messages.specs[-1], now, pictures)

    table, history, lang = game[-1].table, _history(game, now), ENGLISH
    names, number = Names(history.people, lang), history.record.round.number
    dispute = Entry(Act.DISPUTE, HOST, now, "A sample.", round=number, id=1)
    void = Entry(Act.VOID, HOST, now, "A sample.", round=number, id=2)
    standing = Standing(1, host.user, host.name, 120)
    board = BoardPage(Board.WINNINGS, Period.SEASON, 1, 0, 2, [standing], standing)
    tally = Tally(True, table.options.nicks, main=7, rounds=2, wins=1, net=120, biggest=200)
    side = SideTally(bets=2, wins=1, expected_wins=1.0, net=0, biggest=50)
    stats = Stats([tally], 120, 1, 1, thrown={2: 1, 7: 1}, trend=[0, -80, 120], days=[], side=side)

    yield "rules", Message(embeds=[rules_embed(table, names)])
    yield "odds", Message(embeds=[odds_embed(table, None, lang)])
    yield "round's record", record_message(history, 0, lang, HOST, moderates=False)
    yield "dispute", dispute_card(dispute, history, lang, confide=False)
    yield "ruling", Message(embeds=[ruling_embed(void, names)])
    yield "moderation log", log_message([void, dispute], names, None, 0)
    yield "leaderboard", board_message(board, host.name, lang)
    yield "season's end", Message(embeds=[season_embed(board, lang)])
    yield "statistics", await stats_message(stats, board, host.name, lang, pictures)
    yield "server's settings", settings_message(0, ServerSettings(), "A sample.", now, lang)
    for sample in (*_puzzle_samples(names), *_gathering_samples(game[0], board, names)):
        yield sample
    async for sample in _night_samples(game[-1], now):
        yield sample
    if pictures:
        yield "spreadsheet", Message("A sample.", files={"sample.csv": b"round,bet\r\n1,10\r\n"})


def _kind(context: TableContext, spec: TableSpec) -> str:
    if spec.kind is MessageKind.RECORD:
        return "settled round" if spec.tells(RoundClosed) else "heading"
    return "result" if spec.kind is MessageKind.RESULT else f"table ({context.table.phase.kind})"


def _history(game: Sequence[TableContext], now: float) -> RoundHistory:
    closings = (item for context in game for item in context.news if isinstance(item, RoundClosed))
    closed = next(item for item in closings if item.round.side_bets)
    options = game[0].table.options
    record = RoundRecord(0, 0, GAME, options.nicks, options.main, closed.round, closed.outcome, now)
    return RoundHistory(record, [], game[0].people, options.language)


def _puzzle_samples(names: Names) -> Iterator[tuple[str, Message]]:
    lang, puzzle = names.lang, daily_puzzle(_DAY)
    for kind, progress in (
        ("puzzle", Progress(mains=puzzle.answer[:2])),
        ("solved puzzle", Progress(mains=puzzle.answer, ending=PuzzleEnding.SOLVED)),
    ):
        own, calendar = PuzzleDay(_DAY, progress), Calendar(_DAY, 0, _DAY)
        context = PuzzleContext(
            own,
            calendar,
            streak=1,
            is_excused=False,
            is_over=False,
            previous=None,
            turnout=Turnout(1, 1, 1),
        )
        yield kind, daily_message(context, puzzle, lang, public=False)
    shares = SharesContext(_DAY, [Solve(HOST, 2, 1)], 0, (HOST, (2, 5)), names.people)
    yield "day's shares", day_shares(shares, lang)
    practice = ids.Practice(False, Level.EASY, number=0, mains="")
    yield "practice", practice_message(practice, practice_puzzle(Level.EASY, 0), lang)
    yield "lesson", lesson_message(ids.Lesson(public=False), lang)


def _gathering_samples(
    context: TableContext, board: BoardPage, names: Names
) -> Iterator[tuple[str, Message]]:
    server, channel, lang = context.server, context.channel, names.lang
    lobby = LobbyContext(names.people, server, channel, None, asking=(HOST,))
    tables = [OpenTable(channel, None, 1, is_lobby=True)]
    overview = Overview(server, HOST, 5_000, 1, 500, None, board, [], tables)
    yield "home", home_message(Home("en"), lang)
    yield "welcome", home_message(Home("en", is_welcome=True), lang)
    yield "standings", standings_message(overview, lang)
    yield "call", calls.draw(lobby, Call(HOST, channel, (HOST,), 0, "en", GAME))
    yield "host's ping", calls.draw(lobby, HostPing(GAME, HOST, "en"))


async def _night_samples(ended: TableContext, now: float) -> AsyncIterator[tuple[str, Message]]:
    """`ended` is the sample game's last context, which does for the night's only table."""
    night = Night(0, 0, Plan(HOST, when=now + 3600), entrants=(HOST, GUEST))
    card = NightContext(0, night, ended.people, ServerSettings())
    heat = Heat(night.entrants, qualifiers=1)
    running = replace(card, night=replace(night, state=State.RUNNING, stages=((heat,),)))
    yield "night's card", card_message(card, ENGLISH)
    yield "night's new time", moved_message(card, [HOST], ENGLISH)
    yield "night's reminder", reminder_message(card, [HOST], ENGLISH)
    yield "past reminder", past_reminder_message(card, [HOST], ENGLISH)
    yield "call to be ready", summons_message(card, [HOST], ENGLISH)
    yield "bracket", bracket_message(running, ENGLISH)
    yield "thread's first line", heat_message(running, 0, ENGLISH)

    table = replace(ended.table, heat_info=HeatInfo(night.number, None, 1, here=(GUEST,)))
    gathering = replace(ended, tables={GAME: replace(table, phase=Lobby())})
    yield "heat", await draw(gathering, TableSpec(0, GAME, MessageKind.LIVE), now, pictures=False)
    won = replace(night, stages=((replace(heat, game=GAME, through=(GUEST,)),),))
    over = replace(ended, tables={GAME: table}, nights={GAME: won})
    yield (
        "heat's result",
        await draw(over, TableSpec(0, GAME, MessageKind.RESULT), now, pictures=False),
    )
    champion = Notice(0, Topic.CHAMPION, GUEST, next_week=0)
    yield "champion", notice_message(running, champion, ENGLISH)
    yield "former champion", former_champion_message(running, FormerChampion(0, (1, 1)), ENGLISH)
    ruling = Entry(Act.CANCEL_NIGHT, HOST, now, "A sample.")
    off = replace(card, night=replace(night, state=State.OFF, off=Off.CANCELLED), ruling=ruling)
    yield (
        "cancelled night",
        notice_message(off, Notice(0, Topic.CALLED_OFF, pings=(HOST,)), ENGLISH),
    )
