"""One HTTP call from the bot."""

import time
from dataclasses import dataclass, field
from typing import Any

from tests.rig.stand_in.messages import controls_in, text_of


@dataclass(eq=False)
class Call:
    name: str  # of its handler in `api.py`: "respond", "post", "edit", "edit_original", …
    path: dict = field(repr=False)  # the variable parts, and the query
    body: Any = field(repr=False)
    files: dict = field(repr=False)  # sizes, by name
    channel: Any = field(repr=False)
    interaction: Any = field(repr=False)  # if it came by an interaction's own endpoints
    server: Any = field(repr=False)
    began: float = field(default_factory=lambda: time.monotonic())
    status: int | None = None  # None until it has been answered
    seconds: float = 0  # that the answer took
    code: int | None = None  # Discord's own, for a refusal

    @property
    def drawing(self):
        """The parts of a message that it carries."""
        body = self.body if isinstance(self.body, dict) else {}
        return body.get("data", {}) if self.name == "respond" else body

    @property
    def message(self):
        """The message that its path names, if that is there."""
        id_ = self.path.get("message", "")
        return self.channel.messages.get(int(id_)) if self.channel and id_.isdigit() else None

    def says(self, words):
        return words in text_of(self.drawing)

    def offers(self, *actions):
        """Whether it carries a control for any of these actions."""
        return bool(controls_in(self.drawing, *actions))
