"""Leaderboards, with the buttons and menus that turn them."""

from functools import partial
from typing import NamedTuple

from discord import Embed, SelectOption

from bot.drawing import ids
from bot.drawing.controls import menu, paging, panel
from bot.drawing.message import Message
from bot.drawing.puzzle.results import days, tries
from bot.drawing.text import GOLD, escape, lines, timestamp
from bot.i18n.language import Language, phrase
from bot.models.periods import Period
from bot.store.standings.boards import Board, BoardPage, Standing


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
    Board.POINTS: _Wording(
        phrase("Points"),
        phrase(
            "To get on it, finish above someone in a game of ten rounds, or at "
            "a Hazard night of six rounds or more."
        ),
    ),
    Board.TITLES: _Wording(
        phrase("Titles"), phrase("To get on it, win a season or a Hazard night.")
    ),
    Board.PUZZLE: _Wording(
        phrase("Daily puzzle"), phrase("To get on it, solve your next `/puzzle`.")
    ),
}
_PERIODS = {
    Period.SEASON: phrase("This season"),
    Period.TODAY: phrase("Today"),
    Period.WEEK: phrase("This week"),
    Period.MONTH: phrase("This month"),
    Period.ALL: phrase("All time"),
}
# The puzzle has no seasons, and its board of all time is that of streaks.
_PUZZLE_PERIODS = {
    Period.ALL: phrase("Streaks"),
    **{period: _PERIODS[period] for period in (Period.TODAY, Period.WEEK, Period.MONTH)},
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_CHAMPIONS_NAMED = 10


def board_message(page: BoardPage, viewer: str, lang: Language, note: str | None = None) -> Message:
    say, board, period = lang.say, page.board, page.period
    title = [f"🏆 {say(_BOARDS[board].label)}"]
    footer = [say("Page {page} of {pages}", page=page.page + 1, pages=page.pages)]
    choices = _PERIODS if board.has_period else {}
    if board is Board.PUZZLE:
        choices, period = _PUZZLE_PERIODS, period if period in _PUZZLE_PERIODS else Period.ALL
        title.append(say(choices[period]))
    elif board.has_period:
        season = say("Season {season}", season=page.season)
        title.append(season if period is Period.SEASON else say(_PERIODS[period]))
        footer.append(say("Only play between people counts"))
    rows = (_row(page, standing, lang) for standing in page.standings)
    crown = _crown(page, lang) or season_line(page, lang) if board.has_period else None
    text = lines(
        note, crown, *rows, "" if page.standings else None, _own_standing(page, viewer, lang)
    )
    embed = Embed(title=" · ".join(title), description=text, colour=GOLD)
    embed.set_footer(text=" · ".join(footer))
    labels = say("◀ Previous"), say("Next ▶")
    past = page.season if page.past else None
    turns = paging(
        labels, page.page, page.pages, partial(ids.BoardPage, board, period, season=past)
    )
    boards = (
        SelectOption(label=say(w.label), value=b, default=b is board) for b, w in _BOARDS.items()
    )
    periods = (
        SelectOption(label=say(w), value=p, default=p is period and not past)
        for p, w in choices.items()
    )
    choose = ids.ChoosePastBoard(past) if past else ids.ChooseBoard(page.period)
    controls = [turns, [menu(say("Board"), boards, choose)]]
    if choices:
        controls.append([menu(say("Period"), periods, ids.ChoosePeriod(board))])
    return Message(embeds=[embed], view=panel(*controls))


def season_embed(last: BoardPage, lang: Language) -> Embed:
    top = [_row(last, standing, lang) for standing in last.standings if standing.rank <= 3]
    text = lines(
        lang.say("Season {season} ends with:", season=last.season)
        if top
        else lang.say("Nobody was ranked in season {season}.", season=last.season),
        *top,
        _crown(last, lang),
        _how_decided(last, lang),
        lang.say("The season's boards start afresh. Purses and history are kept."),
    )
    title = lang.say("🏁 Season {season} begins", season=last.season + 1)
    return Embed(title=title, description=text, colour=GOLD)


def season_line(page: BoardPage, lang: Language) -> str | None:
    """Say who leads a running season, and when it ends."""
    said = []
    if page.leader:
        said.append(lang.say("👑 {player} leads.", player=f"**{escape(page.leader)}**"))
    if page.awaits_night:
        said.append(lang.say("The season ends after this Hazard night."))
    elif page.ends:
        said.append(lang.say("The season ends {when}.", when=timestamp(page.ends, "f")))
    return " ".join(said) or None


def own_place(season: BoardPage, lang: Language) -> str:
    if not (own := season.own):
        return lang.say("none yet")
    if season.board is Board.WINNINGS:
        net = lang.signed(own.score)
        return lang.say("**#{rank}**, on winnings of {net}", rank=own.rank, net=net)
    return lang.plural(
        "**#{rank}**, on {n} point", "**#{rank}**, on {n} points", own.score, rank=own.rank
    )


def _crown(page: BoardPage, lang: Language) -> str | None:
    names = [f"**{escape(name)}**" for name in page.champions]
    if len(names) > _MOST_CHAMPIONS_NAMED:
        return lang.plural(
            "👑 {n} person has the season's title.",
            "👑 {n} people share the season's title.",
            len(names),
        )
    if len(names) > 1:
        return lang.say("👑 {players} share the season's title.", players=lang.all_of(names))
    return lang.say("👑 {player} wins the season's title.", player=names[0]) if names else None


def _how_decided(last: BoardPage, lang: Language) -> str | None:
    if not last.champions:
        return None
    if last.board is Board.WINNINGS:
        return lang.say("It was decided on winnings.")
    if sum(standing.rank == 1 for standing in last.standings) > len(last.champions):
        return lang.say("It was decided on points, and then on fewer games.")
    return lang.say("It was decided on points.")


def _own_standing(page: BoardPage, viewer: str, lang: Language) -> str:
    if page.own:
        return lang.say(
            "{player}, you are **#{rank}**, on {score}.",
            player=escape(viewer),
            rank=page.own.rank,
            score=score_text(page, page.own, lang),
        )
    if page.past and page.board.has_period:  # so there is no way on to it
        if page.standings:
            return lang.say("{player}, you were not on this board.", player=escape(viewer))
        return lang.say("Nobody was on this board.")
    if page.standings:
        absent = lang.say("{player}, you are not on this board yet.", player=escape(viewer))
    else:
        absent = lang.say("Nobody is on this board yet.")
    return f"{absent} {lang.say(_BOARDS[page.board].way_on)}"


def _row(page: BoardPage, standing: Standing, lang: Language) -> str:
    medal = f" {_MEDALS[standing.rank]}" if standing.rank in _MEDALS else ""
    return (
        f"**{standing.rank}.** {escape(standing.name)} · {score_text(page, standing, lang)}{medal}"
    )


def score_text(page: BoardPage, standing: Standing, lang: Language) -> str:
    if page.board is Board.PUZZLE:
        return _puzzle_score(page.period, standing, lang)
    return f"**{(lang.signed if page.board is Board.WINNINGS else lang.number)(standing.score)}**"


def _puzzle_score(period: Period, standing: Standing, lang: Language) -> str:
    if not standing.tries:  # a streak
        return days(standing.score, lang)
    taken = tries(standing.tries, lang)
    if period is Period.TODAY:
        return taken
    return lang.plural(
        "**{n}** solved in {tries}", "**{n}** solved in {tries}", standing.score, tries=taken
    )
