"""A line for each seat: its stack, and what it is doing or hoping for."""

from bot.drawing.table.options import TEAMS
from bot.drawing.text import Names
from bot.game.judge import Outcome
from bot.game.round.stakes import cap_of, limits_against
from bot.game.round.throwing import all_gains, who_played
from bot.game.table.position import awaited, opponents, variant_of
from bot.game.table.state import Betting, InRound, PlayerId, Seat, Table, Throwing, Voting
from bot.game.table.variants import Side
from bot.i18n.language import Language, phrase


def seat_lines(table: Table, phase: InRound, names: Names) -> list[str]:
    lang, waited, variant = names.lang, awaited(table), variant_of(table)
    totals = variant.side_totals(table)
    most, least = max(totals.values()), min(totals.values())
    hopes = _hopes(phase, lang) if isinstance(phase, Throwing) else {}

    def counters(side: Side, n: int) -> str:
        return f"**{lang.number(n)}**{' 👑' if totals.get(side) == most > least else ''}"

    def line(seat: Seat) -> str:
        player = seat.player
        mark = "🎲" if player == phase.round.caster else "⏳" if player in waited else "▫️"
        parts = (
            f"{mark} {names(player)} {counters(player, seat.stack)}",
            hopes.get(player) or _doing(table, phase, seat, lang),
            lang.say("leaving") if seat.parting else None,
        )
        return " · ".join(filter(None, parts))

    if not variant.has_teams:
        return [line(seat) for seat in table.seated]
    lines = []
    for team, label in TEAMS.items():
        lines.append(f"**{lang.say(label)}** {counters(team, totals.get(team, 0))}")
        lines += [line(seat) for seat in table.seated if seat.team is team]
    return lines


def top_bet(table: Table, phase: InRound, names: Names) -> str | None:
    """Give this round's highest limit, and why if the stacks hold it below the table's."""
    round_ = phase.round
    limits = (
        phase.limits
        if isinstance(phase, Betting | Throwing)
        else limits_against(table, round_.caster, opponents(table, round_))
    )
    if not (most := max(limits.values(), default=0)):
        return None
    if most == cap_of(table):
        words = phrase("The top bet is **{n}**.")
    elif any(table.seat(player).stack > most for player in limits):
        words = phrase("The top bet is **{n}**, as {caster} can cover no more.")
    else:
        words = phrase("The top bet is **{n}**, as no bettor has more.")
    return names.lang.say(words, n=most, caster=names(round_.caster))


def _hopes(phase: Throwing, lang: Language) -> dict[PlayerId, str]:
    """Say which number each player with a stake wants, and what they would gain by it in all."""
    round_, hopes = phase.round, {}
    on_chance = all_gains(round_, Outcome.CHANCE, with_rail=False)
    on_main = all_gains(round_, Outcome.MAIN, with_rail=False)
    for player in who_played(round_):
        best, number, worst = max(
            (on_chance[player], phase.chance, on_main[player]),
            (on_main[player], phase.main, on_chance[player]),
        )
        if best == worst:
            words = phrase("{best} either way")
        elif best == -worst:
            words = phrase("{best} on **{number}**")
        else:  # a side bet has made it uneven
            words = phrase("{best} on **{number}**, else {worst}")
        hopes[player] = lang.say(
            words, best=lang.signed(best), number=number, worst=lang.signed(worst)
        )
    return hopes


def _doing(table: Table, phase: InRound, seat: Seat, lang: Language) -> str | None:
    player, round_ = seat.player, phase.round
    if not seat.stack:
        return lang.say("no counters")
    if player == round_.caster:
        return None
    if player in (table.sitting_out_next if round_.sitting_out is None else round_.sitting_out):
        return lang.say("sitting out")
    if isinstance(phase, Voting) and phase.votes.get(player) is not None:
        return lang.say("accepts") if phase.votes[player] else lang.say("rejects")
    return _bet(phase, player, lang) if isinstance(phase, Betting | Throwing) else None


def _bet(phase: Betting | Throwing, player: PlayerId, lang: Language) -> str | None:
    bet = next((bet for bet in phase.round.bets if bet.player == player), None)
    if bet:
        return lang.say("bet voided") if bet.void else lang.say("bets **{n}**", n=bet.amount)
    if isinstance(phase, Betting) and player in phase.undecided:
        # Where everyone's limit is the same, the Max button has it.
        alike = len(set(phase.limits.values())) == 1
        return None if alike else lang.say("limit {n}", n=phase.limits[player])
    return lang.say("no bet") if player in phase.limits else None
