"""Crayon lines. They are drawn in short lengths, so that only the newest is rasterised again."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from pygame import Vector2

from cloudcastle.game.ui.render import svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import rasterised
from cloudcastle.game.ui.render.surfaces import transparent
from cloudcastle.game.ui.stacks.ink_art import CRAYON_COLOURS
from cloudcastle.physics.sketch import DOT_WIDTHS, Stroke

WIDTH = 12

_LEAST_STEP, _MOST_STEP = 5, 24
_STEPS_A_LENGTH = 16


def extended(stroke: Stroke, to: Vector2) -> Stroke:
    last = Vector2(stroke.points[-1])
    if last.distance_to(to) < _LEAST_STEP:
        return stroke
    steps = math.ceil(last.distance_to(to) / _MOST_STEP)
    between = (last.lerp(to, (step + 1) / steps) for step in range(steps))
    return stroke._replace(points=(*stroke.points, *((point.x, point.y) for point in between)))


class InkLayer:
    """All but the newest length are on one surface, so a full sheet is as quick as a blank one."""

    def __init__(self, size: Vector2) -> None:
        self._size = size
        self._surface = transparent((1, 1))
        self._on_it: list[Stroke] = []

    def draw(self, canvas: Canvas, strokes: Iterable[Stroke], middle: Vector2) -> None:
        if not (lengths := list(_lengths(strokes))):
            return
        *older, newest = lengths
        size_px = canvas.px(self._size.x), canvas.px(self._size.y)
        if self._surface.size != size_px or older[: len(self._on_it)] != self._on_it:
            self._surface, self._on_it = transparent(size_px), []
        if added := older[len(self._on_it) :]:
            self._surface = self._surface.copy()  # the canvas repaints only a new surface
            for picture, centre, width in map(_picture, added):
                line = rasterised(picture, canvas.px(width))
                corner = (centre + self._size / 2) * canvas.unit - Vector2(line.size) / 2
                self._surface.blit(line, (round(corner.x), round(corner.y)))
            self._on_it = older
        canvas.surface(self._surface, middle)
        picture, centre, width = _picture(newest)
        key = picture, canvas.px(width)
        canvas.surface(canvas.sprites.poses.get(key, partial(rasterised, *key)), middle + centre)


def _lengths(strokes: Iterable[Stroke]) -> Iterator[Stroke]:
    for crayon, points in strokes:
        for start in range(0, max(1, len(points) - 1), _STEPS_A_LENGTH):
            yield Stroke(crayon, points[start : start + _STEPS_A_LENGTH + 1])


def _picture(length: Stroke) -> tuple[str, Vector2, float]:
    points, colour = length.points, CRAYON_COLOURS[length.crayon]
    xs, ys = zip(*points, strict=True)
    low, high = Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))
    nib = WIDTH * (DOT_WIDTHS if len(points) == 1 else 1)
    centre, size = (low + high) / 2, high - low + Vector2(nib + 4)
    line = svg.line([point - centre for point in map(Vector2, points)], colour, WIDTH)
    x, y = points[0] - centre
    dot = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{nib / 2}" fill="{colour}"/>'
    return svg.document(size.x, size.y, dot + line), centre, size.x
