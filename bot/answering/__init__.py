"""What each command and button does: one presenter for each audience, all answering one way."""

from bot.answering.moderation.configuring import SetupPresenter
from bot.answering.moderation.moderating import ModeratingPresenter
from bot.answering.night.organising import NightPresenter
from bot.answering.standings import StandingsPresenter
from bot.answering.table.playing import PlayPresenter
from bot.answering.throttle import Throttle
from bot.manager import Manager
from bot.manager.erasing import Housekeeping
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
