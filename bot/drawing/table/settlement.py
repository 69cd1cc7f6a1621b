"""What a round's message says once the round is over: who won and lost what, and why."""

from collections.abc import Sequence

from discord import Embed

from bot.drawing.dice import Faces, throw_text
from bot.drawing.table.news import CAUSES, earlier_throws, round_title, seal_text, told
from bot.drawing.table.side_bets import side_results
from bot.drawing.text import GREY, Names, lines
from bot.game.events import RoundClosed, Thrown
from bot.game.judge import Outcome
from bot.game.round.throwing import gains
from bot.game.table.state import MAX_SEATS, Round, Table
from bot.i18n.language import Language, phrase
from bot.models.news import News

# Plain words first, and the old ones after.
_VERDICTS = {
    Outcome.NICK: phrase("**{caster} wins {amount}**: {total} on the first throw, a *nick*."),
    Outcome.OUT: phrase("**{caster} loses {amount}**: {total} on the first throw, an *out*."),
    Outcome.CHANCE: phrase(
        "**{caster} wins {amount}**: {chance} came again before {main}, making the *chance*."
    ),
    Outcome.MAIN: phrase(
        "**{caster} loses {amount}**: {main}, the *main*, came before another {chance}."
    ),
}


def settlement_embed(
    table: Table, closed: RoundClosed, news: Sequence[News], names: Names, faces: Faces
) -> Embed:
    round_, lang = closed.round, names.lang
    if closed.cause:
        why = lang.say(CAUSES[closed.cause], caster=names.bold(round_.caster))
        off = (
            phrase("**Called off**, and the bets go back.")
            if round_.bets
            else phrase("**Called off.**")
        )
        story = [lang.say(off), why]
    elif is_void(round_):
        story = [lang.say("**Void.** Nobody won or lost by it."), _throws(round_, lang, faces)]
    else:
        by_bot = any(isinstance(item, Thrown) and item.by_bot for item in news)
        story = [
            *(_who_won(round_, closed.outcome, names) if round_.stakes else ()),
            *side_results(round_, closed.outcome, names),
            _void_bets(round_, names),
            lang.say("The bot threw for {caster}.", caster=names(round_.caster)) if by_bot else "",
            _throws(round_, lang, faces),
        ]
    aftermath = told(news[news.index(closed) :], names, most=MAX_SEATS)
    text = lines(*filter(None, story), *aftermath)
    embed = Embed(title=round_title(table, round_, lang), description=text, colour=GREY)
    return embed.set_footer(text=seal_text(round_, lang))


def is_void(round_: Round) -> bool:
    """Return whether nothing of a settled round stands."""
    return all(bet.void for bet in round_.all_bets)


def _void_bets(round_: Round, names: Names) -> str:
    players = list(dict.fromkeys(bet.player for bet in round_.all_bets if bet.void))
    listed = [*map(names, players[:MAX_SEATS]), *(["…"] if players[MAX_SEATS:] else [])]
    return names.lang.say("**Void:** {players}", players=" · ".join(listed)) if players else ""


def _who_won(round_: Round, outcome: Outcome, names: Names) -> list[str]:
    lang, gained = names.lang, gains(round_, outcome)
    totals = [throw.total for throw in round_.throws if not throw.for_main]
    verdict = lang.say(
        _VERDICTS[outcome],
        caster=names(round_.caster),
        amount=abs(gained.pop(round_.caster)),
        main=round_.main,
        chance=totals[0],
        total=totals[-1],
    )
    words = (
        phrase("{player} loses **{n}**") if outcome.caster_won else phrase("{player} wins **{n}**")
    )
    others = (lang.say(words, player=names(p), n=abs(n)) for p, n in gained.items())
    return [verdict, " · ".join(others)]


def _throws(round_: Round, lang: Language, faces: Faces) -> str:
    throws = [throw for throw in round_.throws if not throw.for_main]
    last = lang.say(
        "Main {main} · threw {sum}", main=round_.main, sum=throw_text(throws[-1], faces)
    )
    return " · ".join(filter(None, (last, earlier_throws(throws, lang))))
