"""What each command and button does: one presenter for each audience, all answering one way."""

from bot.answering.gathering.calling import CallsPresenter
from bot.answering.gathering.home import HomePresenter
from bot.answering.last_replies import LastReplies
from bot.answering.moderation.configuring import SetupPresenter
from bot.answering.moderation.moderating import ModeratingPresenter
from bot.answering.night.organising import NightPresenter
from bot.answering.puzzle import PuzzlePresenter
from bot.answering.standings import StandingsPresenter
from bot.answering.table.playing import PlayPresenter
from bot.answering.throttle import Throttle
from bot.manager import Manager
from bot.manager.erasing import Housekeeping
from bot.sending.reconciler import Reconcilers


class Presenters:
    def __init__(
        self, manager: Manager, reconcilers: Reconcilers, housekeeping: Housekeeping
    ) -> None:
        shared = (
            manager,
            manager.database,
            reconcilers,
            Throttle(manager.clock.steady),
            housekeeping,
            LastReplies(),
        )
        self.play = PlayPresenter(*shared)
        self.moderating = ModeratingPresenter(*shared)
        self.standings = StandingsPresenter(*shared)
        self.setup = SetupPresenter(*shared)
        self.nights = NightPresenter(*shared)
        self.home = HomePresenter(*shared)
        self.calls = CallsPresenter(*shared)
        self.puzzles = PuzzlePresenter(*shared)
