"""The controls under a table: one tap for each move."""

from discord import SelectOption

from bot.drawing import ids
from bot.drawing.controls import Control, Style, button, menu
from bot.drawing.text import Names
from bot.drawing.wording import MAIN_RULES, VARIANTS, Wording
from bot.game.lobby import target_obstacle
from bot.game.position import awaited, main_rule_of, may_pass, open_mains, teammates, variant_of
from bot.game.stakes import ante_of
from bot.game.table import (
    MAX_SEATS,
    Betting,
    Calling,
    InRound,
    PlayerId,
    Table,
    Team,
    Voting,
    is_computer,
)

Rows = list[list[Control]]

_ROUND_NUMBERS = sorted(digit * 10**power for digit in (1, 2, 5) for power in range(7))


def lobby_rows(table: Table) -> Rows:
    turn, options, variant = (table.game, table.turn), table.options, variant_of(table)
    seating = [button("Begin", ids.Begin(*turn), Style.success), _join(table)]
    if variant.has_teams:
        seating += [button(f"Join {team}", ids.Join(table.game, team)) for team in Team]
    seating.append(button("Leave", ids.Leave(*turn)))
    extras = [button("Add computer", ids.Computers(*turn, "add"))]
    if variant.has_teams and variant.seats_short(table.seated):
        extras.append(button("Fill with computers", ids.Computers(*turn, "fill")))
    if any(is_computer(seat.player) for seat in table.seated):
        extras.append(button("Remove computer", ids.Computers(*turn, "remove")))
    if target_obstacle(table):
        extras.append(button("Drop target", ids.DropTarget(*turn)))
    return [
        seating,
        [*extras, button("How to play", ids.Rules())],
        [menu("Variant", _choices(VARIANTS, options.variant), ids.Variant(*turn))],
        [menu("How the main is set", _choices(MAIN_RULES, options.main), ids.MainRule(*turn))],
        [menu("Stakes", _stakes(table), ids.Stakes(*turn))],
    ]


def round_rows(table: Table, phase: InRound, names: Names) -> Rows:
    turn, caster = (table.game, table.turn), phase.round.caster
    rows: Rows = []
    others = []
    if isinstance(phase, Voting):
        accept = button(f"Accept {phase.main}", ids.Vote(*turn, "accept"), Style.success)
        rows.append([accept, button("Reject", ids.Vote(*turn, "reject"), Style.danger)])
    elif not is_computer(caster) and awaited(table) == [caster]:
        rows.append(_caster_row(table, phase))
    if isinstance(phase, Betting):
        rows += _bet_rows(table, phase)
    if may_pass(table) and not is_computer(caster):
        others.append(button("Pass", ids.Pass(*turn)))
        if not phase.round.nominated and (team := teammates(table, caster)):
            rows.append([menu("Nominate a teammate", _players(team, names), ids.Pass(*turn, "to"))])
    if variant_of(table).late_joining and len(table.seated) < MAX_SEATS:
        others.append(_join(table, Style.secondary))
    return [*rows, [*others, button("More…", ids.More(table.game))]]


def more_rows(table: Table, player: PlayerId, names: Names) -> Rows:
    """Moves that cannot be undone are kept off the table itself, away from a stray thumb."""
    row = [button("How to play", ids.Rules()), button("Odds", ids.Odds())]
    if table.is_seated(player):
        row.append(button("Leave", ids.Leave(table.game), Style.danger))
    if player != table.host:
        return [row]
    row.append(button("End game", ids.End(table.game), Style.danger))
    fresh = [s.player for s in table.seated if s.player != player and not s.was_benched]
    if not fresh:
        return [row]
    return [row, [menu("Bench someone for a round", _players(fresh, names), ids.Bench(table.game))]]


def _join(table: Table, style: Style = Style.primary) -> Control:
    return button("Join", ids.Join(table.game), style)


def _caster_row(table: Table, phase: InRound) -> list[Control]:
    turn, rule = (table.game, table.turn), main_rule_of(table)
    if isinstance(phase, Calling) and not rule.by_dice:
        mains = open_mains(table, phase.round)
        return [button(str(main), ids.CallMain(*turn, main), Style.primary) for main in mains]
    return [
        button("Roll", ids.Roll(*turn), Style.success),
        button("Roll on", ids.RollOn(*turn), Style.success),
    ]


def _bet_rows(table: Table, betting: Betting) -> Rows:
    turn = table.game, table.turn
    limit = max((n for player, n in betting.limits.items() if not is_computer(player)), default=0)
    if table.options.fixed_bet or not limit:
        return []
    style = Style.secondary if awaited(table) == [betting.round.caster] else Style.primary
    if ante := ante_of(table, limit):
        ready = [amount for amount in [(ante + limit) // 2] if amount > ante]
        decline = button("Stay", ids.Bet(*turn, "ante"), style)
    else:
        ready = [amount for amount in _ROUND_NUMBERS if amount < limit][-3:]
        decline = button("Skip", ids.Bet(*turn, 0))
    amounts = [button(f"{amount:,}", ids.Bet(*turn, amount), style) for amount in ready]
    others = [decline, button("Other…", ids.OpenBetForm(*turn))]
    if any(seat.last_bet for seat in table.people):
        others.insert(0, button("Same again", ids.Bet(*turn, "same")))
    return [[*amounts, button("Max", ids.Bet(*turn, "max"), style)], others]


def _players(players: list[PlayerId], names: Names) -> list[SelectOption]:
    return [SelectOption(label=names.plain(player), value=str(player)) for player in players]


def _choices(wordings: dict[str, Wording], chosen: str) -> list[SelectOption]:
    return [
        SelectOption(label=text.label, description=text.rule, value=name, default=name == chosen)
        for name, text in wordings.items()
    ]


def _stakes(table: Table) -> list[SelectOption]:
    options = table.options
    chosen = options.fixed_bet or 0, options.max_bet or 0
    fixed = [(max(1, options.stack // share), 0) for share in (50, 20, 10, 5)]
    choices = []
    for fixed_bet, max_bet in sorted({(0, 0), (0, options.stack), *fixed, chosen}):
        label = f"Flexible bets, up to {max_bet:,}" if max_bet else "Flexible bets"
        choices.append(
            SelectOption(
                label=f"Fixed bets of {fixed_bet:,}" if fixed_bet else label,
                value=f"{fixed_bet}/{max_bet}",
                default=(fixed_bet, max_bet) == chosen,
            )
        )
    return choices
