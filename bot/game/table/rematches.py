"""Play again: the same people at a new table, and the evening's score."""

from collections import Counter

from bot.game.step import Played, Step, World
from bot.game.table import lobby, seating
from bot.game.table.position import variant_of
from bot.game.table.state import MAX_SEATS, Lobby, Over, PlayerId, Rematch, Table, Team


def score(table: Table) -> dict[PlayerId, int]:
    """Games won this evening, most first, with this one if it is over."""
    wins = Counter(table.rematch.score if table.rematch else {})
    wins.update(table.phase.winners if isinstance(table.phase, Over) else ())
    return dict(wins.most_common())


def still_to_come(table: Table) -> list[PlayerId]:
    """Return the players invited to this lobby who have no seat, and were not removed."""
    if not (table.rematch and isinstance(table.phase, Lobby)):
        return []
    come = {seat.player for seat in table.seats}
    return [player for player in table.rematch.invited if player not in come]


def invite(opened: Played, rematch: Rematch, world: World, at_once: bool) -> Played:
    """Make a rematch of a table that has just been opened. Only `at_once` can it begin now."""
    step = Step(opened.table, world, list(opened.events))
    step.change(rematch=rematch)
    _welcome_back(step, step.table.host, may_begin=at_once)
    return step.result()


def join(step: Step, player: PlayerId, team: Team | None) -> None:
    awaited = player in still_to_come(step.table)
    seating.join(step, player, team)
    if awaited:
        _welcome_back(step, player, may_begin=True)


def _welcome_back(step: Step, player: PlayerId, *, may_begin: bool) -> None:
    """Put a returning player on their old side, if it has room. The last one begins the game."""
    table = step.table
    if table.rematch is None or player not in table.rematch.invited:
        return
    team = table.seat(player).team or table.rematch.invited[player]
    if variant_of(table).has_teams and sum(s.team is team for s in table.seated) < MAX_SEATS // 2:
        step.change_seat(player, team=team)
    if may_begin and not (still_to_come(table) or lobby.obstacles(step.table)):
        lobby.begin(step, table.host)
