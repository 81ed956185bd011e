"""A piece and a castle that show what to draw, and the cover that they make for the menu."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.physics.model import Point

_FAINT = palette.mixed(palette.LILAC, palette.PURPLE, 0.6)


class Sample(NamedTuple):
    corners: tuple[Point, ...]  # millimetres, round their middle

    def first_line(self, units_a_mm: float) -> tuple[Vector2, Vector2]:
        """Up its left side."""
        x, y = np.abs(self.corners).max(axis=0) * units_a_mm
        return Vector2(-x, y / 3), Vector2(-x * 0.8, -y * 0.8)


def _puff(turn: float) -> Point:
    swell = 1 + 0.11 * math.sin(5 * turn)
    return 28 * swell * math.cos(turn), 21 * swell * math.sin(turn)


_FOOT, _TOWER, _WALL = [(85, -55)], [(85, 20), (62, 55), (39, 20)], [(39, 0)]
_RIGHT_HALF = [*_FOOT, *_TOWER, *_WALL]

SAMPLES = {
    "piece": Sample(tuple(_puff(step * math.tau / 70) for step in range(70))),
    "castle": Sample((*_RIGHT_HALF, *((-x, y) for x, y in reversed(_RIGHT_HALF)))),
}


def sample_picture(kind: str) -> str:
    colour = "purple" if kind == "castle" else "yellow"
    return crayon_art.centred_picture(SAMPLES[kind].corners, colour, kind == "castle")


@cache
def dotted(kind: str) -> tuple[str, float]:
    """A faint line to trace or to ignore, and its width in millimetres."""
    corners = [(x, -y) for x, y in SAMPLES[kind].corners]
    width, height = 2.1 * np.abs(corners).max(axis=0)
    line = (
        f'<polygon points="{svg.spelled(corners)}" fill="none" stroke="{_FAINT}" '
        f'stroke-width="{width / 55:.2f}" stroke-dasharray="{width / 40:.2f} {width / 26:.2f}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return svg.document(width, height, line), float(width)


def draw_cover(canvas: Canvas, window: FRect) -> None:
    canvas.panel(window, radius=28, fill=palette.LILAC, edge=palette.LILAC, opacity=1)
    middle, size = Vector2(window.center), window.height
    canvas.picture(sample_picture("piece"), middle - (size / 6, 0), size * 0.98)
    canvas.picture(crayon_art.crayon("pink"), middle + (size * 0.46, -4), size * 0.8, degrees=240)
