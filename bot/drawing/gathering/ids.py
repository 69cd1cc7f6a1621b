"""The ids of the buttons that gather people; see `bot/drawing/ids.py`."""

from bot.drawing.ids import Id, InGame


class CallMe(Id, action="call-me"): ...


class StopCallingMe(Id, action="stop-calling"): ...


class CallPlayers(InGame, action="call-players"): ...


class StillHere(InGame, action="still-here"): ...


class PlayComputers(Id, action="play-computers"):
    game: int  # the lobby that closed


class Standings(Id, action="standings"): ...


class ClaimDaily(Id, action="daily"): ...
