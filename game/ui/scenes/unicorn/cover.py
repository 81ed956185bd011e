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


def draw_ending(canvas: Canvas, window: FRect, winner: Seat, beaten: Seat | None) -> None:
    """One whom the computer has beaten is there too, and gets a heart."""
    canvas.picture("white-unicorn/unicorn-free", Vector2(window.center) + (24, -6), 240)
    hop = 0 if beaten else 12 * wave(canvas.time_s, 0.8)
    place = Vector2(window.left + 46, window.bottom - 66 - hop)
    canvas.picture(f"white-unicorn/pawn-{winner.character}", place, 70 if beaten else 96)
    if beaten:
        place = Vector2(window.right - 44, window.bottom - 62)
        canvas.picture(f"white-unicorn/pawn-{beaten.character}", place, 96)
        canvas.picture("scenery/heart", place - (0, 92 + 8 * wave(canvas.time_s)), 48)
