"""The mouse, or a trackpad."""

import math

import pygame
from pygame import Vector2

from cloudcastle.game.ui.input.intents import Intent, Leave, Point, Press, Release, Turn

STREAM_TURN_S = 0.25  # for each step of a turn, under a trackpad's stream of scrolls

_STREAM_GAP_S = 0.08  # a wheel's notches are further apart
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


class Mouse:
    def __init__(self) -> None:
        self._button: int | None = None  # a small hand presses several; the first one counts
        self._scrolled_s = self._turned_s = -math.inf

    def intents(self, event: pygame.Event, units_a_point: float, time_s: float) -> list[Intent]:
        if getattr(event, "touch", False):  # SDL's copy of a touch, which counts as a touch
            return []
        match event.type:
            case pygame.MOUSEMOTION:
                return [Point(Vector2(event.pos) * units_a_point)]
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL_BUTTONS:
                if self._button in (None, event.button):
                    self._button = event.button
                    return [Press(Vector2(event.pos) * units_a_point)]
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = None
                return [Release(Vector2(event.pos) * units_a_point)]
            case pygame.MOUSEWHEEL:
                return self._scroll(event.y, time_s)
            case pygame.WINDOWLEAVE if self._button is None:
                return [Leave()]
            case pygame.WINDOWFOCUSLOST:
                self._button = None
        return []

    def _scroll(self, up: int, time_s: float) -> list[Intent]:
        streaming, self._scrolled_s = time_s - self._scrolled_s < _STREAM_GAP_S, time_s
        if not up or (streaming and time_s - self._turned_s < STREAM_TURN_S):
            return []
        self._turned_s = time_s
        return [Turn(1 if up > 0 else -1)]
