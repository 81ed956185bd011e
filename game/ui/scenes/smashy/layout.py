"""Where everything is, for a window of any shape."""

import math
from bisect import bisect_left
from functools import lru_cache

import numpy as np
from pygame import FRect, Vector2

from cloudcastle.game.ui.board import Places
from cloudcastle.physics.model import Points

DIE = 112
SHELF_WIDTH = 208
CASTLE_ZOOM = 0.9

_WIDEST = 1640
_LEFT_OF_THE_ROAD, _RIGHT_OF_THE_ROAD, _ABOVE_THE_ROAD = 122, 218, 64
_LARGEST_TILE, _TILE_GAP = 124, 10
_TILE_OF_A_BAND = 0.6  # the rest is sky, which keeps one run apart from the next
_SPACES_A_RUN = 1.7  # for each run that there is
_WAVE, _WAVELENGTH = 15, 520
_END_STEP = 1.2  # the Mountain and the Gate are larger than a tile


class Layout:
    def __init__(self, width: float, height: float, spaces: int) -> None:
        used = min(width, _WIDEST)
        left, right = (width - used) / 2, (width + used) / 2
        self.spaces = spaces
        self.ground_y = height - 38
        self.tower = Vector2(left + 66, self.ground_y)
        self.castle = Vector2(right - 122, self.ground_y)
        self.field = FRect(
            left + _LEFT_OF_THE_ROAD,
            _ABOVE_THE_ROAD,
            used - _LEFT_OF_THE_ROAD - _RIGHT_OF_THE_ROAD,
            self.ground_y - _ABOVE_THE_ROAD,
        )
        # The runs depend on the level alone, so that a new window size spoils nobody's memory.
        self.runs = max(2, round(math.sqrt(spaces / _SPACES_A_RUN)))
        self._road = _winding(self.field, self.runs, gate_x=self.castle.x - 280)
        self._stops = _spaced(self._road, spaces)
        centres = self._road[self._stops]
        gaps = abs(centres[:, None] - centres).max(axis=2)
        self.band = self.field.height / self.runs
        room = gaps[gaps > 0].min() - _TILE_GAP, _TILE_OF_A_BAND * self.band
        self.tile = round(min(*room, _LARGEST_TILE))

        spare = max(0, height - 800) / 2
        self.shelf = FRect(right - SHELF_WIDTH - 6, 90 + spare, SHELF_WIDTH, 272)
        self.die = Vector2(right - 152, 462 + spare)
        self.places = Places(
            players=Vector2(left + 176, 48),
            caption=FRect(left + 330, 14, used - 590, 0),
            undo=self.die + (104, 36),
            hint=self.die + (104, -36),
            ending=Vector2(width / 2 - 456, height / 2),
            middle=Vector2(self.field.center),
        )

    def space(self, number: float) -> Vector2:
        """Any point along the path, which always ends at the bottom right, by the castle."""
        whole = min(int(number), self.spaces - 2)
        here, onward = self._stops[whole : whole + 2]
        return Vector2(*self._road[round(here + (onward - here) * min(1.0, number - whole))])

    def heading(self, number: float) -> Vector2:
        return (self.space(number + 0.2) - self.space(max(0, number - 0.2))).normalize()


def _winding(field: FRect, runs: int, gate_x: float) -> Points:
    """Points about a unit apart: wavy runs across the field, joined by round bends."""
    band = field.height / runs
    levels = np.linspace(field.top + 0.8 * band, field.bottom - 0.36 * band, runs)
    radius = (levels[1] - levels[0]) / 2
    bulge = min(radius, _LARGEST_TILE / 2)
    reach = field.width / 2 - min(0.4 * band, _LARGEST_TILE / 2) - bulge
    turn = np.linspace(0, math.pi, round(4 * radius))
    parts = []
    for run, y in enumerate(levels):
        way, is_last = (1 if (runs - run) % 2 else -1), run == runs - 1
        start = field.centerx - way * (reach + bulge * (run == 0))
        end = field.centerx + way * reach
        parts.append(np.linspace((start, y), (gate_x if is_last else end, y), round(2 * reach)))
        if not is_last:
            parts.append(np.c_[end + way * bulge * np.sin(turn), y + radius * (1 - np.cos(turn))])
    road = np.concatenate(parts)
    road[:, 1] += _WAVE * np.sin(math.tau * (road[:, 0] - gate_x) / _WAVELENGTH)
    return road


def _spaced(road: Points, spaces: int) -> list[int]:
    """The points on which square tiles lie as far apart as the road lets them."""

    def stops(step: float) -> list[int]:
        found = [0]
        for number in range(1, spaces):
            apart = abs(road[found[-1] :] - road[found[-1]]).max(axis=1)
            clear = apart >= step * (_END_STEP if number in (1, spaces - 1) else 1)
            if not clear.any():
                break
            found.append(found[-1] + int(clear.argmax()))
        return found

    too_long = bisect_left(range(_WIDEST), True, key=lambda step: len(stops(step)) < spaces)
    found = stops(too_long - 1)
    # What is left over is shared among the last few steps, which are straight.
    straight = max(1, round(math.sqrt(spaces)) - 2)
    shares = np.clip(np.arange(spaces) - (spaces - 1 - straight), 0, None) / straight
    return [
        round(stop + share * (len(road) - 1 - found[-1]))
        for stop, share in zip(found, shares, strict=True)
    ]


@lru_cache(2)
def layout_for(width: float, height: float, spaces: int) -> Layout:
    return Layout(width, height, spaces)
