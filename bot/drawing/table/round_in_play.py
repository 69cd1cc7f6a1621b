"""A round in play: what to do, what wins now, the throws so far, and the seats."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from discord import Embed

from bot.drawing.dice import Faces, throw_text, throws_text
from bot.drawing.night.heat import when_it_begins
from bot.drawing.table.last_orders import bell
from bot.drawing.table.news import round_title, seal_text, told
from bot.drawing.table.seats import seat_lines, top_bet
from bot.drawing.table.side_bets import invitation, rail_stakes
from bot.drawing.table.tips import tip_line
from bot.drawing.text import GOLD, Names, lines, relative
from bot.game.judge import MAINS, nicks_and_outs
from bot.game.odds import caster_wins
from bot.game.round.stakes import ante_of
from bot.game.table.position import awaited, main_rule_of
from bot.game.table.state import (
    MIN_SEATS,
    Betting,
    Calling,
    InRound,
    PlayerId,
    Table,
    Throwing,
    is_computer,
)
from bot.i18n.language import Language, phrase
from bot.models.news import News
from bot.models.tips import Tip

_NEWS_LINES = 3
_NAMED = 3  # more long names would bury the sentence, and the seats mark each of them

# Each move that several people make at once: as the table asks them, and as it is told of them.
_VOTE = phrase("**Accept this main?**"), phrase("{who} to accept or reject this main")
_RAISE = phrase("**Raise your bet against {caster}?**"), phrase("{who} to stay or raise")
_BET = phrase("**Bet against {caster}?**"), phrase("{who} to bet that {caster} loses")


def round_embed(
    table: Table,
    phase: InRound,
    news: Sequence[News],
    names: Names,
    epoch: float,
    faces: Faces,
    tips: Iterable[Tip] = (),
) -> Embed:
    lang, move = names.lang, f"👉 {whose_move(table, names, epoch, asking=True)}"
    dice = _dice(table, phase, names, faces)
    text = lines(
        *told(news, names, _NEWS_LINES),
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


def whose_move(table: Table, names: Names, epoch: float, *, asking: bool = False) -> str:
    """The table is `asking` those whom its seats mark. Anywhere else, they have to be named."""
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
    only_computers = all(map(is_computer, waited))
    if isinstance(phase, Calling):
        by_dice = main_rule_of(table).by_dice
        words = phrase("{who} to throw for a main") if by_dice else phrase("{who} to call a main")
    elif isinstance(phase, Throwing) or waited == [caster]:
        words = phrase("{who} to throw")
    else:
        asked, told_of = _VOTE
        if isinstance(phase, Betting):
            asked, told_of = _RAISE if ante_of(table, max(phase.limits.values())) else _BET
            due = phase.window_ends if phase.window_ends and phase.round.stakes else due
        words = asked if asking and not only_computers else told_of
    move = lang.say(words, who=_who(waited, names), caster=names(caster))
    # A computer will not run its clock down, so a countdown would only be noise.
    return move if only_computers else f"{move} · ⏱ {relative(due + epoch)}"


def _who(players: Sequence[PlayerId], names: Names) -> str:
    if len(players) <= _NAMED:
        return names.bold(*players)
    return names.lang.plural("**{n} player**", "**{n} players**", len(players))


def _dice(table: Table, phase: InRound, names: Names, faces: Faces) -> Iterator[str]:
    """Say what wins now, and what has been thrown."""
    lang, round_, nicks = names.lang, phase.round, table.options.nicks
    if isinstance(phase, Calling):
        yield from [throws_text(round_.throws, faces)] if round_.throws else ()
    elif isinstance(phase, Throwing):
        yield lang.say(
            "**{caster} needs {chance} before {main}** · {odds}",
            caster=names(round_.caster),
            chance=phase.chance,
            main=phase.main,
            odds=lang.percent(caster_wins(phase.main, nicks, phase.chance), tenths=False),
        )
        yield throws_text([throw for throw in round_.throws if not throw.for_main], faces)
    else:
        nick, out = first_throws(phase.main, nicks, lang)
        was_thrown = round_.throws and round_.throws[-1].total == phase.main
        yield lang.say(
            "Main {main}. First throw: {caster} wins on {nick}, loses on {out}.",
            main=throw_text(round_.throws[-1], faces) if was_thrown else f"**{phase.main}**",
            caster=names(round_.caster),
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
