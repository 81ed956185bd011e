"""Buttons that carry words or a letter, for those who can read."""

from collections.abc import Callable, Hashable

from pygame import FRect, Vector2

from cloudcastle.game.ui.kit import palette
from cloudcastle.game.ui.kit.canvas import Canvas

CHIP_HEIGHT = 64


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
    if " " in words and canvas.text_size(words, size).x > 1.1 * room:
        for line, down in zip(words.split(" ", 1), (-11, 11), strict=True):
            canvas.text(line, Vector2(area.center) + (0, down), 20, room, lines=1)
    else:
        canvas.text(words, area.center, size, room, lines=1)
    if chosen:
        canvas.picture("buttons/yes", Vector2(area.topright) + (-8, 4), 28)
    canvas.target(key, area, pick, "parents.key")
