"""A line for each seat: its stack, and what it is doing or has bet."""

from bot.drawing.table.options import TEAMS
from bot.drawing.table.side_bets import number_backed
from bot.drawing.text import Names
from bot.game.round.stakes import cap_of, limits_against, limits_to_choose
from bot.game.table.position import awaited, opponents, variant_of
from bot.game.table.state import Betting, InRound, PlayerId, Round, Seat, Table, Throwing, Voting
from bot.game.table.variants import Side
from bot.i18n.language import Language, phrase


def seat_lines(table: Table, phase: InRound, names: Names) -> list[str]:
    lang, waited, variant = names.lang, awaited(table), variant_of(table)
    totals = variant.side_totals(table)
    most, least = max(totals.values()), min(totals.values())

    def counters(side: Side, n: int) -> str:
        return f"**{lang.number(n)}**{' 👑' if totals.get(side) == most > least else ''}"

    def line(seat: Seat) -> str:
        player = seat.player
        mark = "🎲" if player == phase.round.caster else "⏳" if player in waited else "▫️"
        parts = (
            f"{mark} {names(player)} {counters(player, seat.stack)}",
            _doing(table, phase, seat, lang),
            _side_bet(phase.round, player, lang),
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
    return _bet(table, phase, player, lang) if isinstance(phase, Betting | Throwing) else None


def _bet(table: Table, phase: Betting | Throwing, player: PlayerId, lang: Language) -> str | None:
    bet = next((bet for bet in phase.round.bets if bet.player == player), None)
    is_choosing = isinstance(phase, Betting) and player in phase.undecided
    has_side_bet = _side_bet(phase.round, player, lang)
    if bet and bet.void:
        return lang.say("bet voided")
    if bet and is_choosing:
        return lang.say("minimum **{n}**", n=bet.amount)
    if bet and isinstance(phase, Throwing) and not has_side_bet:
        return lang.say("bets **{n}** on {number}", n=bet.amount, number=phase.main)
    if bet:
        return lang.say("bets **{n}**", n=bet.amount)
    if is_choosing:
        limits = limits_to_choose(table, phase)
        # Where everyone's limit is the same, the Max button has it.
        differs = player in limits and len(set(limits.values())) > 1
        return lang.say("limit {n}", n=limits[player]) if differs else None
    return lang.say("no bet") if player in phase.limits and not has_side_bet else None


def _side_bet(round_: Round, player: PlayerId, lang: Language) -> str | None:
    if not (bet := round_.side_bet_of(player)) or bet.void or bet.rail:
        return None
    return lang.say("side **{n}** on {number}", n=bet.amount, number=number_backed(round_, bet.on))
