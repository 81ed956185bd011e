"""A touch screen, on which one finger counts at a time."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from cloudcastle.game.ui.input.intents import Intent, Leave, Point, Press, Release

PALM_S = 1.0  # what has rested this long where it came down gives way to a new finger

_RESTING = 24
_MOUSE_AS_TOUCH = -1  # SDL_MOUSE_TOUCHID
_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)


@dataclass
class _Finger:
    identity: tuple[int, int]
    down_at: Vector2
    down_s: float
    dragged: bool = False

    def is_a_palm(self, time_s: float) -> bool:
        return not self.dragged and time_s - self.down_s > PALM_S


class Touch:
    def __init__(self) -> None:
        self._finger: _Finger | None = None

    def intents(self, event: pygame.Event, screen: FRect, time_s: float) -> list[Intent]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._finger = None
        if event.type not in _FINGER_EVENTS or _is_on_a_trackpad(event):
            return []
        finger, identity = self._finger, (event.touch_id, event.finger_id)
        at = Vector2(event.x * screen.width, event.y * screen.height)
        if event.type == pygame.FINGERDOWN:
            if finger and finger.identity != identity and not finger.is_a_palm(time_s):
                return []
            self._finger = _Finger(identity, at, time_s)
            return [Point(at), Press(at)]
        if not finger or finger.identity != identity:
            return []
        if event.type == pygame.FINGERUP:
            self._finger = None
            return [Release(at), Leave()]
        finger.dragged = finger.dragged or at.distance_to(finger.down_at) > _RESTING
        return [Point(at)]


def _is_on_a_trackpad(event: pygame.Event) -> bool:
    """Its fingers belong to no window, and their places are on the pad."""
    return event.touch_id == _MOUSE_AS_TOUCH or event.window is None
