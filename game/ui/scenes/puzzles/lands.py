"""The country that each page of the trail crosses."""

import math
from functools import partial

from pygame import Vector2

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


def draw_land(canvas: Canvas, land: str) -> None:
    if canvas.stark:
        draw_sky(canvas, canvas.area.bottom - 125)
    else:
        canvas.backdrop(("land", land), partial(_draw, land))


def _draw(land: str, canvas: Canvas) -> None:
    """A wider window has mirror images on either side."""
    top, horizon, ground = _COLOURS[land]
    middle = Vector2(canvas.area.center)
    canvas.fade(top, horizon, middle.y + 20)
    canvas.flood(ground, middle.y + 19)
    beside = math.ceil((canvas.area.width / LEAST_WIDTH - 1) / 2)
    for tile in range(-beside, beside + 1):
        centre = middle + (tile * (LEAST_WIDTH - 2), 0)
        canvas.picture(f"puzzles/land-{land}", centre, LEAST_WIDTH, flip=bool(tile % 2))
