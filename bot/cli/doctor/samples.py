"""One of each kind of message that we send. A new kind adds a line to `samples`."""

import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from bot.cli.doctor.sample_game import GAME, HOST, contexts
from bot.cli.doctor.sample_gathering import gathering_samples
from bot.cli.doctor.sample_night import night_samples
from bot.cli.doctor.sample_puzzle import puzzle_samples
from bot.drawing.dice import Faces
from bot.drawing.message import Message
from bot.drawing.moderation.notices import log_message, ruling_embed
from bot.drawing.moderation.round_record import dispute_card, record_message
from bot.drawing.moderation.settings import settings_message
from bot.drawing.standings.leaderboard import board_message, season_embed
from bot.drawing.standings.stats import stats_message
from bot.drawing.table.help import odds_embed, rules_embed
from bot.drawing.table.messages import draw
from bot.drawing.text import Names
from bot.game.events import RoundClosed
from bot.i18n.language import ENGLISH
from bot.manager import TableContext
from bot.manager.moderation.disputes import RoundHistory
from bot.models.people import Person
from bot.models.periods import Period
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.moderation.modlog import Act, Entry
from bot.store.servers import ServerSettings
from bot.store.standings.boards import Board, BoardPage, Standing
from bot.store.standings.stats import SideTally, Stats, Tally
from bot.store.table.rounds import RoundRecord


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
    yield "statistics", await stats_message(stats, host.name, lang, pictures)
    yield "server's settings", settings_message(0, ServerSettings(), "A sample.", now, lang)
    for sample in (*puzzle_samples(names), *gathering_samples(game[0], board, names)):
        yield sample
    async for sample in night_samples(game[-1], now):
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
