"""Where everything in a puzzle is, for a window of any shape."""

from functools import lru_cache

from pygame import FRect, Vector2

from cloudcastle.game.ui.widgets.buttons import row

SHELF = 276
SLOT = Vector2(122, 84)
TOOL = 80
SLOTS_A_PAGE = 8

_GOAL_COLUMN, _SUPPLY_COLUMN = 150, 296
_WIDEST = 1640  # on a wider window the table stays together in the middle
_SHELF_RISES = 436, 328, 220, 112  # over the ground


class Layout:
    def __init__(self, width: float, height: float) -> None:
        used = min(width, _WIDEST)
        left, across = (width - used) / 2, used - _GOAL_COLUMN - _SUPPLY_COLUMN
        self.ground_y = height - 170
        self.site = FRect(left + _GOAL_COLUMN, 0, across, self.ground_y + 60)
        self.room = FRect(self.site.left + 10, 96, across - 20, self.ground_y - 96)
        self.legend = Vector2(self.site.centerx, 104)

        self.trail, self.portrait = Vector2(52, 50), Vector2(140, 50)
        self.sound, self.xray = Vector2(width - 52, 50), Vector2(width - 208, 50)
        self.goal = Vector2(left + _GOAL_COLUMN / 2 + 4, 186)

        supply = Vector2(self.site.right + _SUPPLY_COLUMN / 2, self.ground_y)
        self.shelves = [supply - (0, rise) for rise in _SHELF_RISES]  # their top surfaces
        self.slots = [foot for shelf in self.shelves for foot in row(shelf, 2, SLOT.x + 6)]
        self.supply = FRect(self.site.right, 96, _SUPPLY_COLUMN, self.shelves[-1].y - 60)
        self.more = supply - (0, 56)
        self.turn_left, self.flip, self.turn_right = row(supply + (0, 20), 3, 90)
        self.undo, self.again, self.hint = row((supply.x, height - 56), 3, 90)
        self.book = Vector2(self.goal.x, height - 76)
        self.onwards = Vector2(supply.x, self.ground_y - 10)


@lru_cache(2)
def layout_for(width: float, height: float) -> Layout:
    return Layout(width, height)
