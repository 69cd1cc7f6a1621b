"""Leaderboards, with the buttons and menus that turn them."""

from functools import partial
from typing import NamedTuple

from discord import Embed, SelectOption

from bot.drawing import ids
from bot.drawing.controls import menu, paging, panel
from bot.drawing.language import Language, phrase
from bot.drawing.message import Message
from bot.drawing.text import GOLD, escape, lines
from bot.store.boards import Board, BoardPage, Place
from bot.store.periods import Period


class _Wording(NamedTuple):
    label: str
    way_on: str


_BOARDS = {
    Board.WINNINGS: _Wording(
        phrase("Net winnings"), phrase("To get on it, settle a bet with another person.")
    ),
    Board.PURSE: _Wording(phrase("Purses, with stacks"), phrase("To get on it, sit at a table.")),
    Board.GAMES: _Wording(
        phrase("Games won"), phrase("To get on it, win a whole game against another person.")
    ),
    Board.NICKS: _Wording(
        phrase("Nicks thrown"),
        phrase("To get on it, win on a first throw, with a person betting against you."),
    ),
    Board.STREAK: _Wording(
        phrase("Longest run as caster"),
        phrase("To get on it, win as caster, with a person betting against you."),
    ),
}
_PERIODS = {
    Period.SEASON: phrase("This season"),
    Period.TODAY: phrase("Today"),
    Period.WEEK: phrase("This week"),
    Period.MONTH: phrase("This month"),
    Period.ALL: phrase("All time"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def board_message(page: BoardPage, viewer: str, lang: Language, note: str | None = None) -> Message:
    say, board, period = lang.say, page.board, page.period
    title = [f"🏆 {say(_BOARDS[board].label)}"]
    footer = [say("Page {page} of {pages}", page=page.page + 1, pages=page.pages)]
    if board is not Board.PURSE:
        season = say("Season {season}", season=page.season)
        title.append(season if period is Period.SEASON else say(_PERIODS[period]))
        footer.append(say("Only play between people counts"))
    rows = (_row(board, place, lang) for place in page.places)
    text = lines(note, *rows, "" if page.places else None, _own_place(page, viewer, lang))
    embed = Embed(title=" · ".join(title), description=text, colour=GOLD)
    embed.set_footer(text=" · ".join(footer))
    labels = say("◀ Previous"), say("Next ▶")
    turns = paging(labels, page.page, page.pages, partial(ids.BoardPage, board, period))
    boards = (
        SelectOption(label=say(w.label), value=b, default=b is board) for b, w in _BOARDS.items()
    )
    periods = (
        SelectOption(label=say(w), value=p, default=p is period) for p, w in _PERIODS.items()
    )
    controls = [turns, [menu(say("Board"), boards, ids.ChooseBoard(period))]]
    if board is not Board.PURSE:
        controls.append([menu(say("Period"), periods, ids.ChoosePeriod(board))])
    return Message(embeds=[embed], view=panel(*controls))


def season_embed(last: BoardPage, lang: Language) -> Embed:
    top = [_row(last.board, place, lang) for place in last.places if place.rank <= 3]
    text = lines(
        lang.say("Season {season} ends with:", season=last.season)
        if top
        else lang.say("Nobody was ranked in season {season}.", season=last.season),
        *top,
        lang.say("The season's boards start afresh. Purses and history are kept."),
    )
    title = lang.say("🏁 Season {season} begins", season=last.season + 1)
    return Embed(title=title, description=text, colour=GOLD)


def _own_place(page: BoardPage, viewer: str, lang: Language) -> str:
    if page.own:
        return lang.say(
            "{player}, you are **#{rank}**, on {score}.",
            player=escape(viewer),
            rank=page.own.rank,
            score=_score(page.board, page.own, lang),
        )
    if page.places:
        absent = lang.say("{player}, you are not on this board yet.", player=escape(viewer))
    else:
        absent = lang.say("Nobody is on this board yet.")
    return f"{absent} {lang.say(_BOARDS[page.board].way_on)}"


def _row(board: Board, place: Place, lang: Language) -> str:
    medal = f" {_MEDALS[place.rank]}" if place.rank in _MEDALS else ""
    return f"**{place.rank}.** {escape(place.name)} · {_score(board, place, lang)}{medal}"


def _score(board: Board, place: Place, lang: Language) -> str:
    return f"**{(lang.signed if board is Board.WINNINGS else lang.number)(place.score)}**"
