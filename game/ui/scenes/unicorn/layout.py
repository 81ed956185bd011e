"""Where everything is, for a window of any shape."""

from functools import lru_cache

from pygame import FRect, Vector2
from pygame.typing import Point

from cloudcastle.game.ui.board import Places

DIE = 104
SPACE = 60
PANEL = Vector2(180, 128)

_COLUMN = 196
_MAP = Vector2(1084, 752)  # the spaces and what stands round them
_TOP = 120  # a troll on the top row stays below a caption of two lines
_MOST_STRETCH = 1.25


class Layout:
    def __init__(self, width: float, height: float) -> None:
        self.size = Vector2(width, height)
        room = Vector2(width - _COLUMN, height - _TOP).elementwise() / _MAP
        self.stretch = Vector2(min(room.x, _MOST_STRETCH), min(room.y, _MOST_STRETCH))
        left = (width - _COLUMN - _MAP.x * self.stretch.x) / 2
        self.middle = Vector2(width / 2 + _COLUMN / 2, (height + _TOP) / 2)
        self.horizon = self.on_map((0, -_MAP.y / 2)).y - 12
        self._column = Vector2(left + _COLUMN / 2 + 2, (height - 800) / 2)
        self.die = self._column + (0, 632)
        self.places = Places(
            players=None,
            caption=FRect(left + _COLUMN + 20, 10, width - left - _COLUMN - 280, 0),
            undo=self._column + (-42, 750),
            hint=self._column + (42, 750),
            ending=self.on_map((-290, 0)),
            middle=self.middle,
        )

    def on_map(self, at: Point) -> Vector2:
        return self.middle + Vector2(at).elementwise() * self.stretch

    def panel(self, seat: int) -> FRect:
        return FRect(self._column + (-PANEL.x / 2, 12 + seat * (PANEL.y + 10)), PANEL)

    def treasure(self, seat: int, index: int) -> Vector2:
        return Vector2(self.panel(seat).bottomleft) + (30 + 40 * index, -28)

    def card(self, seat: int, index: int) -> Vector2:
        return Vector2(self.panel(seat).topright) + (-46 + 11 * index, 38 + 2 * index)


@lru_cache(2)
def layout_for(width: float, height: float) -> Layout:
    return Layout(width, height)
