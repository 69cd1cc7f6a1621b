"""The gaming house's words: side bets and the rail."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from bot.drawing.text import Names
from bot.game.round.side_stakes import side_limit
from bot.game.table.position import terms_of, variant_of
from bot.game.table.state import Backing, Round, SideBet, Table
from bot.i18n.language import Language, phrase

RAIL_NAMED = 5  # a bigger rail is counted


def odds_text(odds: Fraction, lang: Language) -> str:
    return lang.say("{wins} to {stake}", wins=odds.numerator, stake=odds.denominator)


def house_rules(table: Table, lang: Language) -> Iterator[str]:
    """What the gaming house adds to a table's rules."""
    if variant_of(table).has_side_bets:
        yield lang.say(
            "**Side bets.** Up to {limit}, on which of two numbers is thrown first.",
            limit=side_limit(table),
        )
    yield from filter(None, [last_orders_rule(table, lang)])


def last_orders_rule(table: Table, lang: Language) -> str | None:
    terms = terms_of(table)
    if not (terms.rounds and variant_of(table).last_orders(terms, terms.rounds - 1)):
        return None
    if table.options.chosen_stakes:
        return lang.say(
            "**Last orders.** In the last three rounds everyone must bet, and nobody joins or "
            "passes."
        )
    return lang.say(
        "**Last orders.** In the last three rounds everyone must bet, nobody joins or passes, and "
        "the limits rise each round, as far as counters allow."
    )


def number_backed(round_: Round, on: Backing) -> int:
    return (round_.first_total if on is Backing.CHANCE else round_.main) or 0


def _stake(round_: Round, bet: SideBet, names: Names) -> str:
    number = number_backed(round_, bet.on)
    words = phrase("{player} **{n}**\xa0on\xa0{number}")
    return names.lang.say(words, player=names(bet.player), n=bet.amount, number=number)


def rail_stakes(round_: Round, names: Names) -> str | None:
    lang, bets = names.lang, [bet for bet in round_.standing_side_bets if bet.rail]
    if len(bets) <= RAIL_NAMED:
        return of_rail([_stake(round_, bet, names) for bet in bets], lang)
    return of_rail(
        [
            lang.plural(
                "{n} backs {number} with **{total}**",
                "{n} back {number} with **{total}**",
                len(stakes),
                number=number_backed(round_, on),
                total=sum(stakes),
            )
            for on in Backing
            if (stakes := [bet.amount for bet in bets if bet.on is on])
        ],
        lang,
    )


def of_rail(parts: Sequence[str], lang: Language) -> str | None:
    return lang.say("👀 The rail: {bets}", bets=" · ".join(parts)) if parts else None
