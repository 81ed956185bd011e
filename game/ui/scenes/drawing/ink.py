"""Crayon lines. They are drawn in short lengths, so that only the newest is rasterised again."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial

from pygame import Vector2

from cloudcastle.game.ui.render import svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import rasterised
from cloudcastle.game.ui.stacks.ink_art import CRAYON_COLOURS
from cloudcastle.physics.model import Point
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


def draw_strokes(canvas: Canvas, strokes: Iterable[Stroke], origin: Vector2) -> None:
    for crayon, points in strokes:
        for start in range(0, max(1, len(points) - 1), _STEPS_A_LENGTH):
            length = tuple(points[start : start + _STEPS_A_LENGTH + 1])
            picture, centre, width = _length(length, CRAYON_COLOURS[crayon])
            key = picture, canvas.px(width)
            canvas.surface(
                canvas.sprites.poses.get(key, partial(rasterised, *key)), origin + centre
            )


@lru_cache(2048)
def _length(points: tuple[Point, ...], colour: str) -> tuple[str, Vector2, float]:
    xs, ys = zip(*points, strict=True)
    low, high = Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))
    nib = WIDTH * (DOT_WIDTHS if len(points) == 1 else 1)
    centre, size = (low + high) / 2, high - low + Vector2(nib + 4)
    line = svg.line([point - centre for point in map(Vector2, points)], colour, WIDTH)
    x, y = points[0] - centre
    dot = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{nib / 2}" fill="{colour}"/>'
    return svg.document(size.x, size.y, dot + line), centre, size.x
