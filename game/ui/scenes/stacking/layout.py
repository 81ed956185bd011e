"""Where everything is, for a window of any shape.

For a placement the view moves in. `near` runs from 0, the whole table, to 1.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import lerp

from cloudcastle.game.ui.board import Places
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.widgets.buttons import row

TILE = 70
HOLLOW = 66
STORM = 54
DIE = 96
SHELF = 276

_TILE_STEP = 69
_LEAST_RADIUS, _MOST_RADIUS = 150, 176
_SMALL_CIRCLE = 0.42  # its scale while the view is near
_CIRCLE_COLUMN, _SUPPLY_COLUMN = 424, 288
_UNDER_THE_COLUMNS = 170  # how far the recess may reach below the circle and the shelves, together
_WIDEST = 1640  # on a wider window the table stays together in the middle
_RIMS_MM = 24
_CAPTION = 70


class Ring(NamedTuple):
    centre: Vector2
    scale: float

    def place(self, share: float, radius: float) -> Vector2:
        """This share of the way round, clockwise from the top."""
        return self.centre + Vector2(0, -radius * self.scale).rotate(360 * share)


def radius_for(tiles: float) -> float:
    return min(_MOST_RADIUS, max(_LEAST_RADIUS, tiles * _TILE_STEP / math.tau))


class Layout:
    def __init__(self, width: float, height: float) -> None:
        used = min(width, _WIDEST)
        left = (width - used) / 2
        self.right, self.ground_y = left + used, height - 112
        self.site = FRect(left, 0, used - _SUPPLY_COLUMN, self.ground_y + 20)  # of the near view
        self.middle = FRect(
            left + _CIRCLE_COLUMN, 0, self.site.width - _CIRCLE_COLUMN, self.site.height
        )

        self.circle_centre = Vector2(left + _CIRCLE_COLUMN / 2 + 16, (self.ground_y - 30) / 2)
        self._small_circle = Vector2(left + 104, 196)
        self.storms = Vector2(left + 150, height - 60)
        self.suns = Vector2(left + 150, height - 17)
        self.sun = Vector2(self.middle.right - 96, 168)

        supply = Vector2(self.site.right + _SUPPLY_COLUMN / 2, self.ground_y - 10)
        self.shelves = [supply - (0, rise) for rise in (452, 336, 220)]  # their top surfaces
        self.dish = supply - (0, 100)
        self.turn_left, self.flip, self.turn_right = row(supply - (0, 18), 3, 90)
        undo, self.why, hint = row((supply.x, height - 56), 3, 90)
        self.xray = Vector2(width - 286, 50)
        self.legend = Vector2(self.middle.centerx, 104)
        caption = FRect(left + 340, 14, width - 330 - left - 340, 0)
        self.places = Places(
            players=Vector2(left + 176, 52),
            caption=caption,
            undo=undo,
            hint=hint,
            ending=Vector2(left + 180, self.circle_centre.y + 30),
            middle=Vector2(self.middle.centerx, self.ground_y / 2 - 70),
        )

    def hollows(self, count: int) -> list[Vector2]:
        step = min(90, (self.middle.width + 90) / count)
        places = row((self.middle.centerx - 54, self.ground_y + 64), count, step)
        return [place + (0, 12 * (index % 2)) for index, place in enumerate(places)]

    def ring(self, near: float) -> Ring:
        return Ring(self.circle_centre.lerp(self._small_circle, near), lerp(1, _SMALL_CIRCLE, near))

    def camera(self, recess_mm: float, height_mm: float, near: float) -> Camera:
        """As close as shows the whole recess and this height."""
        across = lerp(self.middle.width + _UNDER_THE_COLUMNS, self.site.width, near)
        scale = min(across / (recess_mm + _RIMS_MM), (self.ground_y - _CAPTION) / height_mm)
        x = lerp(self.middle.centerx - 16, self.site.centerx, near)
        return Camera(Vector2(x, self.ground_y), scale)


@lru_cache(2)
def layout_for(width: float, height: float) -> Layout:
    return Layout(width, height)
