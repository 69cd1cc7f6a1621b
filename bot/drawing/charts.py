"""Charts for a phone: large type, on a dark card of their own so that either theme suits them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot.drawing import pillow
from bot.game.judge import TOTALS
from bot.game.odds import likelihood
from bot.game.table.state import Team
from bot.i18n.language import Language
from bot.models.people import cut
from bot.store.standings.stats import Stats


class Ink(NamedTuple):
    colour: str
    swatch: str  # the emoji that stands for it beside a name


INKS = (
    *(Ink("#fdcb58", "🟨"), Ink("#55acee", "🟦"), Ink("#f0566a", "🟥"), Ink("#78b159", "🟩")),
    *(Ink("#aa8ed6", "🟪"), Ink("#f4900c", "🟧"), Ink("#e6e7e8", "⬜"), Ink("#c1694f", "🟫")),
)
TEAM_INKS = {
    Team.RED: [Ink(shade, "🟥") for shade in ("#f0454f", "#ffb3b8", "#ff7d85", "#c22b3a")],
    Team.BLUE: [Ink(shade, "🟦") for shade in ("#3d9bf0", "#c2e2ff", "#82c2fa", "#2f6fd0")],
}
_CARD, _GRID, _FAINT, _TEXT = "#1e1f22", "#3f4147", "#b5bac1", "#f2f3f5"

# Drawn at twice the size that is sent, for smooth lines.
_WIDTH, _PANEL, _TYPE, _MARGIN = 1280, 720, 52, 40
_MOST_POINTS = 400

_LONGEST_NAME = 12


class Line(NamedTuple):
    rank: int
    name: str
    stacks: Sequence[int]  # after each round
    ink: Ink


def stacks_chart(lines: Sequence[Line], lang: Language) -> bytes:
    card, lines = _Card(lang, panels=1), sorted(lines, key=lambda line: -line.stacks[-1])
    values = [stack for line in lines for stack in line.stacks]
    labels = [f"{line.rank} {card.drawable(line.name)}".strip() for line in lines]
    room = max(card.pen.textlength(label, card.font) for label in labels) + 30
    title = lang.plural(
        "Stacks: the last {n} settled round",
        "Stacks: the last {n} settled rounds",
        len(lines[0].stacks) - 1,
    )
    plot = card.plot(0, title, min(values), max(values), room)
    card.ends(plot, lang.say("before"), lang.say("end"))
    for line in reversed(lines):
        card.line(plot, line.stacks, line.ink.colour)
    heights = _spread([plot.y(line.stacks[-1]) for line in lines], plot.bottom)
    for line, label, y in zip(lines, labels, heights, strict=True):
        card.write(plot.right + 28, y, label, line.ink.colour, "lm")
    return card.finish()


def stats_chart(stats: Stats, lang: Language) -> bytes:
    card, trend = _Card(lang, panels=2 if stats.thrown else 1), stats.trend
    plot = card.plot(0, lang.say("Net winnings"), min(0, *trend), max(0, *trend))
    if stats.days:
        card.ends(plot, *(lang.date(date.fromisoformat(stats.days[end])) for end in (0, -1)))
    else:
        card.ends(
            plot, lang.plural("{n} round ago", "{n} rounds ago", len(trend) - 1), lang.say("now")
        )
    card.line(plot, trend, INKS[0].colour)
    if stats.thrown:
        _draw_totals(card, stats.thrown)
    return card.finish()


def _draw_totals(card: "_Card", thrown: dict[int, int]) -> None:
    fair = {total: float(likelihood(total)) * sum(thrown.values()) for total in TOTALS}
    highest = max(*thrown.values(), round(fair[7]) + 1)
    plot = card.plot(1, card.lang.say("Totals thrown (white marks: fair dice)"), 0, highest)
    width = (plot.right - plot.left) / len(TOTALS)
    for index, total in enumerate(TOTALS):
        left, right = plot.left + width * (index + 0.12), plot.left + width * (index + 0.88)
        if total in thrown:
            card.pen.rectangle(
                (left, plot.y(thrown[total]), right, plot.bottom), fill=INKS[1].colour
            )
        y = plot.y(fair[total])
        card.pen.line((left - 6, y, right + 6, y), fill=_TEXT, width=10)
        card.write((left + right) / 2, plot.bottom + 24, str(total), _FAINT, "mt")


@dataclass(frozen=True)
class _Plot:
    left: float
    right: float
    top: float
    bottom: float
    low: int
    high: int

    def y(self, value: float) -> float:
        return self.bottom - (self.bottom - self.top) * (value - self.low) / (self.high - self.low)


class _Card:
    def __init__(self, lang: Language, panels: int) -> None:
        self.lang = lang
        self.image, self.pen = pillow.canvas("RGB", (_WIDTH, _PANEL * panels), _CARD)
        self.font = pillow.font(_TYPE)  # not shared between threads

    def drawable(self, name: str) -> str:
        """Keep what the font can draw: Latin, Greek and Cyrillic. Rank and colour tell the rest."""
        name = cut(unicodedata.normalize("NFC", name.removeprefix("🤖").strip()), _LONGEST_NAME)
        mask = self.font.getmask2
        lacking = mask("\uffff")[0]  # no font has this, so it is drawn as the empty box
        is_whole = all(c.isascii() or bytes(mask(c)[0]) != bytes(lacking) for c in name)
        return name if is_whole else ""

    def write(self, x: float, y: float, text: str, colour: str, anchor: str) -> None:
        self.pen.text((x, y), text, fill=colour, font=self.font, anchor=anchor)

    def plot(self, panel: int, title: str, low: int, high: int, room: float = 0) -> _Plot:
        """Draw a titled grid with round numbers up its side, and leave `room` on its right."""
        steps = (digit * 10**power for power in range(19) for digit in (1, 2, 5))
        step = next(step for step in steps if 4 * step >= high - low)
        low, high = low - low % step, max(high + -high % step, low - low % step + step)
        ticks = {value: self.lang.number(value) for value in range(low, high + 1, step)}
        left = _MARGIN + 20 + max(self.pen.textlength(tick, self.font) for tick in ticks.values())
        top = panel * _PANEL
        plot = _Plot(left, _WIDTH - _MARGIN - room, top + 150, top + _PANEL - 110, low, high)
        self.write(_MARGIN, top + _MARGIN, title, _TEXT, "lt")
        for value, tick in ticks.items():
            y = plot.y(value)
            self.pen.line((plot.left, y, plot.right, y), fill=_GRID if value else _FAINT, width=3)
            self.write(plot.left - 20, y, tick, _FAINT, "rm")
        return plot

    def ends(self, plot: _Plot, first: str, last: str) -> None:
        self.write(plot.left, plot.bottom + 70, first, _FAINT, "ls")
        self.write(plot.right, plot.bottom + 70, last, _FAINT, "rs")

    def line(self, plot: _Plot, values: Sequence[int], colour: str) -> None:
        last = len(values) - 1
        sampled = [*range(0, last, 1 + last // _MOST_POINTS), last]
        width = (plot.right - plot.left) / max(1, last)
        points = [(plot.left + width * index, plot.y(values[index])) for index in sampled]
        thickness = 9 if last < 100 else 6
        self.pen.line(points, fill=colour, width=thickness)
        for corner in points[1:-1]:  # far quicker than Pillow's own rounded joints
            self.pen.circle(corner, thickness / 2 - 0.5, fill=colour)
        self.pen.circle(points[-1], 13, fill=colour)

    def finish(self) -> bytes:
        return pillow.png(self.image.reduce(2))


def _spread(heights: list[float], floor: float) -> list[float]:
    """Move labels apart, given from the top down, so that none overlaps or falls off the foot."""
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + _TYPE)
    return [min(y, floor - _TYPE * below) for below, y in enumerate(reversed(heights))][::-1]
