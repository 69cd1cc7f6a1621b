"""Pictures of dice, drawn once each. Unicode's die faces are too small to read on a phone."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.game.dice import Dice

_SIDE, _GAP = 48, 8
_SCALE = 4  # drawn large and shrunk, for smooth edges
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


@cache
def dice_picture(dice: Dice) -> bytes:
    side, gap = _SIDE * _SCALE, _GAP * _SCALE
    image = Image.new("RGBA", (2 * side + gap, side))
    pen = ImageDraw.Draw(image)
    for left, face in zip((0, side + gap), dice, strict=True):
        box = left, 0, left + side - 1, side - 1
        pen.rounded_rectangle(box, side // 6, fill=_IVORY, outline=_EDGE, width=_SCALE)
        radius, colour = (side * 0.13, _ACE) if face == 1 else (side * 0.09, _INK)
        for row, column in (divmod(pip, 3) for pip in _PIPS[face]):
            centre = left + side * (0.26 + 0.24 * column), side * (0.26 + 0.24 * row)
            pen.circle(centre, radius, fill=colour)
    return png(image.reduce(_SCALE))


def png(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=2)
    return out.getvalue()
