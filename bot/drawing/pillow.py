"""Our only use of Pillow. It can lack a system library, so it is imported only when wanted."""

from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING

import fontpkg_roboto

if TYPE_CHECKING:
    from PIL import Image, ImageDraw, ImageFont

# `fontpkg.path` would find it too, by reading the metadata of every package that is installed.
_TYPEFACE = fontpkg_roboto.ROOT / "files" / "Roboto[wdth,wght].ttf"


@cache
def fault() -> str | None:
    """Return why nothing can be drawn on this computer, for whoever runs the bot."""
    try:
        canvas("RGB", (1, 1))
        font(1)  # FreeType is a library apart, and is not missed until now
    except (ImportError, OSError) as error:
        return (
            f"Pillow cannot load ({error}), so there are no charts, and dice may be numbers; "
            "install what it lacks, and restart."
        )
    return None


def canvas(
    mode: str, size: tuple[int, int], colour: str | int = 0
) -> "tuple[Image.Image, ImageDraw.ImageDraw]":
    """Return a blank picture, and a pen for it."""
    from PIL import Image, ImageDraw

    image = Image.new(mode, size, colour)
    return image, ImageDraw.Draw(image)


def font(size: int) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(_TYPEFACE, size)


def png(image: "Image.Image") -> bytes:
    out = BytesIO()
    out.name = "picture.png"  # told the format by name, Pillow would load four others too
    image.save(out, compress_level=2)
    return out.getvalue()
