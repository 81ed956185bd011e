"""Buttons that carry words or a letter, for those who can read."""

from collections.abc import Callable, Hashable

from pygame import FRect, Vector2
from pygame.typing import Point

from cloudcastle.game.ui.kit import palette
from cloudcastle.game.ui.kit.canvas import Canvas

CHIP_HEIGHT = 64

_LEAST_TEXT = 12


def fitted_text(canvas: Canvas, words: str, centre: Point, size: float, width: float) -> None:
    """On one line, made smaller if it has to be."""
    while size > _LEAST_TEXT and canvas.text_size(words, size).x > width:
        size -= 2
    canvas.text(words, centre, size)


def chip(
    canvas: Canvas,
    key: Hashable,
    words: str,
    area: FRect,
    pick: Callable[[], object],
    *,
    chosen: bool = False,
    size: float = 22,
) -> None:
    edge = palette.INK if chosen else palette.GOLD if canvas.pointed == key else palette.WHITE
    canvas.panel(area, 22, palette.YELLOW if chosen else palette.LILAC, edge, opacity=1)
    room = area.width - 16
    if " " in words and canvas.text_size(words, size).x > 1.3 * room:
        for line, down in zip(words.split(" ", 1), (-11, 11), strict=True):
            fitted_text(canvas, line, Vector2(area.center) + (0, down), 20, room)
    else:
        fitted_text(canvas, words, area.center, size, room)
    if chosen:
        canvas.picture("buttons/yes", Vector2(area.topright) + (-8, 4), 28)
    canvas.target(key, area, pick, "parents.key")
