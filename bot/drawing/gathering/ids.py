"""The ids of the buttons that gather people; see `bot/drawing/ids.py`."""

from typing import Literal

from bot.drawing.ids import Id, InGame

# Where a tap began. A home message must not be rewritten, and the welcome leads to no table.
Origin = Literal["home", "welcome"] | None


class CallMe(Id, action="call-me"): ...


class NotInThisChannel(Id, action="not-here"): ...


class CallTime(Id, action="call-time"):
    when: Literal["now", "any"]


class AnswerCall(Id, action="answer-call"):
    game: int


class StopCallingMe(Id, action="stop-calling"): ...


class CallPlayers(InGame, action="call-players"): ...


class StillHere(InGame, action="still-here"): ...


class PlayComputers(Id, action="play-computers"):
    game: int  # the lobby that closed


class Standings(Id, action="standings"):
    on: Origin = None


class ClaimDaily(Id, action="daily"):
    on: Origin = None
