"""What stands above a task's card: the count of tries, and the faces that win."""

from collections.abc import Sequence

from pygame import Vector2

from cloudcastle.game.rules.unicorn.state import FAILURES_TO_TAKE, Task
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box

HEIGHT = 76

_STEP = 62


def draw_tries(canvas: Canvas, left: Vector2, task: Task, misses: int, missed_now: bool) -> None:
    """Three tries, with the misses crossed out. At a fountain the treasure waits after them."""
    first = max(0, misses + 1 - FAILURES_TO_TAKE)
    count = FAILURES_TO_TAKE + (task is not Task.VOLCANO)
    area = box(left, _STEP * count + 20, HEIGHT).move_to(left=left.x)
    canvas.panel(area, opacity=1)
    for number, at in enumerate(widgets.row(area.center, count, _STEP), start=first):
        if number == first + FAILURES_TO_TAKE:
            canvas.picture(f"white-unicorn/{task}", at, 50)
            continue
        colour, size = (palette.GLOW, 66) if number == misses else (palette.LILAC, 52)
        canvas.picture(svg.dot(colour), at, size)
        canvas.text(str(number + 1), at, 26)
        if number < misses + missed_now:
            canvas.picture("scenery/cross", at + (15, 15), 28)


def draw_winning(canvas: Canvas, right: Vector2, faces: Sequence[str], thrown: str | None) -> None:
    area = box(right, _STEP * (len(faces) + 1) + 20, HEIGHT).move_to(right=right.x)
    canvas.panel(area, opacity=1)
    tick, *places = widgets.row(area.center, len(faces) + 1, _STEP)
    canvas.picture("buttons/yes", tick, 50)
    for face, at in zip(faces, places, strict=True):
        if face == thrown:
            canvas.picture(svg.halo(palette.GLOW), at, 110)
        canvas.picture(face, at, 54)
