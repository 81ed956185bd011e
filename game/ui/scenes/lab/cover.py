"""The lab's picture on the menu."""

from pygame import FRect, Vector2

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import block_picture, draw_piece
from cloudcastle.physics.model import Outline, Pose

_SEESAW = (
    (Outline.around_centre([(-22, 0), (22, 0), (0, 30)]), palette.PURPLE, Pose(0, 10)),
    (Outline.box(140, 12), palette.YELLOW, Pose(0, 36, 0.14)),
    (Outline.box(30, 30), palette.PINK, Pose(-50, 50, 0.14)),
    (Outline.box(20, 20), palette.GREEN, Pose(-52, 75, 0.14)),
)
_RIDER = Pose(34, 66, 0.14)


def draw_cover(canvas: Canvas, window: FRect) -> None:
    canvas.panel(window, radius=28, fill=palette.BLUE, edge=palette.BLUE, opacity=1)
    camera = Camera(Vector2(window.centerx, window.bottom - 8), window.height / 110)
    for outline, colour, pose in _SEESAW:
        draw_piece(canvas, block_picture(outline, colour), camera.sight(pose))
    draw_piece(canvas, "pieces/foal", camera.sight(_RIDER))
