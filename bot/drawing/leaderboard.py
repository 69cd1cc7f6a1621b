"""Leaderboards, with the buttons and menus that turn them."""

from functools import partial
from typing import NamedTuple

from discord import Embed, SelectOption

from bot.drawing import ids
from bot.drawing.controls import menu, paging, panel
from bot.drawing.message import Message
from bot.drawing.text import GOLD, escape, figure, lines, signed
from bot.store.boards import Board, BoardPage, Place
from bot.store.periods import Period


class _Wording(NamedTuple):
    label: str
    way_on: str


_BOARDS = {
    Board.WINNINGS: _Wording("Net winnings", "settle a bet with another person"),
    Board.PURSE: _Wording("Purses, with stacks", "claim `/daily` or sit at a table"),
    Board.GAMES: _Wording("Games won", "win a whole game against another person"),
    Board.NICKS: _Wording(
        "Nicks thrown", "win on a first throw, with a person betting against you"
    ),
    Board.STREAK: _Wording(
        "Longest run as caster", "win as caster, with a person betting against you"
    ),
}
_PERIODS = {
    Period.SEASON: "This season",
    Period.TODAY: "Today",
    Period.WEEK: "This week",
    Period.MONTH: "This month",
    Period.ALL: "All time",
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def board_message(page: BoardPage, viewer: str, note: str | None = None) -> Message:
    board, period, wording = page.board, page.period, _BOARDS[page.board]
    title = f"🏆 {wording.label}"
    if board is not Board.PURSE:
        title += f" · {f'Season {page.season}' if period is Period.SEASON else _PERIODS[period]}"
    if not page.places:
        own = f"Nobody is on this board yet. To be first, {wording.way_on}."
    elif page.own:
        own = f"\n{escape(viewer)}, you are **#{page.own.rank}**, on {_score(board, page.own)}."
    else:
        own = f"\n{escape(viewer)}, to get on this board, {wording.way_on}."
    text = lines(note, *(_row(board, place) for place in page.places), own)
    embed = Embed(title=title, description=text, colour=GOLD)
    counted = "" if board is Board.PURSE else " · only play between people counts"
    embed.set_footer(text=f"Page {page.page + 1} of {page.pages}{counted}")
    turns = paging(
        ("◀ Previous", "Next ▶"), page.page, page.pages, partial(ids.BoardPage, board, period)
    )
    boards = (SelectOption(label=w.label, value=b, default=b is board) for b, w in _BOARDS.items())
    periods = (SelectOption(label=w, value=p, default=p is period) for p, w in _PERIODS.items())
    rows = [turns, [menu("Board", boards, ids.ChooseBoard(period))]]
    if board is not Board.PURSE:
        rows.append([menu("Period", periods, ids.ChoosePeriod(board))])
    return Message(embeds=[embed], view=panel(*rows))


def season_embed(last: BoardPage) -> Embed:
    top = [_row(last.board, place) for place in last.places if place.rank <= 3]
    text = lines(
        f"Season {last.season} ends with:"
        if top
        else f"Nobody was ranked in season {last.season}.",
        *top,
        "The season's boards start afresh. Purses and history are kept.",
    )
    return Embed(title=f"🏁 Season {last.season + 1} begins", description=text, colour=GOLD)


def _row(board: Board, place: Place) -> str:
    medal = f" {_MEDALS[place.rank]}" if place.rank in _MEDALS else ""
    return f"**{place.rank}.** {escape(place.name)} · {_score(board, place)}{medal}"


def _score(board: Board, place: Place) -> str:
    return f"**{(signed if board is Board.WINNINGS else figure)(place.score)}**"
