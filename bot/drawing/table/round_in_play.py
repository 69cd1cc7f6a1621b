"""A round in play: what to do, what wins now, the throws so far, and the seats."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from discord import Embed

from bot.drawing.dice import Faces, throw_text, throws_text
from bot.drawing.table.last_orders import bell
from bot.drawing.table.news import round_title, seal_text, still_news, told
from bot.drawing.table.seats import seat_lines, top_bet
from bot.drawing.table.side_bets import rail_stakes
from bot.drawing.table.tips import tip_line
from bot.drawing.table.whose_move import whose_move
from bot.drawing.text import GOLD, Names, lines
from bot.game.judge import MAINS, nicks_and_outs
from bot.game.odds import caster_wins
from bot.game.table.state import (
    MIN_SEATS,
    Betting,
    Calling,
    InRound,
    Table,
    Throwing,
)
from bot.i18n.language import Language, phrase
from bot.models.news import News
from bot.models.tips import Tip

_NEWS_LINES = 3


def round_embed(
    table: Table,
    phase: InRound,
    news: Sequence[News],
    names: Names,
    epoch: float,
    faces: Faces,
    tips: Iterable[Tip] = (),
) -> Embed:
    lang, move = names.lang, f"👉 {whose_move(table, names, epoch)}"
    dice = _dice(table, phase, names, faces)
    text = lines(
        *told(still_news(news, phase), names, _NEWS_LINES),
        bell(table, phase, names) or _fixed_bet_cut(table, phase, names),
        _two_left(table, phase, lang),
        _played_for(phase, names),
        _why_it_stands(phase, lang),
        *((*dice, move) if isinstance(phase, Throwing) else (move, *dice)),
        *(tip_line(tip, table, phase, names) for tip in tips),
        "",
        *seat_lines(table, phase, names),
        rail_stakes(phase.round, names),
    )
    embed = Embed(title=round_title(table, phase.round, lang), description=text, colour=GOLD)
    return embed.set_footer(text=lines(_finish(table, lang), seal_text(phase.round, lang)))


def _dice(table: Table, phase: InRound, names: Names, faces: Faces) -> Iterator[str]:
    """Say what wins now, and what has been thrown."""
    lang, round_, nicks = names.lang, phase.round, table.options.nicks
    if isinstance(phase, Calling):
        yield from [throws_text(round_.throws, faces)] if round_.throws else ()
    elif isinstance(phase, Throwing):
        yield lang.say(
            "**{caster} needs {chance} before {main}** · {odds} likely",
            caster=names(round_.caster),
            chance=phase.chance,
            main=phase.main,
            odds=lang.percent(caster_wins(phase.main, nicks, phase.chance), tenths=False),
        )
        yield throws_text([throw for throw in round_.throws if not throw.for_main], faces)
    else:
        nick, out = _first_throws(phase.main, nicks, lang)
        was_thrown = round_.throws and round_.throws[-1].total == phase.main
        main = throw_text(round_.throws[-1], faces) if was_thrown else f"**{phase.main}**"
        yield lang.say("Main number: {main}", main=main)
        yield lang.say(
            "{caster}'s first throw wins on {nick}; loses on {out}.",
            caster=names(round_.caster),
            nick=nick,
            out=out,
        )


@cache
def _first_throws(main: int, nicks: str, lang: Language) -> tuple[str, ...]:
    """List the first throws that win, and those that lose."""
    return tuple(lang.series(f"**{n}**" for n in totals) for totals in nicks_and_outs(main, nicks))


def _fixed_bet_cut(table: Table, phase: InRound, names: Names) -> str | None:
    fixed = table.options.fixed_bet
    if fixed and isinstance(phase, Betting) and fixed not in phase.limits.values():
        return top_bet(table, phase, names)
    return None


def _two_left(table: Table, phase: InRound, lang: Language) -> str | None:
    """Explain the ante of a duel that began as a bigger game, whose heading has none."""
    if table.terms.duel and isinstance(phase, Betting) and len(table.seats) > MIN_SEATS:
        return lang.say("Two play this round, so half your limit is bet for you.")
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


def _finish(table: Table, lang: Language) -> str | None:
    """Say how the game finishes, beyond the title's count of rounds."""
    target, minutes = table.terms.target, table.terms.minutes
    counters = sum(seat.stack for seat in table.seated)
    race = (
        phrase("First to {target}, with only {counters} at the table")
        if counters < (target or 0)
        else phrase("First to {target}")
    )
    parts = (
        lang.say(race, target=target, counters=counters) if target else None,
        lang.plural("{n} minute at most", "{n} minutes at most", minutes) if minutes else None,
    )
    return " · ".join(filter(None, parts)) or None
