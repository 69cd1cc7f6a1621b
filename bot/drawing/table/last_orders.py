"""Last orders: the bell, and what a player needs in order to size a side bet."""

from bot.drawing.table.seats import top_bet
from bot.drawing.text import Names
from bot.game.round.prospects import Prospect, prospects
from bot.game.round.side_stakes import on_the_rail, side_limit
from bot.game.table.position import last_orders
from bot.game.table.state import InRound, PlayerId, Table, Throwing
from bot.i18n.language import Language, phrase

_BELLS = {
    1: phrase("🔔 **Last orders!** Three rounds to go."),
    2: phrase("🔔 **Last orders!** Two rounds to go."),
    3: phrase("🔔 **Last orders!** This is the final round."),
}
_PLACES = (
    *(phrase("1st"), phrase("2nd"), phrase("3rd"), phrase("4th")),
    *(phrase("5th"), phrase("6th"), phrase("7th"), phrase("8th")),
)


def bell(table: Table, phase: InRound, names: Names) -> str | None:
    if isinstance(phase, Throwing) or not (which := last_orders(table)):
        return None
    say = names.lang.say
    side = say("Side bets go up to **{n}**.", n=side_limit(table))
    return " ".join(filter(None, (say(_BELLS[which]), top_bet(table, phase, names), side)))


def prospect_lines(table: Table, player: PlayerId, lang: Language) -> list[str]:
    """Say where each number would leave someone who has a place to play for."""
    phase = table.phase
    if not (isinstance(phase, Throwing) and last_orders(table)) or on_the_rail(table, player):
        return []
    return [_said(each, lang) for each in prospects(table, phase, player)]


def _said(prospect: Prospect, lang: Language) -> str:
    words = (
        phrase("If {number} comes: tied {place}, with **{stack}**.")
        if prospect.tied
        else phrase("If {number} comes: {place}, with **{stack}**.")
    )
    place = lang.say(_PLACES[prospect.place - 1])
    return lang.say(words, number=prospect.number, stack=prospect.stack, place=place)
