"""The White Unicorn's pictures on the menu and on the ending's card."""

from pygame import FRect, Vector2

from cloudcastle.game.protocol import Seat
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn.landscape import MEADOW
from cloudcastle.game.ui.widgets.animation import wave

_COVER = (  # picture, where, how wide
    ("volcano", (100, -52), 130),
    ("tree-1", (-132, -66), 62),
    ("crystal-closed", (-4, -22), 146),
    ("dragon", (108, 62), 112),
    ("pawn-bunny", (-116, 56), 80),
    ("flowers", (-34, 96), 50),
)


def draw_cover(canvas: Canvas, window: FRect) -> None:
    canvas.panel(window, radius=36, fill=MEADOW, edge=MEADOW, opacity=1)
    for picture, offset, width in _COVER:
        canvas.picture(f"white-unicorn/{picture}", Vector2(window.center) + offset, width)


def draw_ending(canvas: Canvas, window: FRect, winner: Seat) -> None:
    canvas.picture("stacking/trophy-rainbow", (window.centerx, window.top + 76), window.width)
    canvas.picture("white-unicorn/unicorn-free", Vector2(window.center) + (34, 26), 236)
    place = window.left + 56, window.bottom - 62 - 12 * wave(canvas.time_s, 0.8)
    canvas.picture(f"white-unicorn/pawn-{winner.character}", place, 96)
