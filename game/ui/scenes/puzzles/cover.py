"""The trail's picture on the menu."""

from pygame import FRect, Vector2

from cloudcastle.game.ui.kit import palette, wood
from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.plain import block_picture
from cloudcastle.game.ui.kit.wood import Camera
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
        wood.draw_piece(canvas, block_picture(outline, colour), camera.sight(pose))
    wood.draw_piece(canvas, "pieces/foal", camera.sight(_CLIMBER))
    canvas.picture("scenery/star", camera.to_screen(_STAR), 46 * camera.units_a_mm)
