"""Small pieces of wording, and keeping people's own text as text."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import Literal

from discord.utils import escape_mentions, format_dt

from bot.game.table.state import NOBODY, PlayerId, is_computer
from bot.i18n.language import Language
from bot.models.people import People, Person, cut, likeness, told_apart

GOLD, GREY, PURPLE = 0xD9A521, 0x80848E, 0x8E6BD1

# Chaucer's pilgrims, in the order of the tempers in `bot.game.computers`.
COMPUTERS = ("Miller", "Reeve", "Pardoner", "Shipman", "Prioress", "Clerk", "Cook")
_COMPUTER_NAMES = tuple(f"🤖\N{NO-BREAK SPACE}{name}" for name in COMPUTERS)

# discord.py's escape_markdown passes over links, mentions, and whatever is inside a masked link.
_MARKUP = re.compile(r"[\\*_~`|\[<]|:(?=//)|^[#>-]|(?<=^\d)\.(?= )")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=8192)
def escape(text: str) -> str:
    """Return typed text on one line, unable to format, ping or reorder what is around it."""
    text = " ".join(_DIRECTION_CONTROLS.sub("", text).split())
    text = escape_mentions(_MARKUP.sub(r"\\\g<0>", text))
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


@lru_cache(maxsize=2048)  # a table has the same people for every move
def _labels(people: tuple[Person, ...], longest: int | None) -> dict[int, str]:
    whole = told_apart(people, taken=_COMPUTER_NAMES)
    if longest is None:
        return whole
    short = {user: cut(label, longest) for user, label in whole.items()}
    uses = Counter(map(likeness, short.values()))
    return {
        user: label if uses[likeness(label)] == 1 else whole[user] for user, label in short.items()
    }


@dataclass(frozen=True, slots=True)
class Names:
    """Players' stored names, since a mention in an embed shows as a number to many viewers."""

    people: People
    lang: Language
    longest: int | None = None  # where room is short, and a name is said often
    _labels: dict[int, str] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_labels", _labels(tuple(self.people.values()), self.longest))

    def __call__(self, player: PlayerId) -> str:
        return self.plain(player) if is_computer(player) else escape(self.plain(player))

    def plain(self, player: PlayerId) -> str:
        """Return a name without markup, for menus and pictures, which show none."""
        if is_computer(player):
            return _COMPUTER_NAMES[-player - 1]
        if player == NOBODY:
            return self.lang.say("The bank")
        person = self.people.get(player)
        return self._labels[person.user] if person else self.lang.say("A former player")

    def bold(self, *players: PlayerId) -> str:
        return self.lang.all_of(f"**{self(player)}**" for player in players)


def timestamp(moment: float, style: Literal["t", "f", "F", "R"]) -> str:
    """Return markup that Discord shows as a time, in each reader's own zone."""
    return format_dt(datetime.fromtimestamp(round(moment), UTC), style)


def relative(moment: float) -> str:
    """Return Discord's own countdown to a moment, so that we need not edit the message."""
    return timestamp(moment, "R")


def link_to(server: int, channel: int, message: int | None) -> str:
    """Return the address of a message or, if it is not posted yet, of its channel."""
    path = filter(None, (server, channel, message))
    return f"https://discord.com/channels/{'/'.join(map(str, path))}"


def lines(*parts: str | None) -> str:
    """Join the lines that there are; an empty string makes a blank one."""
    return "\n".join(part for part in parts if part is not None)


def debt_note(purse: int, lang: Language) -> str | None:
    if purse >= 0:
        return None
    return lang.say("That is a debt from a voided round, which new counters pay off.")
