"""The country that each page of the trail crosses."""

import math
from functools import partial

from cloudcastle.game.ui.render.canvas import LEAST_WIDTH, Canvas
from cloudcastle.game.ui.widgets.sky import draw_sky

_COLOURS = {  # the top of the sky, the horizon, and the ground at the foot of the picture
    "meadow": ("#a9d8ff", "#eaf7ff", "#aee59a"),
    "forest": ("#b5e3e8", "#fdf6d8", "#7cc790"),
    "seaside": ("#9fd4ff", "#fff3dc", "#ffe9b5"),
    "mountains": ("#93b6ee", "#e9e4fb", "#e4eefc"),
    "sky": ("#b5a3ee", "#ffd9e6", "#fff6fb"),
    "garden": ("#a9d8ff", "#fdeef6", "#c4ecae"),
}
_FAR_WIDTH, _FAR_RISE, _NEAR_GROUND, _HAZE = 768, 190, 50, 0.3


def draw_land(canvas: Canvas, land: str) -> None:
    if canvas.stark:
        draw_sky(canvas, canvas.area.bottom - 125)
    else:
        draw = partial(_draw, land if land in _COLOURS else "sky", LEAST_WIDTH, canvas.area.centery)
        canvas.backdrop(("land", land), draw)


def draw_site(canvas: Canvas, land: str) -> None:
    """The land lies far off in a haze, so that nothing in it is taken for a piece."""

    def far_off(behind: Canvas) -> None:
        (_, horizon, ground), middle_y = _COLOURS[land], behind.area.bottom - _FAR_RISE
        _draw(land, _FAR_WIDTH, middle_y, behind)
        behind.flood(ground, middle_y + _NEAR_GROUND)
        behind.flood(horizon, alpha=_HAZE)

    if canvas.stark:
        draw_land(canvas, land)
    else:
        canvas.backdrop(("site", land), far_off)


def _draw(land: str, width: float, middle_y: float, canvas: Canvas) -> None:
    """A wider window has mirror images on either side."""
    top, horizon, ground = _COLOURS[land]
    canvas.fade(top, horizon, middle_y + 20)
    canvas.flood(ground, middle_y + 19)
    beside = math.ceil((canvas.area.width / width - 1) / 2)
    for tile in range(-beside, beside + 1):
        centre = canvas.area.centerx + tile * (width - 2), middle_y
        canvas.picture(f"puzzles/land-{land}", centre, width, flip=bool(tile % 2))
