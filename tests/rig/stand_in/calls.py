"""One HTTP call from the bot, and the ways in which Discord turns one down."""

import time
from dataclasses import dataclass, field
from typing import Any

from tests.rig.stand_in.messages import controls_in


@dataclass(eq=False)
class Call:
    name: str  # of its handler in `api.py`: "respond", "post", "edit", "edit_original", …
    path: dict = field(repr=False)  # the variable parts
    body: Any = field(repr=False)
    files: dict = field(repr=False)  # sizes, by name
    channel: Any = field(repr=False)
    interaction: Any = field(repr=False)  # if it came by an interaction's own endpoints
    began: float = field(default_factory=time.monotonic)
    status: int | None = None  # None until it has been answered
    code: int | None = None  # Discord's own, for a refusal

    @property
    def drawing(self):
        """The parts of a message that it carries."""
        body = self.body if isinstance(self.body, dict) else {}
        return body.get("data", {}) if self.name == "respond" else body

    def offers(self, *actions):
        """Whether it carries a control for any of these actions."""
        return bool(controls_in(self.drawing, *actions))


class Refusal(Exception):
    def __init__(self, status, code, message, headers=(), **more):
        self.status, self.code, self.headers = status, code, dict(headers)
        self.body = {"message": message, "code": code, **more}
