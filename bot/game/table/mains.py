"""The ways to set the main. A new one is a line in `MAIN_RULES`, and a subclass if it needs."""

from dataclasses import dataclass

from bot.game.judge import MAINS
from bot.game.table.state import Round, Table


@dataclass(frozen=True)
class MainRule:
    mains: tuple[int, ...] = MAINS
    by_dice: bool = False  # thrown for, rather than called
    voted: bool = False  # the opponents may reject it

    def allowed(self, table: Table, round_: Round) -> tuple[int, ...]:
        """The mains still open. When only one is, it stands."""
        return tuple(main for main in self.mains if main not in round_.rejected)


MAIN_RULES = {
    "called": MainRule(),
    "thrown": MainRule(by_dice=True),
    "seven": MainRule(mains=(7,)),
    "royal": MainRule(voted=True),
}
