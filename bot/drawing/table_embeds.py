"""The table's own embed, which teaches the game: whose move, by when, and what wins now."""

from functools import cache
from itertools import groupby

from discord import Embed

from bot.drawing.explanations import explain
from bot.drawing.text import (
    GOLD,
    Names,
    count,
    either,
    exact,
    lines,
    listing,
    percent,
    relative,
    signed,
)
from bot.drawing.wording import TEAMS, VARIANTS, table_rules
from bot.game.dice import seal_of
from bot.game.judge import nicks_and_outs
from bot.game.lobby import target_obstacle
from bot.game.odds import caster_wins, caster_wins_thrown
from bot.game.position import awaited, main_rule_of, open_mains, variant_of
from bot.game.table import (
    MAX_SEATS,
    Betting,
    Calling,
    InRound,
    PlayerId,
    Seat,
    Table,
    Throwing,
    Voting,
    is_computer,
)


def lobby_embed(table: Table, names: Names, epoch: float, pictures: bool) -> Embed:
    seats, variant = table.seated, variant_of(table)
    hints = []
    if short := variant.seats_short(seats):
        hints.append(f"Needs {count(short, 'more player')}: friends, or computers.")
    elif len(seats) == 2 and not table.options.fixed_bet and not variant.has_ante:
        hints.append("💡 With two, a leader can just stop betting. Fixed bets prevent that.")
    if obstacle := target_obstacle(table):
        hints.append(explain(obstacle, names.lang))
    if not pictures:
        hints.append("I lack **Attach Files** here, so the dice will be text.")
    text = lines(
        "One player, the caster, throws two dice. The rest bet on them losing.",
        f"Press **Join** to sit down. {whose_move(table, names, epoch)}",
        *hints,
    )
    embed = Embed(title="🎲 Hazard: a table is open", description=text, colour=GOLD)
    embed.add_field(name="Rules", value=lines(*table_rules(table)), inline=False)
    heading = f"Seated, {len(seats)} of {MAX_SEATS}"
    return embed.add_field(name=heading, value=lines(*_lobby_seats(table, names)), inline=False)


def _lobby_seats(table: Table, names: Names) -> list[str]:
    if not variant_of(table).has_teams:
        return [", ".join(names(seat.player) for seat in table.seated)]
    return [
        f"{label}: {', '.join(members) or 'nobody yet'}"
        for team, label in (*TEAMS.items(), (None, "To be dealt a side"))
        if (members := [names(s.player) for s in table.seated if s.team is team]) or team
    ]


def round_embed(table: Table, phase: InRound, names: Names, epoch: float) -> Embed:
    title = f"Round {phase.round.number}"
    if isinstance(phase, Betting | Throwing):
        title += f" · main {phase.main}"
    if isinstance(phase, Throwing):
        title += f" · chance {phase.chance}"
    about_to_throw = isinstance(phase, Betting) and awaited(table) == [phase.round.caster]
    text = lines(
        f"👉 {whose_move(table, names, epoch)}",
        odds_now(table, phase),
        "**Roll on** throws until it is settled."
        if about_to_throw and not is_computer(phase.round.caster)
        else None,
    )
    embed = Embed(title=title, description=text, colour=GOLD)
    for heading, rows in _seats(table, phase, names).items():
        embed.add_field(name=heading, value=lines(*rows) or "Nobody", inline=False)
    return embed.set_footer(text=f"{_progress(table)}\nSeal\xa0{seal_of(phase.round.secret)}")


def whose_move(table: Table, names: Names, epoch: float) -> str:
    waited, phase, due = awaited(table), table.phase, table.deadline
    if table.round is None:
        host, closes = names.bold(table.host), due + epoch
        return f"{host}, the host, presses **Begin**, or it closes {relative(closes)}."
    if isinstance(phase, Betting) and phase.window_ends and phase.round.stakes:
        due = due if waited == [phase.round.caster] else phase.window_ends
    # Seven long names would bury the sentence, and the seats mark each of them.
    who = names.bold(*waited) if len(waited) <= 3 else f"**{len(waited)} players**"
    return f"{who} to {task(table, names)}, due {relative(due + epoch)}."


def task(table: Table, names: Names) -> str:
    """What those awaited are to do."""
    match table.phase:
        case Calling():
            return "throw for a main" if main_rule_of(table).by_dice else "call a main"
        case Voting(main=main):
            return f"accept or reject a main of **{main}**"
        case Betting(round_) if awaited(table) != [round_.caster]:
            if variant_of(table).has_ante:
                return f"stay or raise against {names(round_.caster)}"
            return f"bet that {names(round_.caster)} loses"
        case _:
            return "throw"


def odds_now(table: Table, phase: InRound) -> str:
    """What wins and what loses from here, and the caster's exact chance."""
    nicks, rule = table.options.nicks, main_rule_of(table)
    if isinstance(phase, Calling):
        return _odds_of_mains(open_mains(table, phase.round), nicks, rule.by_dice)
    return _odds_of_throw(phase.main, nicks, phase.chance if isinstance(phase, Throwing) else None)


@cache
def _odds_of_throw(main: int, nicks: str, chance: int | None) -> str:
    odds = f"Caster's odds: {exact(caster_wins(main, nicks, chance))}"
    if chance:
        return lines(
            f"✅ Caster wins on **{chance}**",
            f"❌ Caster loses on **{main}**; nothing else counts",
            odds,
        )
    nick, out = nicks_and_outs(main, nicks)
    return lines(
        f"✅ Caster wins on {either(nick)}",
        f"❌ Caster loses on {either(out)}",
        f"Any other total is the *chance*: it must come again before a {main}.",
        odds,
    )


@cache
def _odds_of_mains(mains: tuple[int, ...], nicks: str, by_dice: bool) -> str:
    if by_dice:
        return lines(
            f"The first {either(mains)} is the main; nothing wins or loses until then.",
            f"Caster's odds: {exact(caster_wins_thrown(nicks, mains))}",
        )
    best_first = sorted(mains, key=lambda main: -caster_wins(main, nicks))
    groups = groupby(best_first, key=lambda main: caster_wins(main, nicks))
    odds = " · ".join(f"{either(alike)}: {percent(chance)}" for chance, alike in groups)
    return lines("Throwing the main at once wins; 2 or 3 loses. Caster's odds by main:", odds)


def _seats(table: Table, phase: InRound, names: Names) -> dict[str, list[str]]:
    waited = awaited(table)

    def row(seat: Seat) -> str:
        mark = "🎲" if seat.player == phase.round.caster else "⏳" if seat.player in waited else "▫️"
        # The settlement soon scrolls away, so its result stays beside the stack for a while.
        gain = None if phase.round.throws else table.last_gains.get(seat.player)
        stack = f"{seat.stack:,} ({signed(gain)})" if gain else f"{seat.stack:,}"
        parts = (f"{mark} {names(seat.player)}", stack, _doing(phase, seat))
        return " · ".join(filter(None, (*parts, seat.parting and "leaving")))

    if not variant_of(table).has_teams:
        return {"Stacks": [row(seat) for seat in table.seated]}
    rows, totals, stakes = {}, variant_of(table).side_totals(table), phase.round.stakes
    target = table.terms.target
    for team, label in TEAMS.items():
        members = [seat for seat in table.seated if seat.team is team]
        pool = sum(stakes.get(seat.player, 0) for seat in members)
        heading = f"{label}: {totals.get(team, 0):,}" + (f" of {target:,}" if target else "")
        rows[f"{heading} · pool {pool:,}" if pool else heading] = [row(seat) for seat in members]
    return rows


def _doing(phase: InRound, seat: Seat) -> str | None:
    player = seat.player
    if not seat.stack:
        return "out"
    if player == phase.round.caster:
        at_stake = sum(phase.round.stakes.values())
        return f"covers **{at_stake:,}**" if at_stake else "caster"
    sitting_out = phase.round.sitting_out
    if seat.sits_out_next if sitting_out is None else player in sitting_out:
        return "sitting out"
    if isinstance(phase, Voting) and phase.votes.get(player) is not None:
        return "accepts" if phase.votes[player] else "rejects"
    return _bet(phase, player) if isinstance(phase, Betting | Throwing) else None


def _bet(phase: Betting | Throwing, player: PlayerId) -> str | None:
    bet = next((bet for bet in phase.round.bets if bet.player == player), None)
    if bet and bet.void:
        return "bet voided"
    if isinstance(phase, Betting) and player in phase.undecided:
        limit = phase.limits[player]
        return f"**{bet.amount:,}** of {limit:,}" if bet else f"limit {limit:,}"
    if bet:
        return f"bets **{bet.amount:,}**"
    return "no bet" if player in phase.limits else None


def _progress(table: Table) -> str:
    terms = table.terms
    played = f"{table.played} of {terms.rounds}" if terms.rounds else f"{table.played}"
    limits = [f"first to {terms.target:,}"] if terms.target else []
    limits += [f"{count(terms.minutes, 'minute')} at most"] if terms.minutes else []
    parts = (VARIANTS[table.options.variant].label, f"{played} played", listing(limits))
    return " · ".join(filter(None, parts))
