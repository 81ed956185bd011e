"""Cloud Stacking's pictures on the menu and on the ending's card."""

from pygame import FRect, Vector2

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.game.ui.widgets.animation import wave
from cloudcastle.physics.model import Pose

_COVER_STACK = (
    ("white-cloud", Pose(-72, 112)),
    ("stardust", Pose(58, 136, flip=True)),
    ("glitterluck", Pose(-66, 154)),
    ("blue-cloud", Pose(72, 163)),
    ("foal", Pose(72, 192, flip=True)),
)


def draw_cover(canvas: Canvas, window: FRect) -> None:
    canvas.panel(window, radius=36, fill=palette.BLUE, edge=palette.BLUE, opacity=1)
    canvas.picture("scenery/rainbow", (window.centerx, window.centery - 30), window.width - 10)
    camera = Camera(Vector2(window.centerx, window.bottom - 2), window.height / 236)
    draw_piece(canvas, "pieces/cloud-castle", camera.sight(Pose(0, 0)))
    for name, pose in _COVER_STACK:
        draw_piece(canvas, f"pieces/{name}", camera.sight(pose))


def draw_ending(canvas: Canvas, window: FRect, won: bool) -> None:
    foal = Vector2(window.centerx, window.bottom - 42)
    if won:
        canvas.picture("stacking/trophy-rainbow", (window.centerx, window.top + 76), window.width)
        canvas.picture("pieces/foal", foal - (0, 14 * wave(canvas.time_s, 0.8)), 140)
    else:
        canvas.picture("stacking/room", window.center, 280)
        canvas.picture("pieces/glitterluck", Vector2(window.center) + (-30, 34), 160)
        canvas.picture("pieces/foal", Vector2(window.center) + (62, 60), 96, flip=True)
        canvas.picture("stacking/window", window.center, 280)
