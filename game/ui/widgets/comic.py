"""What the panels of a page of rules are drawn with."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas

PICTURE = Vector2(372, 204)

_MARK = 56
_BARB = 13
_CURVE_STEPS = 16
_FINGERTIP = Vector2(-6, -26)  # from the middle of the hand


@dataclass(frozen=True)
class Sketch:
    """A panel's picture. Places are measured from its middle."""

    canvas: Canvas
    middle: Vector2

    def put(self, picture: str, at: Point, width: float, degrees: float = 0) -> None:
        self.canvas.picture(picture, self.middle + at, width, degrees=degrees)

    def arrow(self, start: Point, end: Point, rise: float = 0) -> None:
        self.put(_arrow((start[0], start[1]), (end[0], end[1]), rise), (0, 0), PICTURE.x)

    def finger(self, on: Point) -> None:
        self.put("scenery/pointer", Vector2(on) - _FINGERTIP, 52)

    def tick(self, at: Point) -> None:
        self.put("buttons/yes", at, _MARK)

    def cross(self, at: Point) -> None:
        self.put("scenery/cross", at, _MARK)


class Panel(NamedTuple):
    text_id: str
    draw: Callable[[Sketch], None]
    colour: str


@lru_cache(64)
def _arrow(tail: tuple[float, float], head: tuple[float, float], rise: float) -> str:
    start, end = Vector2(tail), Vector2(head)
    shares = (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    shaft = [start.lerp(end, share) - (0, 4 * rise * share * (1 - share)) for share in shares]
    back = (shaft[-3] - end).normalize() * _BARB
    barbs = [end + back.rotate(38), end, end + back.rotate(-38)]
    strokes = (
        svg.line(points, colour, width)
        for colour, width in ((palette.WHITE, 11), (palette.INK, 5))
        for points in (shaft, barbs)
    )
    return svg.document(PICTURE.x, PICTURE.y, "".join(strokes))
