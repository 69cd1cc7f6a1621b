"""The ids of the buttons that gather people; see `bot/drawing/ids.py`."""

from bot.drawing.ids import Id


class CallMe(Id, action="call-me"): ...


class StopCallingMe(Id, action="stop-calling"): ...
