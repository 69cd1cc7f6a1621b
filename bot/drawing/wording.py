"""The options in plain words. A new variant or way to set the main adds its entry here."""

from typing import NamedTuple

from bot.drawing.text import count, listing
from bot.game.position import terms_of, variant_of
from bot.game.table import Table, Team, Terms
from bot.game.variants import LastManStanding


class Wording(NamedTuple):
    label: str
    rule: str  # at most 100 characters, so that it fits a menu
    default_stakes: str = ""  # what it adds when the host has not chosen them


VARIANTS = {
    "classic": Wording("Classic", "Everyone for themselves. The biggest stack at the end wins."),
    "teams": Wording(
        "Teams", "Two equal teams, of 2 to 4. Only the other team bets against the caster."
    ),
    "last-man-standing": Wording(
        "Last man standing",
        "You must bet half the table's cap, or all that you can. The last one with counters wins.",
        f" That doubles every {LastManStanding.ROUNDS_PER_DOUBLING} rounds.",
    ),
}
MAIN_RULES = {
    "called": Wording("Called main", "The caster calls a main, from 5 to 9."),
    "thrown": Wording("Thrown main", "The caster throws until the dice give a main, from 5 to 9."),
    "seven": Wording("Main of seven", "The main is always 7, as in craps."),
    "royal": Wording("Royal main", "The caster calls a main; most of the opponents can reject it."),
}
NICKS = {
    "classic": Wording("Classic nicks", "11 nicks only 7, and 12 nicks 6 and 8."),
    "eleven": Wording(
        "Eleven nicks",
        "11 also nicks 5 and 9, which lifts them from 49.2% to 54.8% for the caster.",
    ),
}
TEAMS = {Team.RED: "🔴 Red", Team.BLUE: "🔵 Blue"}


def table_rules(table: Table) -> list[str]:
    options, terms = table.options, terms_of(table)
    chosen = [VARIANTS[options.variant], MAIN_RULES[options.main]]
    if options.nicks != "classic":
        chosen.append(NICKS[options.nicks])
    if options.fixed_bet:
        stakes = f"Every bet is {options.fixed_bet:,}."
    else:
        stakes = f"Bet up to {terms.cap:,} a round."
        stakes += "" if options.max_bet else VARIANTS[options.variant].default_stakes
    return [
        *(f"**{wording.label}.** {wording.rule}" for wording in chosen),
        f"**Stakes.** {options.stack:,} counters each. {stakes}",
        f"**Ends** {_finish(table, terms)}.",
    ]


def _finish(table: Table, terms: Terms) -> str:
    variant = variant_of(table)
    finishes = []
    if terms.target:
        finishes.append(
            f"when a {'team' if variant.has_teams else 'stack'} reaches {terms.target:,}"
        )
    if terms.rounds:
        finishes.append(f"after {count(terms.rounds, 'round')}")
    if terms.minutes:
        finishes.append(f"after {count(terms.minutes, 'minute')}")
    if finishes:
        return listing(finishes, "or")
    return "when one player is left" if variant.has_finish(terms) else "when the host ends it"
