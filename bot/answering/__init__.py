"""What each command and button does: one presenter for each audience, all answering one way."""

from bot.answering.configuring import SetupPresenter
from bot.answering.moderating import ModeratingPresenter
from bot.answering.organising import NightPresenter
from bot.answering.playing import PlayPresenter
from bot.answering.reporting import StandingsPresenter
from bot.answering.throttle import Throttle
from bot.housekeeping import Housekeeping
from bot.manager import Manager
from bot.sending.painters import Painters
from bot.sending.poster import Poster


class Presenters:
    def __init__(
        self, manager: Manager, painters: Painters, poster: Poster, housekeeping: Housekeeping
    ) -> None:
        shared = (
            manager,
            manager.database,
            painters,
            poster,
            Throttle(manager.clock.steady),
            housekeeping,
        )
        self.play = PlayPresenter(*shared)
        self.moderating = ModeratingPresenter(*shared)
        self.standings = StandingsPresenter(*shared)
        self.setup = SetupPresenter(*shared)
        self.nights = NightPresenter(*shared)
