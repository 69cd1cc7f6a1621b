"""What each command and button does: one presenter for each audience, all answering one way."""

from bot.housekeeping import Housekeeping
from bot.manager import Manager
from bot.ui.poster import Poster
from bot.ui.presenters.moderating import ModeratingPresenter
from bot.ui.presenters.play import PlayPresenter
from bot.ui.presenters.setup import SetupPresenter
from bot.ui.presenters.standings import StandingsPresenter
from bot.ui.throttle import Throttle


class Presenters:
    def __init__(self, manager: Manager, poster: Poster, housekeeping: Housekeeping) -> None:
        shared = manager, manager.database, poster, Throttle(manager.now), housekeeping
        self.play = PlayPresenter(*shared)
        self.moderating = ModeratingPresenter(*shared)
        self.standings = StandingsPresenter(*shared)
        self.setup = SetupPresenter(*shared)
