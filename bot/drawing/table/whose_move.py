"""Whose move it is, and by when: the line that a table points to, and that a refusal repeats.

Everyone reads the same line, so it names whom it asks. A bare countdown is their deadline,
and any other says what it counts to.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.drawing.night.heat import when_it_begins
from bot.drawing.text import Names, relative
from bot.game.refusals import Why
from bot.game.round.side_window import window_ends
from bot.game.round.stakes import ante_of, limits_to_choose
from bot.game.table.lobby import obstacles
from bot.game.table.position import awaited, main_rule_of
from bot.game.table.rematches import still_to_come
from bot.game.table.state import (
    MAX_SEATS,
    Betting,
    Calling,
    PlayerId,
    Table,
    Throwing,
    Voting,
    is_computer,
)
from bot.i18n.language import phrase

_NAMED = 3  # more long names would bury the sentence, and the seats mark each of them

_CLOSES = phrase("closes {when}")


def whose_move(table: Table, names: Names, epoch: float) -> str:
    lang, phase, waited = names.lang, table.phase, awaited(table)
    if table.round is None:
        return (
            when_it_begins(table, lang, epoch) if table.heat_info else _lobby(table, names, epoch)
        )
    caster, clock, due = table.round.caster, None, table.deadline
    if isinstance(phase, Throwing) and phase.window_open:
        return _side_bets(table, phase, names, epoch)
    if isinstance(phase, Calling) and main_rule_of(table).by_dice:
        words = phrase("{who} throws for the *main* number")
    elif isinstance(phase, Calling):
        words = phrase("{who} picks the *main* number")
    elif waited == [caster]:
        words = phrase("{who}'s throw")
    elif isinstance(phase, Betting):
        words, clock = _bets(table, phase, waited)
        due = phase.window_ends or due
    else:
        words = phrase("{who}: accept {main}?")
    asked = [player for player in waited if not is_computer(player)]
    main = phase.main if isinstance(phase, Voting) else None
    move = lang.say(words, who=_who(asked or waited, names), caster=names(caster), main=main)
    if not asked:  # a computer will not run its clock down, so a countdown would only be noise
        return move
    when = relative(due + epoch)
    return f"{move} · ⏱ {lang.say(clock, when=when) if clock else when}"


def _lobby(table: Table, names: Names, epoch: float) -> str:
    """Name only the buttons that are there."""
    in_the_way, to_come = [obstacle.why for obstacle in obstacles(table)], still_to_come(table)
    has_room = len(table.seated) < MAX_SEATS
    if has_room and to_come and table.rematch and not table.rematch.waits:
        words = phrase("It begins by itself with {players} back. Closes {when}.")
    elif Why.TOO_FEW in in_the_way:
        words = phrase("Friends can **Join**, or {host} presses **Add computer**. Closes {when}.")
    elif in_the_way and has_room:
        words = phrase("Friends can **Join**. {host} is host. Closes {when}.")
    elif in_the_way:
        words = phrase("{host} presses **Drop target**. Closes {when}.")
    elif has_room:
        words = phrase("Friends can **Join**, then {host} presses **Begin**. Closes {when}.")
    else:
        words = phrase("{host} presses **Begin**. Closes {when}.")
    host, when = names.bold(table.host), relative(table.deadline + epoch)
    return names.lang.say(words, host=host, players=names.bold(*to_come), when=when)


def _bets(table: Table, phase: Betting, waited: Sequence[PlayerId]) -> tuple[str, str]:
    """Return the words for the move, and for its clock."""
    if all(map(is_computer, waited)):
        return phrase("**Bets against {caster}** are coming in"), _CLOSES
    # The window is shown from the start, or the first bet would seem to cut the clock short.
    clock = _CLOSES if phase.window_ends else phrase("with no bet, the dice pass {when}")
    is_compulsory = ante_of(table, max(phase.limits.values()))
    if len(limits_to_choose(table, phase)) > 1:
        if is_compulsory:
            return phrase("**All must bet against {caster}**"), clock
        return phrase("**Betting against {caster}**"), clock
    if is_compulsory:
        return phrase("{who} must bet against {caster}"), clock
    return phrase("{who}, bet against {caster}?"), clock


def _side_bets(table: Table, phase: Throwing, names: Names, epoch: float) -> str:
    # Computers answer at once, so the countdown is to when people have let it close.
    people = tuple(player for player in phase.undecided if not is_computer(player))
    when = relative(window_ends(table, replace(phase, undecided=people)) + epoch)
    # Side bets are taken until the throw, so only one that comes by itself is a deadline.
    is_deadline = is_computer(phase.round.caster) or phase.round.forced
    clock = _CLOSES if is_deadline else phrase("**Roll** unlocks {when}")
    say = names.lang.say
    question = say("**Side bet?**")
    return f"{question} · ⏱ {say(clock, when=when)}"


def _who(players: Sequence[PlayerId], names: Names) -> str:
    if len(players) <= _NAMED:
        return names.bold(*players)
    return names.lang.plural("**{n} player**", "**{n} players**", len(players))
