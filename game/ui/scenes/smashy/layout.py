"""Where everything is, for a window of any shape."""

from functools import lru_cache

from pygame import FRect, Vector2

from cloudcastle.game.ui.scenes.play.board import Places
from cloudcastle.game.ui.widgets.buttons import row

DIE = 116
CUBE = 44
CASTLE = 300
TROPHY = 36

_SIDE = 380
_WIDEST = 1640
_LARGEST_CELL = 190
_CUBES_A_ROW = 5
_TROPHIES_A_ROW = 7


class Layout:
    def __init__(self, width: float, height: float, columns: int, rows: int) -> None:
        used = min(width, _WIDEST)
        left = (width - used) / 2
        room = FRect(left + 24, 112, used - _SIDE - 30, height - 118)
        self.columns, self.rows = columns, rows
        down = min(_LARGEST_CELL, room.height / rows)
        self.cell = Vector2(min(down * 1.3, room.width / columns), down)
        self.tile = round(0.76 * min(self.cell))
        self.field = FRect(0, 0, self.cell.x * columns, self.cell.y * rows)
        self.field.center = room.center
        self.field.right = room.right - min(40, (room.width - self.field.width) / 2)
        self._centres = [self._centre(number) for number in range(columns * rows)]
        self.ground_y = height - 70

        side = Vector2(room.right + _SIDE / 2, max(0, height - 800) / 2)
        self.health = FRect(side.x - 172, side.y + 100, 344, 150)
        self.die = side + (-70, 328)
        self.trophies = side + (0, 428)
        self.castle = Vector2(side.x + 26, min(height - 24, self.field.bottom - 6))
        self.places = Places(
            players=Vector2(left + 170, 52),
            caption=FRect(left + 330, 14, used - 590, 0),
            undo=side + (130, 328),
            hint=side + (56, 328),
            ending=Vector2(self.field.center),
            middle=Vector2(self.field.center),
        )

    def space(self, number: float) -> Vector2:
        """Any point along the path, which always ends at the bottom right, by the castle."""
        whole = min(int(number), self.columns * self.rows - 2)
        return self._centres[whole].lerp(self._centres[whole + 1], min(1.0, number - whole))

    def cube(self, index: int, count: int) -> Vector2:
        line, place = divmod(index, _CUBES_A_ROW)
        lines = -(-count // _CUBES_A_ROW)
        first = Vector2(self.health.left + 126, self.health.centery - (lines - 1) * CUBE / 2)
        return first + Vector2(place, line) * CUBE

    def trophy(self, index: int) -> Vector2:
        line, place = divmod(index, _TROPHIES_A_ROW)
        return row(self.trophies + (0, line * (TROPHY + 2)), _TROPHIES_A_ROW, TROPHY + 14)[place]

    def shield(self, index: int) -> Vector2:
        return self.castle + (-96 + index * 44, -168)

    def wall(self, index: int) -> Vector2:
        column, layer = divmod(index, 3)
        return self.castle + (-CASTLE / 2 - 12 + column * 50, -26 - layer * 40)

    def _centre(self, number: int) -> Vector2:
        column, down = divmod(number, self.rows)
        if (self.columns - column) % 2 == 0:
            down = self.rows - 1 - down
        return Vector2(column + 0.5, down + 0.5).elementwise() * self.cell + self.field.topleft


@lru_cache(2)
def layout_for(width: float, height: float, columns: int, rows: int) -> Layout:
    return Layout(width, height, columns, rows)
