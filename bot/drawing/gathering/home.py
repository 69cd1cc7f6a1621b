"""The home message, from which a member need never type a command, and its Standings."""

from collections.abc import Iterator

from discord import Embed

from bot.drawing.controls import Control, Style, button, panel
from bot.drawing.gathering import ids
from bot.drawing.gathering.lists import call_me_button
from bot.drawing.ids import JoinNight, Play
from bot.drawing.message import Message
from bot.drawing.puzzle.results import days, learn_button, puzzle_button
from bot.drawing.standings.leaderboard import own_place, score_text, season_line
from bot.drawing.text import GOLD, debt_note, escape, lines, link_to, relative
from bot.game.night.state import Night, State
from bot.game.table.state import MAX_SEATS
from bot.i18n.language import Language, phrase
from bot.manager.gathering.home import OpenTable, Overview
from bot.models.gathering_messages import Home
from bot.store.standings.boards import Board, BoardPage

_TOP, _MOST_TABLES = 3, 5


def home_message(home: Home, lang: Language) -> Message:
    about = lang.say(
        "🎲 **Hazard** is medieval dice, for 2 to 8 friends or against computers. One throws and "
        "the rest bet: counters, never money."
    )
    public = not home.is_welcome
    alone = [puzzle_button(lang, public=public), learn_button(lang, public=public)]
    standings = button(lang.say("Standings"), ids.Standings(None if public else "welcome"))
    if home.is_welcome:
        setting_up = lang.say("Moderators: run `/hazard home` where the games should be.")
        return Message(lines(about, "", setting_up), view=panel([*alone, standings]))
    row = [standings]
    if home.has_calls:
        about = lines(about, lang.say("**Call me** pings you when a game needs players."))
        row.insert(0, call_me_button(lang))
    if home.has_allowance:
        row.append(daily_button(lang, "home"))
    return Message(about, view=panel([play_button(lang), *alone], row))


def play_button(lang: Language) -> Control:
    return button(lang.say("Play"), Play(), Style.success)


def daily_button(lang: Language, on: ids.Origin = None) -> Control:
    style = Style.secondary if on == "home" else Style.success  # there, Play must stand out
    return button(lang.say("Daily allowance"), ids.ClaimDaily(on), style)


def standings_message(
    overview: Overview, lang: Language, on: ids.Origin = None, claimed: bool = False
) -> Message:
    say, night = lang.say, next(iter(overview.nights), None)
    embed = Embed(title=say("Standings"), description=lines(*_own(overview, lang, claimed)))
    embed.colour = GOLD
    board = overview.board
    season = (
        phrase("Season {season}, on winnings until someone has points")
        if board.board is Board.WINNINGS and board.standings
        else phrase("Season {season}, on points")
    )
    embed.add_field(name=say(season, season=board.season), value=_top(board, lang), inline=False)
    row: list[Control] = []
    if overview.allowance and overview.allowance_due is None:
        row.append(daily_button(lang, on))
    elif claimed and on != "welcome":
        row.append(play_button(lang))
    if night:
        is_calling = night.state is State.CALLING
        is_in = overview.player in (night.ready if is_calling else night.entrants)
        embed.add_field(name=say("Next night"), value=_night(night, is_in, lang), inline=False)
        if not is_in:
            row.append(button(say("Join the night"), JoinNight(night.number), Style.primary))
    if tables := [_table(overview.server, table, lang) for table in overview.tables]:
        embed.add_field(name=say("Open tables"), value=lines(*tables[:_MOST_TABLES]), inline=False)
    return Message(embeds=[embed], view=panel(row))


def _own(overview: Overview, lang: Language, claimed: bool) -> Iterator[str | None]:
    purse = lang.say("Your purse: **{purse}**", purse=overview.purse)
    yield f"{purse} ({lang.signed(overview.allowance)})" if claimed else purse
    yield debt_note(overview.purse, lang)
    yield lang.say("Your place: {place}", place=own_place(overview.board, lang))
    yield lang.say("Your puzzle streak: {days}", days=days(overview.streak, lang))
    if overview.allowance_due:
        yield lang.say("Next allowance: {when}", when=relative(overview.allowance_due))


def _top(board: BoardPage, lang: Language) -> str:
    rows = [
        f"**{row.rank}.** {escape(row.name)} · {score_text(board, row, lang)}"
        for row in board.standings[:_TOP]
    ]
    empty = lang.say("Play against a friend to get on it; computers do not count.")
    return lines(*rows or [empty], season_line(board, lang))


def _night(night: Night, is_in: bool, lang: Language) -> str:
    parts = (
        f"<#{night.channel}>",
        relative(night.plan.when) if night.plan.when else None,
        lang.plural("{n} entrant", "{n} entrants", len(night.entrants)),
        lang.say("you are on the card") if is_in else None,
    )
    return " · ".join(filter(None, parts))


def _table(server: int, table: OpenTable, lang: Language) -> str:
    words = (
        phrase("{channel} · [lobby]({link}), {n} of {most}")
        if table.is_lobby
        else phrase("{channel} · [playing]({link}), {n} of {most}")
    )
    link = link_to(server, table.channel, table.message)
    return lang.say(words, channel=f"<#{table.channel}>", link=link, n=table.seated, most=MAX_SEATS)
