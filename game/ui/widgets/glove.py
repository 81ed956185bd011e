"""The hand that points at things."""

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.widgets.animation import wave

_WIDTH = 76


def turn_for(canvas: Canvas, goal: Point) -> int:
    """In degrees. At the foot of the window the hand comes from above, to stay in sight."""
    return 180 if goal[1] > canvas.area.bottom - _WIDTH else 0


def glove(
    canvas: Canvas, fingertip: Point, degrees: int, scale: float = 1.0, alpha: float = 1.0
) -> None:
    centre = Vector2(fingertip) + Vector2(8, 34).rotate(degrees) * scale
    canvas.picture("scenery/pointer", centre, _WIDTH, degrees=degrees, scale=scale, alpha=alpha)


def pointing_hand(canvas: Canvas, at: Point) -> None:
    """The keys' focus goes to what it points at."""
    canvas.hinted = Vector2(at)
    turn = turn_for(canvas, at)
    glove(canvas, Vector2(0, 10 + 12 * wave(canvas.time_s, 0.9)).rotate(turn) + at, turn)
