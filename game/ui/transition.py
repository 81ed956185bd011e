"""While a window is resized its last picture is stretched, until the new one can be painted."""

import time

from pygame import Rect, Surface, transform

from cloudcastle.game.ui.render.canvas import Canvas

_LONGEST_S = 0.6  # after which the new one is shown, and fills in


class Stretching:
    def __init__(self) -> None:
        self._picture: Surface | None = None
        self._until = 0.0

    @property
    def covers(self) -> bool:
        return self._picture is not None

    def begin(self, old: Canvas, screen: Surface) -> list[Rect]:
        """Returns what it painted. It uses `old` up."""
        self._picture = self._picture or old.flattened()
        self._until = time.perf_counter() + _LONGEST_S
        if self._picture.get_masks() != screen.get_masks():  # as on another monitor
            self._picture = self._picture.convert(screen)
        transform.scale(self._picture, screen.size, screen)
        return [screen.get_rect()]

    def finish(self, canvas: Canvas) -> list[Rect]:
        """In place of `Canvas.finish_in_time`."""
        if self.covers and canvas.art.studio.missing and time.perf_counter() < self._until:
            return [canvas.screen.get_rect()]  # it may have been uncovered since
        self._picture = None
        return canvas.finish_in_time()
