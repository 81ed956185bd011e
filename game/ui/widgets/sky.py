"""The backdrop of every scene."""

from functools import partial

from pygame import Color, Vector2

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size

GLOOM_STEPS = 12

_RAINBOW = "scenery/rainbow", 860
_BANK = "#ded2f7"  # at the foot of its picture
_BANK_TOP = 20  # how far the bank's puffs rise above the line that things stand on
_FAR_CLOUDS = (  # picture, share of the width, share of the height, width
    ("scenery/cloud-1", 0.33, 0.20, 210),
    ("scenery/cloud-2", 0.68, 0.14, 170),
    ("scenery/cloud-3", 0.06, 0.13, 190),
    ("scenery/cloud-1", 0.95, 0.62, 150),
)


def draw_sky(
    canvas: Canvas, ground_y: float, rainbow_x: float | None = None, gloom: float = 0.0
) -> None:
    """`gloom` runs from 0, a fine day, to 1, the last storm."""
    sky = round(ground_y), rainbow_x, round(gloom * GLOOM_STEPS) / GLOOM_STEPS
    canvas.backdrop(("sky", sky), partial(_draw, *sky))


def _draw(ground_y: float, rainbow_x: float | None, gloom: float, canvas: Canvas) -> None:
    if canvas.stark:
        canvas.flood(palette.STARK_SKY)
        canvas.flood(palette.WHITE, ground_y)
    else:
        canvas.fade(palette.SKY_TOP, palette.SKY_BOTTOM, ground_y, bend=1.4)
        for name, across, down, width in _FAR_CLOUDS:
            canvas.picture(name, (across * canvas.area.width, down * ground_y), width, alpha=0.59)
        if rainbow_x is not None:
            name, width = _RAINBOW
            centre = rainbow_x, ground_y - _height(name, width) / 2
            canvas.picture(name, centre, width, alpha=0.67)
        canvas.flood(_BANK, ground_y)
        hills_y = ground_y + 14 - _height("scenery/hills", 1300)
        _draw_strip(canvas, "scenery/hills", 1300, hills_y)
        _draw_strip(canvas, "scenery/cloud-bank", 800, ground_y - _BANK_TOP)
    if gloom:
        canvas.tint(Color(palette.WHITE).lerp(palette.STORM_TINT, gloom))


def _height(picture: str, width: float) -> float:
    across, down = natural_size(picture)
    return width * down / across


def _draw_strip(canvas: Canvas, picture: str, width: float, top: float) -> None:
    """Side by side, with a pixel's overlap."""
    strip = canvas.sprites.picture(picture, width_px := canvas.px(width))
    for left_px in range(0, canvas.size_px[0], max(1, width_px - 1)):
        corner = Vector2(left_px, round(top * canvas.unit))
        canvas.surface(strip, (corner + Vector2(strip.size) / 2) / canvas.unit)
