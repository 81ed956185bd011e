"""Crayon lines. They are drawn in short lengths, so that only the newest is rasterised again."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial

from pygame import Vector2

from cloudcastle.game.ui.render import svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import rasterised
from cloudcastle.physics.model import Point

WIDTH = 12

_LEAST_STEP, _MOST_STEP = 5, 12
_STEPS_A_LENGTH = 16
_MOST_POINTS = 3000


class Ink:
    def __init__(self) -> None:
        self.strokes: list[list[Point]] = []

    @classmethod
    def along(cls, points: Iterable[Vector2]) -> "Ink":
        ink, (first, *rest) = cls(), points
        ink.begin(first)
        for point in rest:
            ink.extend(point)
        return ink

    @property
    def is_used_up(self) -> bool:
        return sum(map(len, self.strokes)) >= _MOST_POINTS

    def begin(self, at: Vector2) -> None:
        self.strokes.append([(at.x, at.y)])

    def extend(self, to: Vector2) -> None:
        stroke = self.strokes[-1]
        last = Vector2(stroke[-1])
        if last.distance_to(to) >= _LEAST_STEP:
            steps = math.ceil(last.distance_to(to) / _MOST_STEP)
            between = (last.lerp(to, (step + 1) / steps) for step in range(steps))
            stroke.extend((point.x, point.y) for point in between)

    def draw(
        self, canvas: Canvas, origin: Vector2, colour: str, alpha: float = 1, share: float = 1
    ) -> Vector2:
        """Draws this share of each stroke, and returns where the last one ends."""
        tip = origin
        for whole in self.strokes:
            stroke = whole[: max(1, round(share * len(whole)))]
            starts = range(0, max(1, len(stroke) - 1), _STEPS_A_LENGTH)
            for start in starts if alpha > 0 else ():
                length = tuple(stroke[start : start + _STEPS_A_LENGTH + 1])
                picture, centre, width = _length(length, colour)
                key = picture, canvas.px(width)
                line = canvas.sprites.poses.get(key, partial(rasterised, *key))
                canvas.surface(line, origin + centre, alpha)
            tip = origin + stroke[-1]
        return tip


@lru_cache(512)
def _length(points: tuple[Point, ...], colour: str) -> tuple[str, Vector2, float]:
    xs, ys = zip(*points, strict=True)
    low, high = Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))
    centre, size = (low + high) / 2, high - low + Vector2(WIDTH + 4)
    line = svg.line([point - centre for point in map(Vector2, points)], colour, WIDTH)
    x, y = points[0] - centre
    dot = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{WIDTH / 2}" fill="{colour}"/>'
    return svg.document(size.x, size.y, dot + line), centre, size.x
