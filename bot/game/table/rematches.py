"""Play again: the same people at a new table, and the evening's score."""

from collections import Counter
from dataclasses import replace

from bot.game.step import Played, Step, World
from bot.game.table import lobby, seating
from bot.game.table.position import variant_of
from bot.game.table.state import MAX_SEATS, Ending, Lobby, Over, PlayerId, Rematch, Table, Team


def score(table: Table) -> dict[PlayerId, int]:
    """Games won this evening, most first, with this one if it is over."""
    wins = Counter(table.rematch.score if table.rematch else {})
    wins.update(table.phase.winners if isinstance(table.phase, Over) else ())
    return dict(wins.most_common())


def rescored(table: Table, was: Table, now: Table) -> Table | None:
    """Return a table with its score mended, after a void changed the one before from `was`.

    Return None if it took no score from that one, being no rematch, or on another evening.
    """
    if table.rematch is None or table.rematch.score != score(was):
        return None
    return replace(table, rematch=replace(table.rematch, score=score(now)))


def still_to_come(table: Table) -> list[PlayerId]:
    """Return the players invited to this lobby who have no seat, and were not removed."""
    if not (table.rematch and isinstance(table.phase, Lobby)):
        return []
    come = {seat.player for seat in table.seats}
    return [player for player in table.rematch.invited if player not in come]


def following(last: Table) -> Rematch:
    """Return what the next table remembers of one that is over."""
    invited = {seat.player: seat.team for seat in last.people}
    never_began = isinstance(last.phase, Over) and last.phase.ending is Ending.NEVER_BEGAN
    if not (last.rematch and never_began):
        return Rematch(last.game, invited, score(last))
    came = {seat.player for seat in last.seats}
    awaited = {player: team for player, team in last.rematch.invited.items() if player not in came}
    return Rematch(last.rematch.of, invited | awaited, score(last))


def invite(opened: Played, last: Table, rematch: Rematch, world: World) -> Played:
    """Make a table that has just been opened into a rematch of the last."""
    step = Step(opened.table, world, list(opened.events))
    step.change(rematch=rematch)
    if variant_of(step.table).has_teams:
        for seat in last.computers:
            step.change_seat(seat.player, team=seat.team)
    _give_old_side(step, step.table.host)
    if step.table.host in rematch.invited:
        _begin_if_all_back(step)
    return step.result()


def join(step: Step, player: PlayerId, team: Team | None) -> None:
    before = step.table
    seating.join(step, player, team)
    if team and before.rematch and team is not before.rematch.invited.get(player):
        for seat in before.computers:  # the old teams are broken up, so they go where needed
            step.change_seat(seat.player, team=None)
    if player in still_to_come(before):
        _give_old_side(step, player)
        _begin_if_all_back(step)


def hold(step: Step, player: PlayerId) -> None:
    lobby.wait_for_begin(step)
    if not step.table.is_seated(player):
        join(step, player, None)


def leave(step: Step, player: PlayerId) -> None:
    """Give up a seat. In a rematch's lobby, seated or not, that declines the invitation."""
    table = step.table
    declines = player in still_to_come(table)
    if table.rematch and isinstance(table.phase, Lobby):
        invited = {other: team for other, team in table.rematch.invited.items() if other != player}
        step.change(rematch=replace(table.rematch, invited=invited))
    if declines:
        _begin_if_all_back(step)
    else:
        seating.leave(step, player)


def _give_old_side(step: Step, player: PlayerId) -> None:
    """Put a returning player on their old side, if it has room and they have chosen no other."""
    table = step.table
    if table.rematch and variant_of(table).has_teams and not table.seat(player).team:
        team = table.rematch.invited.get(player)
        if sum(seat.team is team for seat in table.seated) < MAX_SEATS // 2:
            step.change_seat(player, team=team)


def _begin_if_all_back(step: Step) -> None:
    table = step.table
    if table.rematch and not (
        table.rematch.waits or still_to_come(table) or lobby.obstacles(table)
    ):
        lobby.begin(step, table.host)
