"""Autocomplete for a stake. Enter takes the first suggestion, so that is always what was typed."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from discord import Locale
from discord.app_commands import Choice

from bot.drawing.explanations import explain, explain_amount
from bot.drawing.table.last_orders import prospect_lines
from bot.game.moves import PlaceSideBet
from bot.game.refusals import Refused, Why
from bot.game.round.betting import counters_for, limit_of
from bot.game.round.side_betting import side_bet_for, with_side_bet
from bot.game.round.side_stakes import open_side_bet, prices, side_limit_of
from bot.game.table.state import NOBODY, Backing, PlayerId
from bot.i18n.amounts import LONGEST, BadAmount, read_amount, ready_words
from bot.i18n.language import Language
from bot.manager import TableContext
from bot.models.people import cut
from bot.store import players, purses
from bot.store.file import Connection

_LONGEST_LABEL = 100


class Typed(NamedTuple):
    text: str
    locale: Locale  # which says what its commas and full stops mean


class SideBettor(NamedTuple):
    player: PlayerId
    purse: int


def side_bettor(db: Connection, server: int, user: int) -> SideBettor:
    """Read from the store, since a table's context may not know someone on the rail."""
    player = players.find(db, server, user) or NOBODY
    return SideBettor(player, purses.holdings(db, server, user).purse)


def suggested_bets(
    context: TableContext | None, user: int, typed: Typed, lang: Language
) -> list[Choice[str]]:
    return _suggested(typed.text, partial(_reading, context, user, typed.locale, lang), lang)


def suggested_side_bets(
    context: TableContext | None,
    bettor: SideBettor,
    on: Backing | None,
    typed: Typed,
    lang: Language,
) -> list[Choice[str]]:
    return _suggested(
        typed.text, partial(_side_reading, context, bettor, on, typed.locale, lang), lang
    )


def _suggested(
    typed: str, read: Callable[[str], tuple[str, bool]], lang: Language
) -> list[Choice[str]]:
    # Cut short, it might come to read as an amount; with the ellipsis it cannot.
    typed = cut(typed.strip(), LONGEST)
    choices = []
    for text in dict.fromkeys(filter(None, (typed, *ready_words(lang)))):
        reading, is_a_bet = read(text)
        if is_a_bet or text == typed:
            choices.append(Choice(name=_label(reading), value=text))
    return choices


def _reading(
    context: TableContext | None, user: int, locale: Locale, lang: Language, text: str
) -> tuple[str, bool]:
    limit = 0
    try:
        if context is None:
            raise Refused(Why.NO_TABLE)
        limit = limit_of(context.table, context.player(user))
        amount = counters_for(context.table, context.player(user), read_amount(text, locale))
    except BadAmount as bad:
        return explain_amount(text, bad.flaw, limit, lang), False
    except Refused as refused:
        return f"{text}: {explain(refused, lang)}", False
    if not amount:
        return lang.say("{typed}: no bet this round", typed=text), True
    words = lang.say("{typed}: bet {n} (your limit is {limit})", typed=text, n=amount, limit=limit)
    return words, True


def _side_reading(
    context: TableContext | None,
    bettor: SideBettor,
    on: Backing | None,
    locale: Locale,
    lang: Language,
    text: str,
) -> tuple[str, bool]:
    player, purse = bettor
    try:
        if context is None:
            raise Refused(Why.NO_TABLE)
        table = context.table
        phase = open_side_bet(table, player)
        if on is None:
            return lang.say("{typed}: fill in `on` to see what it wins", typed=text), False
        try:
            move = PlaceSideBet(on, read_amount(text, locale))
        except BadAmount as bad:
            limit = side_limit_of(table, player, on, purse)
            return explain_amount(text, bad.flaw, limit, lang), False
        bet = side_bet_for(table, player, move, purse)
    except Refused as refused:
        return f"{text}: {explain(refused, lang)}", False
    after = replace(phase, round=with_side_bet(phase.round, player, bet))
    prospects = " ".join(prospect_lines(replace(table, phase=after), player, lang))
    if not bet:
        words = lang.say("{typed}: no side bet this round", typed=text)
    elif prospects:  # which say the rest, and a phone shows only the start of a long line
        words = lang.say("{typed}: bet {n}", typed=text, n=bet.amount)
    else:
        facts = {"number": prices(table, phase)[bet.on].number, "n": bet.amount, "wins": bet.wins}
        words = lang.say("{typed}: back {number} with {n}, to win {wins}", typed=text, **facts)
    return f"{words} → {prospects}" if prospects else words, True


def _label(reading: str) -> str:
    """A suggestion shows no markup."""
    return cut(re.sub(r"\\(.)|\*\*|`", r"\1", reading), _LONGEST_LABEL)
