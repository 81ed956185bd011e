"""The mouse, or a trackpad."""

import pygame
from pygame import Vector2

from cloudcastle.game.ui.input.intents import Intent, Leave, Point, Press, Release, Turn

_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


class Mouse:
    def __init__(self) -> None:
        self._button: int | None = None  # a small hand presses several; the first one counts

    def intents(self, event: pygame.Event, units_a_pixel: float) -> list[Intent]:
        if getattr(event, "touch", False):  # SDL's copy of a touch, which counts as a touch
            return []
        match event.type:
            case pygame.MOUSEMOTION:
                return [Point(Vector2(event.pos) * units_a_pixel)]
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL_BUTTONS:
                if self._button in (None, event.button):
                    self._button = event.button
                    return [Press(Vector2(event.pos) * units_a_pixel)]
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = None
                return [Release(Vector2(event.pos) * units_a_pixel)]
            case pygame.MOUSEWHEEL if event.y:
                return [Turn(1 if event.y > 0 else -1)]
            case pygame.WINDOWLEAVE if self._button is None:
                return [Leave()]
            case pygame.WINDOWFOCUSLOST:
                self._button = None
        return []
