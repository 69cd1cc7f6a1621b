"""Only a host can begin, so a lobby fetches one who has wandered off, or finds another."""

from dataclasses import replace

from bot.game import moves
from bot.game.refusals import Refused, Why
from bot.game.step import Step
from bot.game.table import rematches
from bot.game.table.position import seat_of
from bot.game.table.seating import LOBBY_SECONDS
from bot.game.table.state import MAX_SEATS, Lobby, PlayerId, Table

STILL_SECONDS = 60  # without a move, after which whoever joins has the host fetched
ANSWER_SECONDS = 120


def is_fetching(table: Table) -> bool:
    return isinstance(table.phase, Lobby) and table.phase.is_fetching


def note_move(step: Step, before: Table, player: PlayerId, move: moves.Move) -> None:
    """After a move, keep track of whether a lobby's host is there."""
    table, lobby, now = step.table, step.table.phase, step.world.now
    if not isinstance(lobby, Lobby) or isinstance(move, moves.Tick):
        return
    has_joined = len(table.people) > len(before.people)
    if player == table.host or table.host != before.host or len(table.people) == 1:
        lobby = replace(lobby, is_fetching=False, host_due=None)
    elif has_joined and now - lobby.last_move >= STILL_SECONDS and lobby.fetched != table.host:
        lobby = replace(lobby, is_fetching=True, fetched=table.host)
    step.change(phase=replace(lobby, last_move=now))


def wait_for_answer(table: Table, now: float) -> Table:
    """Start the host's time, now that their ping can be seen."""
    if not (isinstance(table.phase, Lobby) and table.phase.is_fetching):
        return table
    return replace(table, phase=replace(table.phase, host_due=now + ANSWER_SECONDS))


def let_go(step: Step) -> None:
    """Stand up a host who has not answered."""
    rematches.leave(step, step.table.host)
    step.change(phase=Lobby(last_move=step.world.now), deadline=step.world.now + LOBBY_SECONDS)


def wait_for_called(step: Step, player: PlayerId) -> None:
    """Give those who are called the lobby's whole time to come."""
    table = step.table
    if not isinstance(table.phase, Lobby) or table.heat_info:
        raise Refused(Why.ALREADY_BEGUN)
    seat_of(table, player)
    if len(table.seated) >= MAX_SEATS:
        raise Refused(Why.TABLE_FULL)
    step.change(deadline=step.world.now + LOBBY_SECONDS)
