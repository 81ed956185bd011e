"""Where everything is, for a window of any shape.

The table is seen from a child's seat: the cloud board in the middle, and the tiles round it. They
never move. Only the castle is drawn smaller, when the stack needs the room.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from cloudcastle.game.ui.board import Places
from cloudcastle.game.ui.widgets.buttons import row

TILE = 86
HOLLOW = 66
STORM = 54
DIE = 112
SHELF = 264
CLOSEST, CLOSE_UP = 1.9, 2.4  # units a millimetre, in play and in a collapse

_COLUMN = 274  # on each side of the building site
_WIDEST = 1560  # on a wider window the table stays together in the middle
_CAPTION = 64
_BARE = 398  # behind the castle, this far to each side, the path has no tiles
_SQUARENESS = 2.4  # of the ovals: an ellipse has 2, and too little room at its ends


class View(NamedTuple):
    """What must be in sight."""

    height_mm: float
    reach_mm: float  # to each side
    close_up: bool = False  # it may fill the window


class Oval(NamedTuple):
    centre: Vector2
    across: float
    behind: float
    before: float

    def points(self, count: int) -> list[Vector2]:
        """Clockwise from the back, and round to it again."""
        points = []
        for step in range(count + 1):
            x, y = Vector2(0, -1).rotate(360 * step / count)
            size = (abs(x) ** _SQUARENESS + abs(y) ** _SQUARENESS) ** (1 / _SQUARENESS)
            depth = self.before if y > 0 else self.behind
            points.append(self.centre + Vector2(x * self.across, y * depth) / size)
        return points


def spaced(line: list[Vector2], shares: list[float], upright: float = 1.0) -> list[Vector2]:
    """The points at these shares of a line's length. What runs up counts `upright` times."""
    points = np.array([point[:] for point in line])
    steps = np.hypot(*(np.diff(points, axis=0) * (1, upright)).T)
    along = np.concatenate(([0], steps.cumsum())) / steps.sum()
    xs, ys = (np.interp(shares, along, part).tolist() for part in points.T)
    return list(map(Vector2, xs, ys))


class Layout:
    def __init__(self, width: float, height: float) -> None:
        used, middle = min(width, _WIDEST), width / 2
        left, right = middle - used / 2, middle + used / 2
        spare = height - 800
        depth = self._depth = 1 + min(spare, 700) / 800  # a tall window looks down more steeply
        ground_y = self.ground_y = height - 50 - 160 * depth - 0.2 * spare
        self.width, self.foot = width, Vector2(middle, ground_y)
        self.site = FRect(left + _COLUMN, 0, used - 2 * _COLUMN, ground_y + 24)
        self.path = Oval(self.foot + (0, 52 * depth), used / 2 - 60, 126 * depth, 108 * depth)
        self.board = Oval(self.foot + (0, 24 * depth), used / 2 - 150, 60 * depth, 62 * depth)
        self.horizon_y = ground_y - 96 * depth
        self.dish = self.board.centre + (self.board.across - 82, 18 * depth)
        self.waiting = self.board.centre + (80 - self.board.across, 12)  # Rosalie, before her tile

        column = Vector2(left + _COLUMN / 2 + 4, self.horizon_y)
        self.storms, self.suns = column - (0, 362), column - (0, 320)
        self.goal = column - (0, 250)
        self.die, self.why = column - (28, 122), column + (92, -122)
        self.turn_left, self.flip, self.turn_right = row(column - (0, 122), 3, 88)
        supply = Vector2(right - _COLUMN / 2 - 2, self.horizon_y)
        self.shelves = [supply - (0, rise) for rise in (284, 180, 76)]  # their top surfaces
        self.sun = Vector2(self.site.right - 70, max(140, ground_y - 640))
        buttons_y = min(height - 42, self.path.centre.y + self.path.before + 60)
        self.xray = Vector2(width - 286, 50)
        self.legend = Vector2(middle, 104)
        self.low_legend = Vector2(middle, buttons_y)  # out of the way of a held piece
        self.places = Places(
            players=Vector2(left + 176, 52),
            caption=FRect(middle - used / 2 + 340, 14, used - 680, 0),
            undo=Vector2(left + 44, buttons_y),
            hint=Vector2(right - 44, buttons_y),
            ending=Vector2(left + 172, ground_y - 240),
            middle=Vector2(middle, ground_y - 340),
        )

    def hollows(self, count: int) -> list[Vector2]:
        """Along the front of the board, and above the head of Rosalie on any tile."""
        places = row(self.foot + (0, 54 * self._depth), count, 68)
        return [place - (0, ((place.x - self.foot.x) / 100) ** 2) for place in places]

    def nearness(self, place: Vector2) -> float:
        """The scale of what lies there: the back of the table is further off."""
        path = self.path
        return round(1 - 0.2 * (path.centre.y + path.before - place.y) / (2 * path.behind), 2)

    def scale_for(self, view: View) -> float:
        if view.close_up:
            across, closest = self.width / 2 - 16, CLOSE_UP
        else:
            across, closest = self.site.width / 2, CLOSEST
        up = self.ground_y - _CAPTION
        return min(closest, across / max(1, view.reach_mm), up / view.height_mm)


@lru_cache(2)
def layout_for(width: float, height: float) -> Layout:
    return Layout(width, height)


@lru_cache(8)
def tile_places(layout: Layout, count: int) -> list[Vector2]:
    """Clockwise, from behind the castle's right side."""
    seen = [
        point
        for point in layout.path.points(720)
        if point.y > layout.path.centre.y or abs(point.x - layout.foot.x) > _BARE
    ]
    end = max(0.0, 0.5 / count - 1 / 32)  # a few tiles are spread evenly, and many use every bit
    return spaced(seen, np.linspace(end, 1 - end, count).tolist(), upright=math.sqrt(2))
