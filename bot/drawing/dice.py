"""The six faces of a die, as emojis. Unicode's own are too small to read on a phone."""

from collections.abc import Mapping, Sequence
from functools import cache

from bot.drawing import pillow
from bot.game.table.state import Throw

Faces = Mapping[int, str]  # the markup of each face's emoji: all six, or none

# Discord keeps an emoji for good, so a new drawing needs new names.
EMOJI_NAMES = {face: f"hazard_die_{face}" for face in range(1, 7)}

_MOST_TOTALS = 12

_SIDE, _MARGIN = 128, 4  # the margin keeps two dice apart
_SCALE = 2  # drawn large and shrunk, for smooth edges
_IVORY, _EDGE, _INK, _ACE = "#fbf6e9", "#8a7f68", "#26221c", "#b3261e"

# Where the pips go, on a grid of three by three read like a page.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def throw_text(throw: Throw, faces: Faces) -> str:
    """Show a throw's dice, as numbers if there are no emojis, and always its total."""
    first, second = throw.dice
    dice = f"{faces[first]}{faces[second]}" if faces else f"{first}+{second}\xa0="
    return f"{dice}\xa0**{throw.total}**"


def throws_text(throws: Sequence[Throw], faces: Faces) -> str:
    """Show throws in the order thrown: the totals, and the last one's dice."""
    totals = [str(throw.total) for throw in throws[:-1]]
    if len(totals) > _MOST_TOTALS:  # the first stays, as it is the chance
        totals[1 : 1 - _MOST_TOTALS] = ["…"]
    return " → ".join((*totals, throw_text(throws[-1], faces)))


@cache
def face_picture(face: int) -> bytes:
    side, margin = _SIDE * _SCALE, _MARGIN * _SCALE
    image, pen = pillow.canvas("RGBA", (side, side))
    box = margin, margin, side - margin - 1, side - margin - 1
    pen.rounded_rectangle(box, side // 6, fill=_IVORY, outline=_EDGE, width=margin)
    radius, colour = (side * 0.15, _ACE) if face == 1 else (side * 0.095, _INK)
    for row, column in (divmod(pip, 3) for pip in _PIPS[face]):
        centre = side * (0.27 + 0.23 * column), side * (0.27 + 0.23 * row)
        pen.circle(centre, radius, fill=colour)
    return pillow.png(image.reduce(_SCALE))
