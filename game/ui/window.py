"""The system's window, which shows a finished picture."""

from contextlib import suppress

import pygame
from pygame import Rect, Surface

from cloudcastle.game.text import say
from cloudcastle.game.ui.render import sprites
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH


class Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
        """`size` is in points, which on a Mac have two pixels each way."""
        self.system = pygame.Window(
            say("title"), size or _comfortable_size(), resizable=True, allow_high_dpi=True
        )
        self.system.set_icon(sprites.rasterised("stacking/tile-unicorn", 64))
        self.hidden = False
        self._full_screen = False
        self._shown: Surface | None = None

    @property
    def size_px(self) -> tuple[int, int]:
        return self.system.get_surface().size

    @property
    def width_in_points(self) -> int:
        """The mouse's places are in points."""
        return self.system.size[0]

    def take(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.hidden = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.hidden, self._shown = False, None
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._shown = None

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            with suppress(pygame.error):
                if wanted:
                    self.system.set_fullscreen(desktop=True)
                else:
                    self.system.set_windowed()

    def show(self, picture: Surface, changed: list[Rect]) -> None:
        """`changed` counts only if this picture was also the last one shown."""
        if picture is not self._shown:
            self._shown, changed = picture, [picture.get_rect()]
        if changed:
            surface = self.system.get_surface()
            for part in changed:
                surface.blit(picture, part, part)
            self.system.flip()

    def close(self) -> None:
        self.system.destroy()


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
    scale = max(0.8 * room, min(1.0, 0.9 * room))
    return round(LEAST_WIDTH * scale), round(LEAST_HEIGHT * scale)
