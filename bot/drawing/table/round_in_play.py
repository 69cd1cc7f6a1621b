"""A round in play: its latest throw, what wins now, and whose move it is. The first one teaches."""

from collections.abc import Iterable, Sequence
from functools import cache

from discord import Embed

from bot.drawing.dice import Faces, throw_text
from bot.drawing.night.heat import when_it_begins
from bot.drawing.table.news import earlier_throws, round_title, seal_text, told
from bot.drawing.table.seats import seat_lines
from bot.drawing.table.side_bets import bell, call_of_the_odds, invitation, side_stakes
from bot.drawing.text import GOLD, GREY, Names, lines, relative
from bot.game.judge import MAINS, nicks_and_outs
from bot.game.odds import caster_wins
from bot.game.round.stakes import ante_of
from bot.game.table.position import awaited, main_rule_of, open_mains, variant_of
from bot.game.table.state import (
    MIN_SEATS,
    Betting,
    Calling,
    InRound,
    Table,
    Throwing,
    Voting,
    is_computer,
)
from bot.i18n.language import Language, phrase
from bot.models.news import News

_NEWS_LINES = 3
_NAMED = 3  # more long names would bury the sentence, and the seats mark each of them


def throw_embed(table: Table, phase: InRound, names: Names, faces: Faces) -> Embed | None:
    lang, round_ = names.lang, phase.round
    if not round_.throws:
        return None
    last = round_.throws[-1]
    throws = [throw for throw in round_.throws if throw.for_main == last.for_main]
    if isinstance(phase, Throwing) and len(throws) == 1:
        meaning = lang.say("**{chance}** is now the *chance*.", chance=phase.chance)
        if variant_of(table).has_side_bets:
            meaning = lines(meaning, call_of_the_odds(table, phase, lang))
    elif isinstance(phase, Throwing):
        meaning = lang.say("Neither {chance} nor {main}.", chance=phase.chance, main=phase.main)
    elif isinstance(phase, Calling):
        meaning = lang.say("No main yet.")
    else:
        meaning = lang.say("That only sets the main.")
    text = lines(throw_text(last, faces), meaning, earlier_throws(throws, lang))
    return Embed(description=text, colour=GREY)


def round_embed(
    table: Table, phase: InRound, news: Sequence[News], names: Names, epoch: float
) -> Embed:
    lang = names.lang
    text = lines(
        *told(news, names, _NEWS_LINES),
        None if isinstance(phase, Throwing) else bell(table, lang),
        _two_left(table, phase, lang),
        _played_for(phase, names),
        _why_it_stands(phase, lang),
        *seat_lines(table, phase, names),
        *side_stakes(phase.round, names),
        what_wins(table, phase, names),
        _lesson(table, phase, names),
        f"👉 {whose_move(table, names, epoch)}",
    )
    embed = Embed(title=round_title(table, phase.round, lang), description=text, colour=GOLD)
    return embed.set_footer(text=lines(_finish(table, lang), seal_text(phase.round, lang)))


def whose_move(table: Table, names: Names, epoch: float) -> str:
    lang, phase, waited = names.lang, table.phase, awaited(table)
    if table.round is None and table.heat_info:
        return when_it_begins(table, lang, epoch)
    if table.round is None:
        return lang.say(
            "{host}, the host, presses **Begin**, or it closes {when}.",
            host=names.bold(table.host),
            when=relative(table.deadline + epoch),
        )
    if isinstance(phase, Throwing) and phase.window_open:
        return invitation(table, phase, lang, epoch)
    caster, due = table.round.caster, table.deadline
    if isinstance(phase, Calling):
        by_dice = main_rule_of(table).by_dice
        words = phrase("{who} to throw for a main") if by_dice else phrase("{who} to call a main")
    elif isinstance(phase, Voting):
        words = phrase("{who} to accept or reject this main")
    elif isinstance(phase, Betting) and waited != [caster]:
        raising = ante_of(table, max(phase.limits.values()))
        words = (
            phrase("{who} to stay or raise")
            if raising
            else phrase("{who} to bet that {caster} loses")
        )
        due = phase.window_ends if phase.window_ends and phase.round.stakes else due
    else:
        words = phrase("{who} to throw")
    many = lang.plural("**{n} player**", "**{n} players**", len(waited))
    move = lang.say(
        words, who=names.bold(*waited) if len(waited) <= _NAMED else many, caster=names(caster)
    )
    # A computer will not run its clock down, so a countdown would only be noise.
    return move if all(map(is_computer, waited)) else f"{move} · ⏱ {relative(due + epoch)}"


def what_wins(table: Table, phase: InRound, names: Names) -> str | None:
    lang, caster, nicks = names.lang, names(phase.round.caster), table.options.nicks
    if isinstance(phase, Calling):
        return None
    if isinstance(phase, Throwing):
        return lang.say(
            "Now {caster} wins on **{chance}** ({odds}) and loses on **{main}**, the main.",
            caster=caster,
            chance=phase.chance,
            main=phase.main,
            odds=lang.percent(caster_wins(phase.main, nicks, phase.chance), tenths=False),
        )
    nick, out = first_throws(phase.main, nicks, lang)
    return lang.say(
        "Main **{main}**. On the first throw, {caster} wins on {nick} and loses on {out}. "
        "After it, {main} loses.",
        main=phase.main,
        caster=caster,
        nick=nick,
        out=out,
    )


@cache
def first_throws(main: int, nicks: str, lang: Language) -> tuple[str, str]:
    """Say which first throws win, and which lose."""
    nick, out = nicks_and_outs(main, nicks)
    return _any_of(nick, lang), _any_of(out, lang)


def _any_of(totals: Iterable[int], lang: Language) -> str:
    return lang.any_of(f"**{total}**" for total in totals)


def _lesson(table: Table, phase: InRound, names: Names) -> str | None:
    lang, caster = names.lang, names(phase.round.caster)
    # The first round may not reach a chance, so this lesson lasts until a side bet is settled.
    if variant_of(table).has_side_bets and not table.last_side_stakes and _is_fresh_chance(phase):
        return lang.say(
            "For a side bet, **Back** the number that you think will come first. If it does, the "
            "house pays you; if not, you lose the stake. The rarer number pays more."
        )
    if table.played:
        return None
    match phase:
        case Calling(round_):
            mains = open_mains(table, round_)
            odds = {main: caster_wins(main, table.options.nicks) for main in mains}
            best = [main for main in mains if odds[main] == max(odds.values())]
            words = (
                phrase(
                    "The *main* is this round's number: the first {mains} that {caster} throws. "
                    "Once it is set, that number wins on the next throw, but loses on any later "
                    "one."
                )
                if main_rule_of(table).by_dice
                else phrase(
                    "The *main* is this round's number. It wins for {caster} on the first throw, "
                    "but loses on any later one. The best odds are on {best}."
                )
            )
            return lang.say(
                words, caster=caster, mains=_any_of(mains, lang), best=_any_of(best, lang)
            )
        case Throwing(window_open=True):
            return None
        case Throwing():
            return lang.say("No other total counts, so the throws go on until one of them comes.")
        case Betting(round_) if awaited(table) == [round_.caster] and not is_computer(
            round_.caster
        ):
            return lang.say(
                "Press **Roll** for one throw, or **Roll on** to throw until it is won or lost."
            )
        case _:
            return lang.say(
                "Any other total must come again before a {main}, for {caster} to win. "
                "A winning bet gains as much as was bet.",
                main=phase.main,
                caster=caster,
            )


def _two_left(table: Table, phase: InRound, lang: Language) -> str | None:
    """Explain the ante of a duel that began as a bigger game, whose heading has none."""
    if table.terms.duel and isinstance(phase, Betting) and len(table.seats) > MIN_SEATS:
        return lang.say("Two are left, so half of your limit is bet for you.")
    return None


def _played_for(phase: InRound, names: Names) -> str | None:
    if not (phase.round.forced and isinstance(phase, Betting)):
        return None
    words = phrase("{caster} ran out of time, so the bot set the main, and will throw.")
    return names.lang.say(words, caster=names.bold(phase.round.caster))


def _why_it_stands(phase: InRound, lang: Language) -> str | None:
    if isinstance(phase, Betting) and len(phase.round.rejected) == len(MAINS) - 1:
        return lang.say("**{main}** is the last main left, so it stands.", main=phase.main)
    return None


def _is_fresh_chance(phase: InRound) -> bool:
    return isinstance(phase, Throwing) and sum(not t.for_main for t in phase.round.throws) == 1


def _finish(table: Table, lang: Language) -> str | None:
    """Say how the game finishes, beyond the title's count of rounds."""
    target, minutes = table.terms.target, table.terms.minutes
    parts = (
        lang.say("First to {target}", target=target) if target else None,
        lang.plural("{n} minute at most", "{n} minutes at most", minutes) if minutes else None,
    )
    return " · ".join(filter(None, parts)) or None
