"""The hand that points at things."""

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.widgets.animation import wave


def glove(canvas: Canvas, fingertip: Point, scale: float = 1.0, alpha: float = 1.0) -> None:
    centre = Vector2(fingertip) + Vector2(8, 34) * scale
    canvas.picture("scenery/pointer", centre, 76, scale=scale, alpha=alpha)


def pointing_hand(canvas: Canvas, at: Point) -> None:
    """The keys' focus goes to what it points at."""
    canvas.hinted = Vector2(at)
    glove(canvas, Vector2(at) + (0, 10 + 12 * wave(canvas.time_s, 0.9)))
