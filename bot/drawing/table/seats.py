"""A line for each seat: its stack, its distance from the leader, and what it is doing."""

from bot.drawing.table.options import TEAMS
from bot.drawing.text import Names
from bot.game.table.position import awaited, variant_of
from bot.game.table.state import Betting, InRound, PlayerId, Seat, Table, Throwing, Voting
from bot.i18n.language import Language


def seat_lines(table: Table, phase: InRound, names: Names) -> list[str]:
    lang, waited, variant = names.lang, awaited(table), variant_of(table)
    totals = variant.side_totals(table)

    def line(seat: Seat) -> str:
        mark = "🎲" if seat.player == phase.round.caster else "⏳" if seat.player in waited else "▫️"
        # In teams it is the team that leads or trails.
        alone = seat.stack and not variant.has_teams
        parts = (
            f"{mark} {names(seat.player)}",
            lang.number(seat.stack),
            _distance(seat.stack, list(totals.values()), lang) if alone else None,
            _doing(table, phase, seat, lang),
            lang.say("leaving") if seat.parting else None,
        )
        return " · ".join(filter(None, parts))

    if not variant.has_teams:
        return [line(seat) for seat in table.seated]
    lines = []
    for team, label in TEAMS.items():
        total = totals.get(team, 0)
        distance = _distance(total, list(totals.values()), lang)
        lines.append(f"**{lang.say(label)} · {lang.number(total)}** · {distance}")
        lines += [line(seat) for seat in table.seated if seat.team is team]
    return lines


def _distance(counters: int, everyones: list[int], lang: Language) -> str:
    if counters < max(everyones):
        return lang.say("{n} behind", n=max(everyones) - counters)
    return lang.say("tied") if counters == min(everyones) else lang.say("leads")


def _doing(table: Table, phase: InRound, seat: Seat, lang: Language) -> str | None:
    player, round_ = seat.player, phase.round
    if not seat.stack:
        return lang.say("no counters")
    if player == round_.caster:
        at_stake = sum(round_.stakes.values())
        return lang.say("covers **{n}**", n=at_stake) if at_stake else None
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
