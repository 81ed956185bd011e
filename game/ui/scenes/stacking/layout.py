"""Where everything is, for a window of any shape."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from cloudcastle.game.ui.scenes.play.board import Places
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.widgets.buttons import row

TILE = 72
HOLLOW = 66
STORM = 62
DIE = 100
SHELF = 276

_TILE_STEP = 76
_CIRCLE_COLUMN, _SUPPLY_COLUMN = 332, 288
_WIDEST = 1640  # on a wider window the table stays together in the middle
_RIMS_MM = 24


class Layout:
    def __init__(self, width: float, height: float) -> None:
        used = min(width, _WIDEST)
        left, spare = (width - used) / 2, used - 1280
        column = _CIRCLE_COLUMN + 0.25 * spare
        self.ground_y = height - 122
        self.site = FRect(
            left + column, 0, used - column - _SUPPLY_COLUMN - 0.1 * spare, self.ground_y + 20
        )

        self.circle_centre = Vector2(left + column / 2 + 2, (self.ground_y + 96) / 2)
        self._circle_room = Vector2(column - TILE - 16, self.ground_y - 116 - TILE)
        self._tiles: dict[int, list[Vector2]] = {}
        self.storms = Vector2(self.circle_centre.x, height - 70)
        self.suns = Vector2(self.circle_centre.x, height - 22)

        supply = Vector2((self.site.right + left + used) / 2, self.ground_y)
        self.shelves = [supply - (0, rise) for rise in (452, 336, 220)]  # their top surfaces
        self.dish = supply - (0, 100)
        self.turn_left, self.flip, self.turn_right = row(supply - (0, 18), 3, 90)
        undo, self.why, hint = row((supply.x, height - 56), 3, 90)
        self.xray = Vector2(width - 286, 50)
        self.legend = Vector2(self.site.centerx, 104)
        self.places = Places(
            players=Vector2(self.circle_centre.x, 52),
            caption=FRect(self.site.left + 40, 14, self.site.width - 80, 0),
            undo=undo,
            hint=hint,
            ending=self.circle_centre,
            middle=Vector2(self.site.centerx, self.ground_y / 2 - 70),
        )

    def hollows(self, count: int) -> list[Vector2]:
        places = row(
            (self.site.centerx, self.ground_y + 66), count, min(90, self.site.width / count)
        )
        return [place + (0, 14 * (index % 2)) for index, place in enumerate(places)]

    def oval(self, count: float) -> tuple[float, float]:
        """The radius of the circle, and how far it is drawn out where the column is narrow."""
        room = self._circle_room
        radius = min(room.x / 2, max(108, count * _TILE_STEP / math.tau))
        return radius, min(room.y - 2 * radius, max(0, count * _TILE_STEP / 2 - math.pi * radius))

    def tiles(self, count: int) -> list[Vector2]:
        """Clockwise from the top."""
        if count not in self._tiles:
            self._tiles[count] = self._round_the_oval(count)
        return self._tiles[count]

    def _round_the_oval(self, count: int) -> list[Vector2]:
        radius, straight = self.oval(count)
        half = math.pi * radius + straight
        places = []
        for index in range(count):
            side, along = divmod(2 * half * index / count, half)
            on_straight = min(straight, max(0, along - math.pi * radius / 2))
            bend = Vector2(0, -radius).rotate_rad((along - on_straight) / radius)
            offset = bend + (0, on_straight - straight / 2)
            places.append(self.circle_centre + (-offset if side else offset))
        return places

    def camera(self, recess_mm: float, height_mm: float) -> Camera:
        """As close as shows the whole recess and this height."""
        across = self.site.width / (recess_mm + _RIMS_MM)
        scale = min(across, (self.ground_y - 66) / height_mm)
        return Camera(Vector2(self.site.centerx, self.ground_y), scale)


@lru_cache(2)
def layout_for(width: float, height: float) -> Layout:
    return Layout(width, height)
