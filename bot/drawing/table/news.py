"""Small news, a line for each; and the few phrases that a round in play shares with its record."""

from collections.abc import Iterator, Sequence

from bot.drawing.table.options import team_score
from bot.drawing.text import Names
from bot.game import events
from bot.game.dice import seal_of
from bot.game.events import Cause
from bot.game.table.clocks import MISSES_TO_STAND_UP
from bot.game.table.state import MAX_SEATS, Calling, InRound, Parting, PlayerId, Round, Table, Throw
from bot.i18n.language import Language, phrase
from bot.models.news import News

_SEAL_DIGITS = 16  # the whole is under Check the dice

_CAUSES = {
    Cause.NO_BETS: phrase("Nobody bet."),
    Cause.PASSED: phrase("{caster} passed the dice."),
    Cause.TIMED_OUT: phrase("{caster} ran out of time."),
    Cause.CASTER_GONE: phrase("{caster} is out of the game."),
    Cause.VOIDED: phrase("A moderator voided it."),
    Cause.GAME_OVER: phrase("The game ended first."),
}


def round_title(table: Table, round_: Round, lang: Language) -> str:
    """Title a round by its count in the game, with the server's number, which commands take."""
    if table.terms.rounds:
        title = lang.say("Round {n} of {rounds}", n=round_.ordinal, rounds=table.terms.rounds)
    else:
        title = lang.say("Round {n}", n=round_.ordinal)
    return f"{title} `#{round_.number}`"


def seal_text(round_: Round, lang: Language) -> str:
    return lang.say("🔒 Dice sealed: {seal}", seal=seal_of(round_.secret)[:_SEAL_DIGITS])


def sum_of(throw: Throw) -> str:
    return f"{throw.dice[0]} + {throw.dice[1]} = {throw.total}"


def told(news: Sequence[News], names: Names, most: int) -> list[str]:
    """Return a line for each of the latest items of news that have one."""
    said = (_play(item, news, names) or _seats(item, names) for item in news)
    return list(filter(None, said))[-most:]


def still_news(news: Sequence[News], phase: InRound) -> list[News]:
    """Tell only of the last time that the dice moved on; and of a pass, only until the main."""
    kept: list[News] = []
    for item in news:
        if isinstance(item, events.BoxPassed):
            kept = [other for other in kept if not isinstance(other, events.BoxPassed)]
            if item.cause is Cause.PASSED and not isinstance(phase, Calling):
                continue
        kept.append(item)
    return kept


def aftermath(closed: events.RoundClosed, news: Sequence[News], names: Names) -> list[str]:
    """Say why a round was called off, if it was, and who has since come or gone."""
    end = news.index(closed)
    if not closed.cause:
        return told(news[end:], names, most=MAX_SEATS)
    leavers = [item for item in news[:end] if isinstance(item, events.StoodUp)]
    why = _why_stopped(closed.cause, closed.round.caster, leavers, names)
    return [*filter(None, [why]), *told([*leavers, *news[end:]], names, most=MAX_SEATS)]


def _why_stopped(cause: Cause, caster: PlayerId, news: Sequence[News], names: Names) -> str | None:
    left = any(isinstance(item, events.StoodUp) and item.player == caster for item in news)
    if cause is Cause.CASTER_GONE and left:  # which has a line of its own
        return None
    return names.lang.say(_CAUSES[cause], caster=names.bold(caster))


def _play(item: News, news: Sequence[News], names: Names) -> str | None:
    lang = names.lang
    match item:
        case events.BoxPassed(caster, cause):
            return _why_stopped(cause, caster, news, names)
        case events.Nominated(caster, teammate, returned):
            words = (
                phrase("{caster} handed the dice to {teammate}, so the bets went back.")
                if returned
                else phrase("{caster} handed the dice to {teammate}.")
            )
            return lang.say(words, caster=names.bold(caster), teammate=names.bold(teammate))
        case events.MainRejected(main):
            return lang.say("The opponents rejected **{main}** as the main.", main=main)
        case events.MainUpheld(main):
            return lang.say("**{main}** stands: it takes a majority to reject a main.", main=main)
        case events.CapRaised(_, antes, in_full) if antes and max(antes.values()) < in_full:
            return lang.say(
                "📈 The bet rises to {full}, but these stacks can cover only **{ante}**.",
                full=in_full,
                ante=max(antes.values()),
            )
        case events.CapRaised(played, antes) if antes:
            return lang.plural(
                "📈 The stakes double after {n} round, so now up to **{ante}** is bet for you.",
                "📈 The stakes double after {n} rounds, so now up to **{ante}** is bet for you.",
                played,
                ante=max(antes.values()),
            )
    return None


def _seats(item: News, names: Names) -> str | None:
    lang = names.lang
    match item:
        case events.JoinedLate(player):
            words = phrase("{player} joined, and plays from the next main.")
        case events.WillLeave(player):
            words = phrase("{player} leaves after this round.")
        case events.WentOut(player):
            words = phrase("💀 {player} has no counters left, and is out.")
        case events.Benched(player):
            words = phrase("The host benched {player} for the next round of betting.")
        case events.NewHost(player):
            words = phrase("{player} is now the host.")
        case events.StoodUp():
            return " ".join(_departure(item, names))
        case _:
            return None
    return lang.say(words, player=names.bold(player))


def _departure(item: events.StoodUp, names: Names) -> Iterator[str]:
    lang, player = names.lang, names.bold(item.player)
    if item.parting is Parting.KICKED:
        yield lang.say("A moderator removed {player} from the game.", player=player)
    elif item.parting is Parting.ABSENT:
        yield lang.plural(
            "{player} missed {n} turn, and lost their seat.",
            "{player} missed {n} turns, and lost their seat.",
            MISSES_TO_STAND_UP,
            player=player,
        )
    else:
        yield lang.plural(
            "{player} left, with {n} counter.",
            "{player} left, with {n} counters.",
            item.stack,
            player=player,
        )
    if item.teams:
        yield lang.say("Without that stack, it is {score}.", score=team_score(item.teams, lang))
    if item.remaining is not None:
        yield lang.say("The table now holds only **{n}**, short of the target.", n=item.remaining)
