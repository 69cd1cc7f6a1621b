"""Opening a table, the host's choices, and the roll-off that begins the game."""

from dataclasses import replace

from bot.game.events import RolledOff, TableOpened
from bot.game.moves import ChooseRules
from bot.game.refusals import Refused, Why
from bot.game.round.cycle import open_round
from bot.game.step import Played, Step, World
from bot.game.table.position import require_host, variant_of
from bot.game.table.seating import join, stand_up
from bot.game.table.state import (
    MAX_SEATS,
    Clocks,
    Lobby,
    Options,
    Parting,
    PlayerId,
    Table,
    is_computer,
)
from bot.game.table.variants import VARIANTS


def open_table(
    game: int, host: PlayerId, options: Options, clocks: Clocks, computers: int, world: World
) -> Played:
    _check_stakes(options)
    _check_target(options, fewest=1 + computers)
    terms = VARIANTS[options.variant].terms(options, 1 + computers)
    step = Step(Table(game, host, options, clocks, terms, (), Lobby()), world, [TableOpened()])
    join(step, host)
    add_computers(step, host, computers)
    return step.result()


def _check_stakes(options: Options) -> None:
    if options.fixed_bet and options.max_bet:
        raise Refused(Why.BOTH_STAKES)
    if (options.chosen_stakes or 0) > options.stack:
        raise Refused(Why.STAKES_OVER_STACK, stack=options.stack)


def _check_target(options: Options, fewest: int) -> None:
    """Refuse a target that no number of newcomers could make work."""
    if options.target is None:
        return
    start = options.stack * VARIANTS[options.variant].side_size(fewest)
    if options.target <= start:
        raise Refused(Why.TARGET_TOO_LOW, target=options.target, start=start)
    if options.target > (most := options.stack * MAX_SEATS):
        raise Refused(Why.TARGET_TOO_HIGH, target=options.target, seats=MAX_SEATS, counters=most)


def obstacles(lobby: Table) -> list[Refused]:
    """Every reason why a lobby could not begin as it stands."""
    variant, seats = variant_of(lobby), lobby.seated
    too_few = variant.too_few(seats) if variant.seats_short(seats) else None
    return [obstacle for obstacle in (too_few, target_obstacle(lobby)) if obstacle]


def target_obstacle(lobby: Table) -> Refused | None:
    """Return why a lobby's seats rule out its target, if they do. `DropTarget` mends that."""
    variant, stack, target = variant_of(lobby), lobby.options.stack, lobby.options.target
    seats = variant.seats_to_begin(lobby.seated)
    if target is None:
        return None
    if target <= (start := stack * variant.side_size(seats)):
        return Refused(Why.TARGET_OUTGROWN, target=target, start=start)
    if target > stack * seats:
        return Refused(Why.TARGET_OUT_OF_REACH, target=target, seats=seats, counters=stack * seats)
    return None


def choose(step: Step, player: PlayerId, options: Options) -> None:
    require_lobby_host(step.table, player)
    _check_stakes(options)
    step.change(options=options)
    wait_for_begin(step)
    if not variant_of(step.table).has_teams:
        step.change(seats=tuple(replace(seat, team=None) for seat in step.table.seats))


def wait_for_begin(step: Step) -> None:
    """Keep a rematch from beginning by itself, on rules that are half changed."""
    if rematch := step.table.rematch:
        step.change(rematch=replace(rematch, waits=True))


def choose_rules(step: Step, player: PlayerId, chosen: ChooseRules) -> None:
    options = step.table.options
    options = replace(
        options, main=chosen.main or options.main, nicks=chosen.nicks or options.nicks
    )
    if chosen.variant:
        options = _as_chosen(replace(options, variant=chosen.variant), "variant")
    choose(step, player, options)


def choose_language(step: Step, player: PlayerId, code: str) -> None:
    choose(step, player, _as_chosen(replace(step.table.options, language=code), "language"))


def _as_chosen(options: Options, name: str) -> Options:
    """Mark an option as the host's choice, whatever the server's default becomes."""
    return replace(options, inherited=tuple(other for other in options.inherited if other != name))


def add_computers(step: Step, player: PlayerId, count: int) -> None:
    require_lobby_host(step.table, player)
    for _ in range(count):
        join(step, min(0, *(seat.player for seat in step.table.seats)) - 1)


def remove_computer(step: Step, player: PlayerId) -> None:
    require_lobby_host(step.table, player)
    newest = min(seat.player for seat in step.table.seated)
    if not is_computer(newest):
        raise Refused(Why.NO_COMPUTER)
    stand_up(step, newest, Parting.LEFT)


def begin(step: Step, player: PlayerId) -> None:
    require_lobby_host(step.table, player)
    if found := obstacles(step.table):
        raise found[0]
    start_play(step)


def start_play(step: Step) -> None:
    table, variant = step.table, variant_of(step.table)
    seats = variant.arrange(table.seated)
    kicked = tuple(replace(seat, team=None) for seat in table.seats if seat.gone)
    terms = variant.terms(table.options, len(seats))
    step.change(seats=seats + kicked, terms=terms, began=step.world.now, counts_moves=True)
    caster = _roll_off(step, [seat.player for seat in step.table.playing])
    step.change_seat(caster, last_turn=table.turn)
    open_round(step, caster)


def _roll_off(step: Step, players: list[PlayerId]) -> PlayerId:
    heats = []
    while len(players) > 1:
        heat = {player: step.world.random.randint(1, 6) for player in players}
        heats.append(heat)
        players = [player for player in players if heat[player] == max(heat.values())]
    step.tell(RolledOff(tuple(heats), players[0]))
    return players[0]


def require_lobby_host(table: Table, player: PlayerId) -> None:
    if not isinstance(table.phase, Lobby):
        raise Refused(Why.ALREADY_BEGUN)
    require_host(table, player)
