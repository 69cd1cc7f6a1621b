"""A line of help for each kind of move, for someone who has never made it."""

from bot.drawing.text import Names
from bot.game.odds import caster_wins
from bot.game.table.position import main_rule_of, open_mains, variant_of
from bot.game.table.state import Betting, Calling, InRound, Table
from bot.i18n.language import Language, phrase
from bot.models.tips import Tip

_SIDE_BET = phrase(
    "A *side bet* is extra, and optional. If your number comes first, the house pays you the "
    "amount after the +; if not, you lose what you bet."
)
_LAST_ORDERS = phrase(
    "Only your place at the end counts. If you are behind, bigger bets can still catch the leader."
)


def tip_line(tip: Tip, table: Table, phase: InRound, names: Names) -> str:
    match tip, phase:
        case Tip.CALL, Calling():
            text = _call(table, phase, names)
        case Tip.BET, Betting():
            text = names.lang.say(
                "Any other total is the *chance*, which {caster} must throw again before {main}. "
                "If {caster} loses, you gain as much as you bet.",
                caster=names(phase.round.caster),
                main=phase.main,
            )
        case Tip.ROLL, _:
            text = _roll(table, phase, names)
        case _:
            text = names.lang.say(_SIDE_BET if tip is Tip.SIDE_BET else _LAST_ORDERS)
    return f"> 💡 {text}"


def rail_tip(lang: Language) -> str:
    text = lang.say(
        "You have no seat in this round, so you bet from *the rail*: with your purse, and never "
        "changing who wins the game."
    )
    return f"> 💡 {text}"


def _call(table: Table, phase: Calling, names: Names) -> str:
    lang, mains = names.lang, open_mains(table, phase.round)
    if main_rule_of(table).by_dice:
        return lang.say(
            "The first {mains} that you throw is your *main*. Repeat it at once to win.",
            mains=lang.any_of(map(str, mains)),
        )
    odds = {main: caster_wins(main, table.options.nicks) for main in mains}
    return lang.say(
        "Throw your main at once to win. Most other totals become your *chance*, to throw again "
        "before your main. Best odds: {best}.",
        best=lang.any_of(f"**{main}**" for main in mains if odds[main] == max(odds.values())),
    )


def _roll(table: Table, phase: InRound, names: Names) -> str:
    say = names.lang.say
    to_the_end = say("**Roll** throws once. **Roll on** throws until you win or lose.")
    if not isinstance(phase, Betting):
        return to_the_end
    other = say("Any other total is your *chance*: repeat it before {main}.", main=phase.main)
    buttons = (
        say("After side bets, **Roll on** throws until you win or lose.")
        if variant_of(table).has_side_bets
        else to_the_end
    )
    return f"{other} {buttons}"
