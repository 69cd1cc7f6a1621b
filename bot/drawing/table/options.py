"""The options in plain words. A new variant or way to set the main adds its entry here."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.drawing.table.side_bets import house_rules
from bot.game.round.side_stakes import side_limit
from bot.game.round.stakes import ante_of, cap_of, opening_stakes
from bot.game.table.position import terms_of, variant_of
from bot.game.table.state import MIN_SEATS, Lobby, Options, Table, Team
from bot.i18n.language import Language, phrase


class Wording(NamedTuple):
    label: str
    rule: str  # true whatever else is chosen; at most 100 characters, so that it fits a menu


VARIANTS = {
    "classic": Wording(
        phrase("Classic"),
        # Translators: 100 characters at most.
        phrase("Everyone for themselves: bet against whoever throws the dice."),
    ),
    "teams": Wording(
        phrase("Teams"),
        # Translators: 100 characters at most.
        phrase("Two equal teams, of 2 to 4. You bet when the other team throws."),
    ),
    "last-man-standing": Wording(
        phrase("Last man standing"),
        # Translators: 100 characters at most.
        phrase("Everyone must bet against whoever throws, and plays until they have nothing."),
    ),
    "gaming-house": Wording(
        phrase("Gaming house"),
        # Translators: 100 characters at most.
        phrase(
            "Bet against whoever throws, then on which number comes first. Onlookers can bet too."
        ),
    ),
}
MAIN_RULES = {
    "called": Wording(
        phrase("Picked main"),
        # Translators: 100 characters at most.
        phrase("Whoever has the dice picks the round's number, 5 to 9."),
    ),
    "thrown": Wording(
        phrase("Thrown main"),
        # Translators: 100 characters at most.
        phrase("The dice pick the round's number, 5 to 9."),
    ),
    "seven": Wording(
        phrase("Main of seven"),
        # Translators: 100 characters at most.
        phrase("The round's number is always 7, as in craps."),
    ),
    "royal": Wording(
        phrase("Royal main"),
        # Translators: 100 characters at most.
        phrase(
            "Whoever has the dice picks the round's number; a majority of the rest can reject it."
        ),
    ),
}
NICKS = {
    "classic": Wording(
        phrase("Classic nicks"),
        phrase("A first throw of 11 wins on a main of 7, and 12 on 6 or 8."),
    ),
    "eleven": Wording(
        phrase("Eleven nicks"),
        phrase("A first 11 also wins on a main of 5 or 9, which lifts those from 49.2% to 54.8%."),
    ),
}
TEAMS = {Team.RED: phrase("🔴 Red"), Team.BLUE: phrase("🔵 Blue")}


def team_score(totals: Mapping[Team, int], lang: Language) -> str:
    return " · ".join(f"{lang.say(TEAMS[team])} {lang.number(totals[team])}" for team in Team)


def table_rules(table: Table, lang: Language) -> list[str]:
    """Describe a table's rules in full, with the stakes as they now stand."""
    return [
        *(f"**{lang.say(each.label)}.** {lang.say(each.rule)}" for each in _chosen(table.options)),
        " ".join(
            (lang.say("**Stakes.**"), *_stakes(table, lang, opens=isinstance(table.phase, Lobby)))
        ),
        *(
            []
            if isinstance(table.phase, Lobby)
            else [lang.say("A bet is less when you or the caster cannot cover it.")]
        ),
        *house_rules(table, lang),
        " ".join((lang.say("**The end.**"), *_finish(table, lang))),
    ]


def rules_in_brief(table: Table, lang: Language) -> list[str]:
    """Name a table's rules, and give its first stakes and its finish."""
    named = (each.label for each in _chosen(table.options) if each is not MAIN_RULES["called"])
    stakes = list(_stakes(table, lang, opens=True))
    if variant_of(table).has_side_bets:
        stakes.append(lang.say("Mid-round side bets, max {limit}.", limit=side_limit(table)))
    return [
        f"**{' · '.join(map(lang.say, named))}**",
        " ".join(stakes),
        " ".join(_finish(table, lang)),
    ]


def _chosen(options: Options) -> list[Wording]:
    chosen = [VARIANTS[options.variant], MAIN_RULES[options.main]]
    if options.nicks != "classic" and options.main != "seven":  # on a main of 7 they are the same
        chosen.append(NICKS[options.nicks])
    return chosen


def _stakes(table: Table, lang: Language, *, opens: bool) -> Iterator[str]:
    options, in_lobby = table.options, isinstance(table.phase, Lobby)
    yield lang.plural("{n} counter each.", "{n} counters each.", options.stack)
    is_duel = terms_of(table).duel
    if in_lobby and is_duel and len(table.seated) < MIN_SEATS:
        return  # the bets depend on how many come
    if opens:  # what its seats make of the options
        opening = opening_stakes(table)
        least, most, ante = opening.lowest, opening.highest, opening.ante
    else:
        least = most = cap_of(table)
        ante = ante_of(table, most)
    amount = lang.any_of(map(lang.number, sorted({least, most})))
    if ante == most:  # a fixed bet, or a compulsory one that leaves no room to raise
        yield lang.say("Every bet is {amount}.", amount=amount)
    elif ante:
        words = (
            phrase("With only two playing, you must bet {ante} to {amount}.")
            if is_duel
            else phrase("You must bet {ante} to {amount} a round.")
        )
        yield lang.say(words, ante=ante, amount=amount)
    else:
        yield lang.say("Bet up to {amount} a round.", amount=amount)
    if opens and opening.caster_all_in:
        yield lang.say("Those bets can take all that a player has.")
    if (rounds := variant_of(table).ROUNDS_PER_DOUBLING) and not options.chosen_stakes:
        yield lang.plural(
            "The stakes double every {n} round.", "The stakes double every {n} rounds.", rounds
        )


def _finish(table: Table, lang: Language) -> Iterator[str]:
    variant, terms = variant_of(table), terms_of(table)
    only_rounds = not (terms.target or terms.minutes or variant.plays_to_the_last)
    if terms.rounds and only_rounds:
        yield lang.plural(
            "The richest after {n} round wins.",
            "The richest after {n} rounds wins.",
            terms.rounds,
        )
        return
    if terms.target and variant.has_teams:
        yield lang.say("The first team to {target} wins.", target=terms.target)
    elif terms.target:
        yield lang.say("The first to {target} wins.", target=terms.target)
    elif variant.plays_to_the_last:
        yield lang.say("The last one with counters wins.")
    if terms.rounds:
        yield lang.plural("It stops after {n} round.", "It stops after {n} rounds.", terms.rounds)
    if terms.minutes:
        yield lang.plural(
            "It stops after {n} minute.", "It stops after {n} minutes.", terms.minutes
        )
    if not variant.has_finish(terms):
        yield lang.say("It stops when the host ends it.")
    if terms.rounds or terms.minutes or not variant.has_finish(terms):
        yield (
            lang.say("Then the richer team wins.")
            if variant.has_teams
            else lang.say("Then the most counters win.")
        )
