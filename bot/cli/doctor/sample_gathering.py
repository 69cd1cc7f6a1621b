"""The messages that gather people. They ping nobody but the bot itself."""

from collections.abc import Iterator

from bot.cli.doctor.sample_game import GAME, HOST
from bot.drawing.gathering.calls import draw
from bot.drawing.gathering.home import home_message, standings_message
from bot.drawing.message import Message
from bot.drawing.text import Names
from bot.manager import TableContext
from bot.manager.gathering.calling import LobbyContext
from bot.manager.gathering.home import OpenTable, Overview
from bot.models.gathering_messages import Call, HostPing
from bot.store.standings.boards import BoardPage


def gathering_samples(
    context: TableContext, board: BoardPage, names: Names
) -> Iterator[tuple[str, Message]]:
    server, channel, lang = context.server, context.channel, names.lang
    lobby = LobbyContext(names.people, server, channel, None, asking=(HOST,))
    tables = [OpenTable(channel, None, 1, is_lobby=True)]
    overview = Overview(server, HOST, 5_000, 1, 500, None, board, [], tables)
    yield "home", home_message(lang)
    yield "welcome", home_message(lang, is_welcome=True)
    yield "standings", standings_message(overview, lang)
    yield "call", draw(lobby, Call(HOST, channel, (HOST,), 0, "en"))
    yield "host's ping", draw(lobby, HostPing(GAME, HOST, "en"))
