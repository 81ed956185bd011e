"""The trail's picture on the menu."""

from pygame import FRect, Vector2

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import block_picture, draw_piece
from cloudcastle.physics.model import Outline, Pose

_STAIRS = (
    (Outline.box(26, 26), palette.PINK, Pose(-36, 13)),
    (Outline.box(26, 26), palette.GREEN, Pose(30, 13)),
    (Outline.box(112, 12), palette.YELLOW, Pose(-3, 32)),
    (Outline.box(26, 26), palette.BLUE, Pose(26, 51)),
)
_CLIMBER, _STAR = Pose(-26, 62), (28, 85)


def draw_cover(canvas: Canvas, window: FRect) -> None:
    canvas.panel(window, radius=28, fill=palette.PURPLE, edge=palette.PURPLE, opacity=1)
    camera = Camera(Vector2(window.centerx, window.bottom - 6), window.height / 114)
    for outline, colour, pose in _STAIRS:
        draw_piece(canvas, block_picture(outline, colour), camera.sight(pose))
    draw_piece(canvas, "pieces/foal", camera.sight(_CLIMBER))
    canvas.picture("scenery/star", camera.to_screen(_STAR), 46 * camera.units_a_mm)
