"""What a pointer means for a held piece: where she wants it, and whether she lets go."""

from enum import Enum, auto

from pygame import FRect, Vector2

from cloudcastle.game.ui.input.intents import Point, Press, Release

_DRAG = 14  # a press that moves less is a click
_REST, _REST_S = 10, 0.25  # a pointer that stays this near for so long has aimed
_BACK = 70  # how near the pointer comes to a turned piece before that follows it again


class Wish(Enum):
    FOLLOW = auto()
    WAIT = auto()  # where she last aimed
    LET_GO = auto()


class Pointing:
    """Dragging and click-move-click both end in a release over the building site.

    The way to the turning buttons leads out of the site, and must not lose her aim.
    """

    def __init__(self) -> None:
        self.at: Vector2 | None = None
        self.aimed: Vector2 | None = None
        self.is_down = True  # the press that took the piece may end as a drag
        self.has_pressed_again = False
        self.was_over_site = False
        self.taken_at: Vector2 | None = None  # where a standing piece was pressed
        self._rest, self._rest_s = Vector2(), 0.0
        self._turned = False

    def turned(self, site: FRect) -> None:
        self._turned = bool(self.aimed and self.at and not site.collidepoint(self.at))

    def update(self, dt: float, site: FRect) -> bool:
        """Returns true when the pointer has just come to rest over the site."""
        before, self._rest_s = self._rest_s, self._rest_s + dt
        rests = before < _REST_S * (1 + 2 * self._turned) <= self._rest_s
        if rests := bool(rests and self.at and site.collidepoint(self.at)):
            self.aimed, self._turned = self.at, False
        return rests

    def wish(self, intent: Point | Press | Release, site: FRect) -> Wish | None:
        at = self.at = intent.at
        over_site = bool(site.collidepoint(at))
        if at.distance_to(self._rest) > _REST:
            self._rest, self._rest_s = at, 0.0
        if self.taken_at and at.distance_to(self.taken_at) >= _DRAG:
            self.taken_at = None
        if isinstance(intent, Release):
            was_down, was_a_click = self.is_down, self.taken_at is not None
            self.is_down, self.taken_at = False, None
            if not over_site:
                return Wish.WAIT
            return Wish.LET_GO if was_down and not was_a_click else None
        if isinstance(intent, Press):
            self.is_down, self.has_pressed_again = over_site, True
        self.was_over_site |= over_site
        if self.is_down or (self.aimed and at.distance_to(self.aimed) < _BACK):
            self._turned = False
        return Wish.FOLLOW if self.is_down or (over_site and not self._turned) else Wish.WAIT
