"""Autocomplete for a bet. Enter takes the first suggestion, so that is always what was typed."""

import re

from discord.app_commands import Choice

from bot.answering.amounts import LONGEST, BadAmount, explain_amount, read_amount
from bot.drawing.explanations import explain
from bot.drawing.language import Language
from bot.game.betting import counters_for, limit_of
from bot.game.refusals import Refused, Why
from bot.manager import Scene

_LONGEST_LABEL = 100
_READY = ("min", "half", "max", "skip")  # the least first, for an Enter with nothing typed


def suggested_bets(scene: Scene | None, user: int, typed: str, lang: Language) -> list[Choice[str]]:
    # Cut short, it might come to read as an amount; with the ellipsis it cannot.
    typed = typed.strip() if len(typed.strip()) <= LONGEST else f"{typed.strip()[: LONGEST - 1]}…"
    choices = []
    for text in dict.fromkeys(filter(None, (typed, *_READY))):
        reading, is_a_bet = _reading(scene, user, text, lang)
        if is_a_bet or text == typed:
            choices.append(Choice(name=_label(reading), value=text))
    return choices


def _reading(scene: Scene | None, user: int, text: str, lang: Language) -> tuple[str, bool]:
    limit = 0
    try:
        if scene is None:
            raise Refused(Why.NO_TABLE)
        limit = limit_of(scene.table, scene.player(user))
        amount = counters_for(scene.table, scene.player(user), read_amount(text))
    except BadAmount as bad:
        return explain_amount(text, bad.flaw, limit, lang), False
    except Refused as refused:
        return f"{text}: {explain(refused, lang)}", False
    if not amount:
        return lang.say("{typed}: no bet this round", typed=text), True
    words = lang.say("{typed}: bet {n} (your limit is {limit})", typed=text, n=amount, limit=limit)
    return words, True


def _label(reading: str) -> str:
    """A suggestion shows no markup."""
    plain = re.sub(r"\\(.)|\*\*|`", r"\1", reading)
    return plain if len(plain) <= _LONGEST_LABEL else f"{plain[: _LONGEST_LABEL - 1]}…"
