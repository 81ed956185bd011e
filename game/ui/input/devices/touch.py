"""A touch screen, on which one finger counts at a time, and a resting palm gives way."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from cloudcastle.game.ui.input.intents import Cancel, Intent, Leave, Point, Press, Release

PALM_S = 1.0  # what has rested this long where it came down gives way to a new finger

_RESTING = 24
_MOUSE_AS_TOUCH = -1  # SDL_MOUSE_TOUCHID
_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)


@dataclass(eq=False)
class _Contact:
    """A finger, or a palm."""

    down_at: Vector2
    down_s: float
    rest_at: Vector2  # where it was at `rest_s`
    rest_s: float
    dragged: bool = False

    def move(self, to: Vector2, time_s: float) -> None:
        """A palm creeps, which is no drag however far it gets."""
        self.dragged |= to.distance_to(self.rest_at) > _RESTING
        if time_s - self.rest_s > PALM_S:
            self.rest_at, self.rest_s = to, time_s

    def is_a_palm(self, time_s: float) -> bool:
        return not self.dragged and time_s - self.down_s > PALM_S


class Touch:
    def __init__(self) -> None:
        self._contacts: dict[tuple[int, int], _Contact] = {}
        self._counting: _Contact | None = None

    def intents(self, event: pygame.Event, screen: FRect, time_s: float) -> list[Intent]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._contacts, self._counting = {}, None
        if event.type not in _FINGER_EVENTS or _is_on_a_trackpad(event):
            return []
        identity, counting = (event.touch_id, event.finger_id), self._counting
        at = Vector2(event.x * screen.width, event.y * screen.height)
        if event.type == pygame.FINGERDOWN:
            lost_its_release = self._contacts.get(identity) is counting
            contact = self._contacts[identity] = _Contact(at, time_s, at, time_s)
            if not counting or lost_its_release:
                return self._take_over(contact, from_a_palm=False)
            return self._take_over(contact, from_a_palm=True) if counting.is_a_palm(time_s) else []
        if identity not in self._contacts:
            return []
        contact = self._contacts[identity]
        if event.type == pygame.FINGERUP:
            del self._contacts[identity]
            if contact is not counting:
                return []
            self._counting = None
            return [Release(at), Leave()]
        contact.move(at, time_s)
        if contact is counting:
            return [] if contact.is_a_palm(time_s) else [Point(at)]
        if (
            counting
            and not counting.dragged
            and contact.dragged
            and contact.down_s >= counting.down_s
        ):
            return [*self._take_over(contact, from_a_palm=True), Point(at)]
        return []

    def _take_over(self, contact: _Contact, from_a_palm: bool) -> list[Intent]:
        ended: list[Intent] = [Cancel(from_a_palm)] if self._counting else []
        self._counting = contact
        return [*ended, Point(contact.down_at), Press(contact.down_at)]


def _is_on_a_trackpad(event: pygame.Event) -> bool:
    """Its fingers belong to no window, and their places are on the pad."""
    return event.touch_id == _MOUSE_AS_TOUCH or event.window is None
