"""Where everything is, for a window of any shape."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from cloudcastle.game.ui.board import Places

DIE = 112
SHELF_WIDTH = 208
CASTLE_ZOOM = 0.9

_WIDEST = 1640
_LEFT_OF_THE_ROAD, _RIGHT_OF_THE_ROAD = 160, 220
_ABOVE_THE_ROAD, _BELOW_THE_ROAD = 90, 200
_LARGEST_TILE = 140
_BEND = 0.07  # of a column's width, by which the two spaces of a bend draw together


class Layout:
    def __init__(self, width: float, height: float, columns: int, rows: int) -> None:
        used = min(width, _WIDEST)
        left, right = (width - used) / 2, (width + used) / 2
        self.columns, self.rows = columns, rows
        self.field = FRect(
            left + _LEFT_OF_THE_ROAD,
            _ABOVE_THE_ROAD,
            used - _LEFT_OF_THE_ROAD - _RIGHT_OF_THE_ROAD,
            height - _ABOVE_THE_ROAD - _BELOW_THE_ROAD,
        )
        self.cell = Vector2(self.field.width / columns, self.field.height / rows)
        self.tile = round(min(0.6 * self.cell.x, 0.87 * self.cell.y, _LARGEST_TILE))
        self._centres = [self._centre(number) for number in range(columns * rows)]

        self.ground_y = height - 38
        self.tower = Vector2(left + 116, self.ground_y)
        self.setting_out = Vector2(left + 260, self.ground_y)
        self.gate = Vector2(right - 440, self.ground_y)
        self.castle = Vector2(right - 122, self.ground_y)

        spare = max(0, height - 800) / 2
        self.shelf = FRect(right - SHELF_WIDTH - 6, 90 + spare, SHELF_WIDTH, 272)
        self.die = Vector2(right - 152, 462 + spare)
        self.places = Places(
            players=Vector2(left + 170, 48),
            caption=FRect(left + 330, 14, used - 590, 0),
            undo=self.die + (104, 36),
            hint=self.die + (104, -36),
            ending=Vector2(width / 2 - 456, height / 2),
            middle=Vector2(self.field.center),
        )

    def space(self, number: float) -> Vector2:
        """Any point along the path, which always ends at the bottom right, by the castle."""
        whole = min(int(number), self.columns * self.rows - 2)
        return self._centres[whole].lerp(self._centres[whole + 1], min(1.0, number - whole))

    def runs_down(self, column: int) -> bool:
        return (self.columns - column) % 2 == 1

    def _centre(self, number: int) -> Vector2:
        column, along = divmod(number, self.rows)
        row = along if self.runs_down(column) else self.rows - 1 - along
        sway = _BEND * math.sin(math.pi * (along / (self.rows - 1) - 0.5)) ** 3
        cells = Vector2(column + 0.5 + sway, row + 0.5)
        return cells.elementwise() * self.cell + self.field.topleft


@lru_cache(2)
def layout_for(width: float, height: float, columns: int, rows: int) -> Layout:
    return Layout(width, height, columns, rows)
