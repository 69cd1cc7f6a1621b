"""The controls under a table: one tap for each move, and only those that someone can use now."""

from discord import SelectOption

from bot.drawing import ids
from bot.drawing.controls import ROW, Control, Style, button, menu
from bot.drawing.table.bet_buttons import bet_rows, side_bet_rows
from bot.drawing.table.options import MAIN_RULES, NICKS, VARIANTS, Wording
from bot.drawing.text import Names
from bot.game.refusals import Why
from bot.game.round.stakes import limits_to_choose
from bot.game.table.lobby import obstacles, target_obstacle
from bot.game.table.position import (
    awaited,
    bar_to_joining,
    main_rule_of,
    may_pass,
    open_mains,
    teammates,
    variant_of,
)
from bot.game.table.rematches import still_to_come
from bot.game.table.seating import why_not_bench
from bot.game.table.state import (
    MAX_SEATS,
    NOBODY,
    Betting,
    Calling,
    InRound,
    PlayerId,
    Table,
    Team,
    Throwing,
    Voting,
    is_computer,
)
from bot.i18n.catalogues import CODES
from bot.i18n.language import Language, phrase
from bot.i18n.locales import own_name

Rows = list[list[Control]]

MOST_ROWS = 3  # in a round, so that the result above it stays on a phone's screen

_JOIN_TEAM = {Team.RED: phrase("Join red"), Team.BLUE: phrase("Join blue")}


def lobby_rows(table: Table, lang: Language) -> Rows:
    turn, options, variant, say = (
        (table.game, table.turn),
        table.options,
        variant_of(table),
        lang.say,
    )
    has_room = len(table.seated) < MAX_SEATS
    in_the_way = {obstacle.why for obstacle in obstacles(table)}
    awaits_players = bool(still_to_come(table))

    def blue_if(is_next: bool) -> Style:
        """Colour marks the next step, and only whoever is seated is sure to be looking."""
        return Style.primary if is_next else Style.secondary

    # Begin comes last and the rest never move, so that no tap lands on another button.
    seating = [button(say("Join"), ids.Join(table.game), blue_if(awaits_players), has_room)]
    if variant.has_teams:
        seating += [
            button(say(label), ids.Join(table.game, team)) for team, label in _JOIN_TEAM.items()
        ]
    seating.append(button(say("Leave"), ids.Leave(*turn)))
    if not in_the_way:
        seating.append(button(say("Begin"), ids.Begin(*turn), Style.success))
    seen = len(table.computers)
    style = blue_if(Why.TOO_FEW in in_the_way and not awaits_players)
    extras = [button(say("Add computer"), ids.Computers(*turn, "add", seen), style, has_room)]
    if variant.has_teams and variant.seats_short(table.seated):
        style = blue_if(not awaits_players)
        extras.append(button(say("Fill with computers"), ids.Computers(*turn, "fill"), style))
    if seen:
        extras.append(button(say("Remove computer"), ids.Computers(*turn, "remove", seen)))
    if target_obstacle(table):
        extras.append(button(say("Drop target"), ids.DropTarget(*turn), Style.primary))
    return [
        seating,
        extras,
        [menu(say("Variant"), _choices(VARIANTS, options.variant, lang), ids.Variant(*turn))],
        [
            button(say("How to play"), ids.Rules()),
            button(say("More rules"), ids.MoreRules(table.game)),
        ],
    ]


def rule_rows(table: Table, lang: Language) -> Rows:
    """Return the menus behind a lobby's More rules."""
    game, options, say = table.game, table.options, lang.say
    mains, nicks = _choices(MAIN_RULES, options.main, lang), _choices(NICKS, options.nicks, lang)
    languages = (
        SelectOption(label=f"🌐 {own_name(code)}", value=code, default=code == options.language)
        for code in CODES
    )
    return [
        [menu(say("How the main is set"), mains, ids.Rule(game, "main"))],
        [menu(say("Nicks"), nicks, ids.Rule(game, "nicks"))],
        [menu(say("Stakes"), _stakes(table, lang), ids.Rule(game, "stakes"))],
        [menu(say("🌐 Language"), languages, ids.ChooseLanguage(game))],
    ]


def rematch_rows(table: Table, lang: Language) -> Rows:
    game, say = table.game, lang.say
    row = [button(say("Play again"), ids.PlayAgain(game), Style.success)]
    if table.options.variant == "classic":
        row.append(button(say("Again with side bets"), ids.PlayAgain(game, "side-bets")))
    return [[*row, button(say("Change the rules"), ids.PlayAgain(game, "wait"))]]


def gathering_rows(table: Table, lang: Language) -> Rows:
    here = button(lang.say("Here"), ids.Join(table.game), Style.success)
    return [[here, button(lang.say("How to play"), ids.Rules())]]


def round_rows(table: Table, phase: InRound, names: Names) -> Rows:
    """Return a round's controls. New rows go on top, so that the rest keep under the thumb."""
    turn, caster, say = (table.game, table.turn), phase.round.caster, names.lang.say
    move: list[Control] = []
    if isinstance(phase, Voting):
        if not all(map(is_computer, awaited(table))):
            accept = button(
                say("Accept {main}", main=phase.main), ids.Vote(*turn, "accept"), Style.primary
            )
            move = [accept, button(say("Reject"), ids.Vote(*turn, "reject"), Style.primary)]
    elif not is_computer(caster) and (isinstance(phase, Throwing) or awaited(table) == [caster]):
        move = _caster_row(table, phase, names.lang)
    *above, others = _move_rows(table, phase, move, names.lang)
    if table.no_shows:
        others.append(button(say("Here"), ids.Join(table.game), Style.success))
    others.append(button(say("More…"), ids.More(table.game)))
    can_pass = may_pass(table) and not is_computer(caster)
    if len(others) + can_pass < ROW and not bar_to_joining(table, NOBODY):  # under More… as well
        others.append(button(say("Join late"), ids.Join(table.game)))
    if can_pass:  # last, as Roll can come at the row's start
        others.append(button(say("Pass"), ids.Pass(*turn)))
    rows = [row for row in (*above, others) if row]
    if len(rows) < MOST_ROWS:  # otherwise it is under More…
        return [*_nomination(table, caster, names), *rows]
    return rows


def _move_rows(table: Table, phase: InRound, move: list[Control], lang: Language) -> Rows:
    """Place the moves, so that none stands where another did, to catch a late tap."""
    has_side_bets = variant_of(table).has_side_bets
    odds = button(lang.say("Odds"), ids.Odds())  # holds the row that the amounts have in betting
    if isinstance(phase, Voting) and move:
        return [move, [odds], []]
    if isinstance(phase, Throwing) and has_side_bets:
        backs, no_bet = side_bet_rows(table, phase, lang)
        if limits_to_choose(table, phase):
            return [[*backs, *no_bet], [odds], move]
        return [backs, move, no_bet]
    amounts, others = bet_rows(table, phase, lang) if isinstance(phase, Betting) else ([], [])
    if amounts and move and has_side_bets:  # which leaves the top row for them
        return [amounts, [*move, others[-1]]]  # with no room for Same again
    return [move, amounts, others]


def more_rows(table: Table, player: PlayerId, names: Names) -> Rows:
    """Return the controls behind More…, where no stray thumb makes a move that is final."""
    say = names.lang.say
    row = [button(say("How to play"), ids.Rules()), button(say("Odds"), ids.Odds())]
    if table.round:
        row.append(button(say("Check the dice"), ids.CheckDice(table.round.number)))
    rows = [row, *_nomination(table, player, names)]
    if table.is_seated(player):
        row.append(button(say("Leave"), ids.Leave(table.game), Style.danger))
    elif bar_to_joining(table, player) is None:
        row.append(button(say("Join"), ids.Join(table.game), Style.primary))
    if player == table.host and not table.heat_info:
        row.append(button(say("End game"), ids.AskToEnd(table.game), Style.danger))
        if fresh := [s.player for s in table.seated if not why_not_bench(table, s.player)]:
            rows.append(
                [
                    menu(
                        say("Bench someone for a round"),
                        _players(fresh, names),
                        ids.Bench(table.game),
                    )
                ]
            )
    return rows


def _nomination(table: Table, player: PlayerId, names: Names) -> Rows:
    round_ = table.round
    if not round_ or round_.caster != player or round_.nominated or is_computer(player):
        return []
    if not (may_pass(table) and (team := teammates(table, player))):
        return []
    label, id_ = (
        names.lang.say("Hand the dice to a teammate"),
        ids.Pass(table.game, table.turn, "to"),
    )
    return [[menu(label, _players(team, names), id_)]]


def _caster_row(table: Table, phase: InRound, lang: Language) -> list[Control]:
    turn = table.game, table.turn
    if isinstance(phase, Calling) and not main_rule_of(table).by_dice:
        mains = open_mains(table, phase.round)
        return [button(str(main), ids.CallMain(*turn, main), Style.primary) for main in mains]
    # They keep their places during side bets, or a second tap would land on one.
    enabled = not (isinstance(phase, Throwing) and phase.window_open)
    roll = button(lang.say("Roll"), ids.Roll(*turn), Style.success, enabled)
    if isinstance(phase, Betting) and variant_of(table).has_side_bets:  # they follow one throw
        return [roll]
    return [roll, button(lang.say("Roll on"), ids.RollOn(*turn), Style.success, enabled)]


def _players(players: list[PlayerId], names: Names) -> list[SelectOption]:
    return [SelectOption(label=names.plain(player), value=str(player)) for player in players]


def _choices(wordings: dict[str, Wording], chosen: str, lang: Language) -> list[SelectOption]:
    return [
        SelectOption(
            label=lang.say(label), description=lang.say(rule), value=name, default=name == chosen
        )
        for name, (label, rule) in wordings.items()
    ]


def _stakes(table: Table, lang: Language) -> list[SelectOption]:
    options = table.options
    chosen = options.fixed_bet or 0, options.max_bet or 0
    fixed = [(max(1, options.stack // share), 0) for share in (50, 20, 10, 5)]
    choices = []
    for fixed_bet, max_bet in sorted({(0, 0), (0, options.stack), *fixed, chosen}):
        if fixed_bet:
            label = lang.say("Fixed bets of {n}", n=fixed_bet)
        else:
            label = (
                lang.say("Flexible bets, up to {n}", n=max_bet)
                if max_bet
                else lang.say("Flexible bets")
            )
        value, default = f"{fixed_bet}/{max_bet}", (fixed_bet, max_bet) == chosen
        choices.append(SelectOption(label=label, value=value, default=default))
    return choices
