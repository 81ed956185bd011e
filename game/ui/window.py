"""The system's window, which shows a finished picture."""

import sys
from contextlib import suppress
from operator import ge

import pygame
from pygame import Rect, Surface

from cloudcastle.game.text import say
from cloudcastle.game.ui.render import sprites
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH
from cloudcastle.game.userdata.settings import SettingsStore

_ICON_PX = 512 if sys.platform == "darwin" else 64  # a Mac shows it in the Dock
_NOTCH_POINTS = 40 if sys.platform == "darwin" else 0  # which a full screen leaves out
_LEAST_POINTS = 320, 200
_SETTLE_S = 0.5  # for the window manager to finish a change


class Window:
    def __init__(self, size: tuple[int, int] | None, store: SettingsStore) -> None:
        """`size` is in points, which on a Mac have two pixels each way. Without one, it opens as
        it was left, and remembers how it is left."""
        self._store, self._remembers, settings = store, size is None, store.value
        self._windowed_size = size or _opening_size(settings.window_size)
        self._maximised = self._remembers and settings.maximised
        self.system = pygame.Window(
            say("title"), self._windowed_size, resizable=True, allow_high_dpi=True
        )
        self.system.set_icon(sprites.rasterised("stacking/tile-unicorn", _ICON_PX))
        if self._maximised:
            self.system.maximize()
        self.hidden, self.has_focus = False, True
        self._full_screen = False
        self._changed_s: float | None = None  # how long ago, until it has been followed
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
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.hidden, self._shown, self._changed_s = False, None, 0.0
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
            case pygame.WINDOWSHOWN:
                self.hidden, self._shown = False, None
            case pygame.WINDOWEXPOSED:
                self._shown = None
            case pygame.WINDOWSIZECHANGED:
                self._shown, self._changed_s = None, 0.0
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.has_focus = event.type == pygame.WINDOWFOCUSGAINED

    def update(self, dt: float) -> None:
        """Keeps the window and the settings in step, whichever of them was changed."""
        if self._changed_s is not None and not self.hidden:
            self._changed_s += dt
            if self._changed_s > _SETTLE_S:
                self._changed_s = None
                self._follow_window_manager()
        settings = self._store.value
        self._set_full_screen(settings.full_screen or settings.kiosk)

    def _follow_window_manager(self) -> None:
        """SDL does not say when it begins or ends a full screen, so that is told by the size."""
        settings, size = self._store.value, self.system.size
        fills = _fills_a_screen(size) and (self._full_screen or size != self._windowed_size)
        if fills != self._full_screen:
            settings.full_screen = fills
            self._set_full_screen(fills)
        elif not fills:
            self._windowed_size = self._windowed_size if self._maximised else size
            now = self._windowed_size, self._maximised
            if self._remembers and now != (settings.window_size, settings.maximised):
                settings.window_size, settings.maximised = now
                self._store.save()

    def _set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen, self._changed_s = wanted, None
            with suppress(pygame.error):
                if wanted:
                    self.system.set_fullscreen(desktop=True)
                else:
                    self.system.set_windowed()
                    if not self._maximised:  # SDL may have taken the whole screen for its size
                        self.system.size = self._windowed_size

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


def _fills_a_screen(size: tuple[int, int]) -> bool:
    screens = pygame.display.get_desktop_sizes()
    return any(
        size[0] == width and 0 <= height - size[1] <= _NOTCH_POINTS for width, height in screens
    )


def _opening_size(last: tuple[int, int] | None) -> tuple[int, int]:
    """The last one, if it still suits a screen."""
    screens = pygame.display.get_desktop_sizes()
    if (
        last
        and all(map(ge, last, _LEAST_POINTS))
        and any(all(map(ge, one, last)) for one in screens)
    ):
        return last
    width, height = screens[0]
    room = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
    scale = max(0.8 * room, min(1.0, 0.9 * room))
    return round(LEAST_WIDTH * scale), round(LEAST_HEIGHT * scale)
