"""The rules as one function: a table and a move in, the next table and its events out."""

from dataclasses import replace
from typing import assert_never

from bot.game import moves
from bot.game.night import heats
from bot.game.refusals import Refused, Why
from bot.game.round import betting, calling, side_betting, throwing
from bot.game.standings import taking_part
from bot.game.step import Played, Step, World
from bot.game.table import clocks, hosts, lobby, rematches, seating
from bot.game.table.position import require_host, variant_of
from bot.game.table.state import Ending, PlayerId, Table, is_computer


def play(table: Table, player: PlayerId, move: moves.Move, world: World) -> Played:
    """Make a move, or raise `Refused`."""
    if table.is_over:
        raise Refused(Why.NO_TABLE)
    step = Step(table, world)
    if table.is_seated(player) and not is_computer(player):
        _note_presence(step, player)
        taking_part.note_move(step, player, move)
    if table.heat_info:
        heats.note_move(step, table.heat_info, player, move)
    match move:
        case moves.Join(None) if table.heat_info:
            heats.say_here(step, table.heat_info, player)
        case moves.Join(team):
            rematches.join(step, player, team)
        case moves.Leave():
            rematches.leave(step, player)
        case moves.HoldRematch():
            rematches.hold(step, player)
        case moves.AddComputer(seen) | moves.RemoveComputer(seen) if _is_repeat(table, seen):
            lobby.require_lobby_host(table, player)
        case moves.AddComputer():
            lobby.add_computers(step, player, 1)
        case moves.FillSeats():
            lobby.add_computers(step, player, variant_of(table).seats_short(table.seated))
        case moves.RemoveComputer():
            lobby.remove_computer(step, player)
        case moves.ChooseRules():
            lobby.choose_rules(step, player, move)
        case moves.ChooseLanguage(code):
            lobby.choose_language(step, player, code)
        case moves.ChooseStakes(fixed_bet, max_bet):
            lobby.choose(step, player, replace(table.options, fixed_bet=fixed_bet, max_bet=max_bet))
        case moves.DropTarget():
            lobby.choose(step, player, replace(table.options, target=None))
        case moves.CallPlayers():
            hosts.wait_for_called(step, player)
        case moves.StillHere():
            lobby.require_lobby_host(table, player)
        case moves.Begin():
            lobby.begin(step, player)
        case moves.End():
            require_host(step.table, player)
            seating.stop(step, Ending.HOST)
        case moves.Bench(other):
            seating.bench(step, player, other)
        case moves.CallMain(number):
            calling.call_main(step, player, number)
        case moves.Vote(accept):
            calling.vote(step, player, accept)
        case moves.PassBox(to):
            calling.pass_box(step, player, to)
        case moves.PlaceBet():
            betting.place_bet(step, player, move)
        case moves.PlaceSideBet():
            side_betting.place_side_bet(step, player, move)
        case moves.NoSideBet():
            side_betting.answer(step, player, None)
        case moves.Roll(until_settled):
            throwing.roll(step, player, until_settled)
        case moves.Tick():
            clocks.tick(step)
        case moves.Kick(other):
            seating.kick(step, other)
        case moves.Stop(ending):
            seating.stop(step, ending)
        case _:
            assert_never(move)
    if table.heat_info:
        heats.begin_if_due(step)
    else:
        hosts.note_move(step, table, player, move)
    return step.result()


def _is_repeat(table: Table, computers_seen: int | None) -> bool:
    return computers_seen not in (None, len(table.computers))


def _note_presence(step: Step, player: PlayerId) -> None:
    if step.table.idle:
        step.change(idle=0)
    seat = step.table.seat(player)
    if seat.misses or seat.lapsed:
        step.change_seat(player, misses=0, lapsed=False)
