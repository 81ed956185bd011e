"""What the settings for sight and motion do to every screen."""

from contextlib import suppress

import pygame

from cloudcastle.game.ui.render import palette, sprites, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.userdata.settings import Settings

LARGE_POINTER = 96

_FINGERTIP = (0.40, 0.06)  # in the pointer's picture


class Accessibility:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pointer_px = 0

    def apply(self, canvas: Canvas) -> None:
        settings = self._settings
        canvas.calm, canvas.stark = settings.reduced_motion, settings.high_contrast
        pointer_px = canvas.px(LARGE_POINTER) if settings.large_pointer else 0
        if pointer_px != self._pointer_px:
            self._pointer_px = pointer_px
            with suppress(pygame.error):  # not every display has pointers
                pygame.mouse.set_cursor(_pointer(pointer_px))

    def draw(self, canvas: Canvas) -> None:
        """In high contrast, what glows is also ringed."""
        for target in canvas.targets if canvas.stark else ():
            if target.cue:
                width, height = round(target.area.width), round(target.area.height)
                ring = svg.ring(width, height, palette.BLACK)
                canvas.picture(ring, target.area.center, width + 12)


def _pointer(size_px: int) -> pygame.Cursor:
    if not size_px:
        return pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW)
    x, y = (round(share * size_px) for share in _FINGERTIP)
    return pygame.Cursor((x, y), sprites.rasterised("scenery/pointer", size_px))
