"""Telling what has happened: a line for small things, an embed for a throw or a settlement."""

from discord import Embed

from bot.drawing.text import GREEN, GREY, RED, Names, count, lines
from bot.game import events
from bot.game.clocks import MISSES_TO_STAND_UP
from bot.game.events import Cause, RoundClosed, Thrown
from bot.game.judge import Outcome
from bot.game.table import Parting, Round
from bot.game.throwing import parties
from bot.news import News

FACES = " ⚀⚁⚂⚃⚄⚅"
_THROWS_LISTED = 10

_PARTINGS = {
    Parting.LEFT: "left",
    Parting.KICKED: "was stood up by a moderator",
    Parting.ABSENT: f"missed {MISSES_TO_STAND_UP} turns and was stood up",
}
_CAUSES = {
    Cause.NO_BETS: "Nobody bet",
    Cause.PASSED: "{caster} passed the box",
    Cause.TIMED_OUT: "{caster} ran out of time",
    Cause.CASTER_GONE: "{caster} is out of the game",
    Cause.VOIDED: "A moderator voided it",
    Cause.GAME_OVER: "The game is over",
}
OUTCOMES = {
    Outcome.NICK: "nicked it",
    Outcome.CHANCE: "made the chance",
    Outcome.OUT: "threw out",
    Outcome.MAIN: "threw the main",
}


def line(item: News, names: Names) -> str | None:
    match item:
        case events.RolledOff(heats, winner):
            rolls = [", ".join(f"{names(p)} **{die}**" for p, die in h.items()) for h in heats]
            rolls = rolls if len(rolls) <= 3 else [rolls[0], "…", rolls[-1]]
            told = "\nTied, so again: ".join(rolls)
            return f"One die each: {told}\n{names.bold(winner)} has the dice box, and casts first."
        case events.BoxPassed(caster, cause):
            return f"{_CAUSES[cause].format(caster=names.bold(caster))}."
        case events.Nominated(caster, teammate, returned):
            back = " The bets went back." if returned else ""
            return f"{names.bold(caster)} nominated {names.bold(teammate)} to cast.{back}"
        case events.MainRejected(main):
            return f"The opponents rejected **{main}** as the main."
        case events.CapRaised(_, played, antes) if antes:
            least = ", ".join(f"{names(player)} **{ante:,}**" for player, ante in antes.items())
            return f"📈 After {count(played, 'round')} the stakes double. The least bets: {least}."
        case events.CapRaised():
            return "📈 The stakes double."
        case events.WillLeave(player):
            return f"{names.bold(player)} leaves after this round."
        case events.JoinedLate(player):
            return f"{names.bold(player)} joined, and plays from the next main."
        case events.StoodUp(player, stack, parting):
            return f"{names.bold(player)} {_PARTINGS[parting]}, with {count(stack, 'counter')}."
        case events.WentOut(player):
            return f"💀 {names.bold(player)} has no counters left, and is out."
        case events.Benched(player):
            return f"The host benched {names.bold(player)} for the next round of betting."
        case events.NewHost(player):
            return f"{names.bold(player)} is now the host."
        case _:
            return None


def line_in_hindsight(item: News, names: Names) -> str | None:
    """Also what the table's own embed says for itself, for when that has moved down."""
    match item:
        case events.TableOpened():
            return "A table was opened."
        case events.RoundOpened(number, caster, seal):
            # The seal stays in view, for people to hold the secret against later.
            return lines(f"Round {number}: {names.bold(caster)} has the box.", f"Seal `{seal}`")
        case events.MainProposed(caster, main):
            return f"{names.bold(caster)} called **{main}**, for the opponents to vote on."
        case events.MainSet(caster, main):
            return f"{names.bold(caster)} plays a main of **{main}**."
        case events.BetsIn():
            return "The bets are in."
        case _:
            return line(item, names)


def throw_embed(thrown: Thrown, names: Names, pictures: bool) -> Embed:
    *earlier, last = thrown.throws
    a, b = last.dice
    caster = names.bold(thrown.caster)
    if thrown.by_bot:
        caster = f"The bot, throwing the round out for {caster},"
    if last.for_main:
        meaning = "that is the main" if thrown.main else "no main yet"
    elif thrown.outcome in (Outcome.NICK, Outcome.OUT):
        meaning = f"{'a nick' if thrown.outcome.caster_won else 'out'}, on a main of {thrown.main}"
    elif thrown.outcome:
        meaning = "the chance" if thrown.outcome.caster_won else "the main"
    elif last.total == thrown.chance:
        meaning = f"now the chance. It must come again before a **{thrown.main}**"
    else:
        meaning = f"neither {thrown.chance} nor {thrown.main}"
    listed = [f"{t.dice[0]}+{t.dice[1]}=**{t.total}**" for t in earlier[-_THROWS_LISTED:]]
    if unlisted := len(earlier) - len(listed):
        listed.insert(0, f"{count(unlisted, 'other')}, then")
    text = lines(
        None if pictures else f"# {FACES[a]} {FACES[b]}",
        f"{caster} threw **{last.total}**: {meaning}.",
        f"Before it: {', '.join(listed)}" if listed else None,
    )
    title = f"Round {thrown.number} · {a} + {b} = {last.total}"
    return Embed(title=title, description=text, colour=GREY)


def closing_embed(closed: RoundClosed, names: Names) -> Embed:
    round_, outcome = closed.round, closed.outcome
    caster = names.bold(round_.caster)
    if closed.cause:
        cause = _CAUSES[closed.cause].format(caster=caster)
        text = f"{cause}. Bets go back." if round_.bets else f"{cause}."
        title, colour = f"Round {round_.number} is called off", GREY
    else:
        mark, result, colour = ("✅", "wins", GREEN) if outcome.caster_won else ("❌", "loses", RED)
        title = f"{mark} Round {round_.number}: caster {result} {sum(round_.stakes.values()):,}"
        text = lines(
            f"{caster} {OUTCOMES[outcome]}: {_because(round_, outcome)}.",
            *payments(round_, outcome, names),
        )
    embed = Embed(title=title, description=text, colour=colour)
    return embed.set_footer(text=f"Secret\xa0{round_.secret}")


def _because(round_: Round, outcome: Outcome) -> str:
    totals = [throw.total for throw in round_.throws if not throw.for_main]
    if len(totals) == 1:
        return f"{totals[0]} at once"
    return f"{totals[-1]} came before {round_.main if outcome.caster_won else totals[0]}"


def payments(round_: Round, outcome: Outcome | None, names: Names) -> list[str]:
    rows = []
    for bet in round_.bets:
        if outcome in (None, Outcome.OFF) or bet.void:
            rows.append(f"{names(bet.player)} bet {bet.amount:,}{' (void)' if bet.void else ''}")
        elif outcome:
            loser, winner = parties(round_, outcome, bet.player)
            rows.append(f"{names(loser)} pays {names(winner)} **{bet.amount:,}**")
    return rows
