"""The mouse, or a trackpad."""

import math

import pygame
from pygame import Vector2

from cloudcastle.game.ui.input.intents import Intent, Leave, Point, Press, Release, Turn

STREAM_TURN_S = 0.25  # for each step of a turn, under a trackpad's stream of scrolls

_PAUSE_S = 0.1  # between two strokes of a finger
_MOST_NOTCHES = 12  # that a finger rolls in one stroke
_LEAST_NOTCH_S = 0.015  # over a stroke, a wheel's notches are further apart than this
_AT_ONCE = 3  # notches that may come in one frame
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


class Mouse:
    def __init__(self) -> None:
        self._button: int | None = None  # a small hand presses several; the first one counts
        self._wheel = _Wheel()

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
                return self._wheel.intents(event, time_s)
            case pygame.WINDOWLEAVE if self._button is None:
                return [Leave()]
            case pygame.WINDOWFOCUSLOST:
                self._button = None
        return []


class _Wheel:
    """Each notch of a wheel is a step of a turn. A trackpad's stream of scrolls turns slowly.

    Most systems give a trackpad's scrolls in fractions. X11 does not, and there they are known by
    being too many or too quick for a wheel.
    """

    def __init__(self) -> None:
        self._began_s = self._scrolled_s = self._turned_s = -math.inf
        self._scrolls, self._is_a_stream = 0, False

    def intents(self, event: pygame.Event, time_s: float) -> list[Intent]:
        if time_s - self._scrolled_s > _PAUSE_S:
            self._began_s, self._scrolls, self._is_a_stream = time_s, 0, False
        too_quick = time_s - self._began_s < self._scrolls * _LEAST_NOTCH_S
        self._scrolled_s, self._scrolls = time_s, self._scrolls + 1
        self._is_a_stream |= (
            getattr(event, "precise_y", 0) % 1 != 0
            or self._scrolls > _MOST_NOTCHES
            or (self._scrolls > _AT_ONCE and too_quick)
        )
        if not event.y or (self._is_a_stream and time_s - self._turned_s < STREAM_TURN_S):
            return []
        self._turned_s = time_s
        return [Turn(1 if event.y > 0 else -1)]
