"""Where the landmarks stand. A level gives only its spaces, so each looks for room among them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

import numpy as np
import shapely
from pygame import FRect, Vector2
from pygame.typing import Point

from cloudcastle.game.rules.unicorn.kingdom import Kind, Kingdom
from cloudcastle.game.ui.scenes.unicorn.layout import SPACE, Layout
from cloudcastle.physics.model import Points

CAVE, CASTLE, VOLCANO, WIZARD = 124, 204, 168, 78

_USUAL_GAP, _LARGEST_SCALE = 84, 1.3  # a map with more room between its spaces is drawn larger
_CURVE_STEPS = 8
_MOUTHS = (0, -102), (0, -90), (28, -90), (-28, -90)  # from the last space; the first with room
_CASTLE_WISH = -140, -30  # from the volcano
_PATH_ROOM = 17
_SPOTS_AT_ONCE = 40  # small arrays are quicker, as they need no fresh memory
_SQUEEZE = 10  # a landmark may overlap this much of another's room


class Sites:
    def __init__(self, layout: Layout, kingdom: Kingdom) -> None:
        self.places = {space.name: layout.on_map(space.at) for space in kingdom.spaces}
        gap = min(one.distance_to(other) for one, other in combinations(self.places.values(), 2))
        self.scale = min(max(1.0, gap / _USUAL_GAP), _LARGEST_SCALE)  # of stones and walkers
        self.loops = [_rounded([self.places[name] for name in loop]) for loop in kingdom.loops]
        self.inner = [self.places[name] for name in kingdom.inner]
        self.tolls = [self.places[space.name] for space in kingdom.of_kind(Kind.APPROACH)]
        self._bounds = FRect(0, layout.horizon, layout.size.x, layout.size.y - layout.horizon)
        self._bounds.left, self._bounds.width = (
            (left := layout.panel(0).right),
            layout.size.x - left,
        )
        self._taken = [(place, SPACE * self.scale / 2) for place in self.places.values()]
        mouths = [self.inner[-1] + offset for offset in _MOUTHS]
        self.mouth = mouths[int(np.minimum(self.room_at(np.array(mouths)), 36).argmax())]
        self.volcano = self.mouth + (0, 46)
        self._taken += [(self.volcano, 58), (self.inner[0], 62)]
        self.lair = self.places[kingdom.of_kind(Kind.DRAGON)[0].name] - (0, 18)
        self._taken += [(self.lair, 56)]
        self._taken += [(at, 12) for toll in self.tolls for at in _filled_in([toll, self.inner[0]])]
        self.caves = {}
        for treasure, name in kingdom.fountains.items():
            x, y = kingdom.named[name].at
            outward = 42 if x > 0 else -42, 74 if y > 0 else -74
            self.caves[treasure] = self._settle(self.places[name], outward, 48)
        outer = [self.places[name] for loop in kingdom.loops for name in loop]
        self._taken += [
            (place - (0, 34 * self.scale), 24) for place in outer
        ]  # whoever stands there
        lines = (
            shapely.LineString([tuple(at) for part in loop for at in part]) for loop in self.loops
        )
        paths = (
            Vector2(*at)
            for line in lines
            for at in shapely.get_coordinates(line.interpolate(np.arange(0, int(line.length), 26)))
        )
        self._taken += [(at, _PATH_ROOM) for at in paths]
        self.castle_scale = next((one for one in (1, 0.8) if self._has_room(78 * one)), 0.6)
        self.castle = self._settle(self.inner[-1], _CASTLE_WISH, 78 * self.castle_scale)
        self.crystal = self.castle + (0, 46 * self.castle_scale)
        self.wizard = self.crystal + (72 * self.castle_scale, 40)
        self._taken.append((self.wizard, 36))
        self.dragon_aside = self._settle(self.lair, (-96, 16), 50)  # while a princess passes

    def room_at(self, spots: Points) -> Points:
        """How far each is from all that is taken."""
        taken = np.array([(*at, radius) for at, radius in self._taken])
        rooms = []
        for some in np.array_split(spots, len(spots) // _SPOTS_AT_ONCE + 1):
            across, down = some[:, :1] - taken[:, 0], some[:, 1:] - taken[:, 1]
            rooms.append((np.sqrt(across**2 + down**2) - taken[:, 2]).min(axis=1))
        return np.concatenate(rooms)

    def _has_room(self, radius: float) -> bool:
        site = self._roomiest(self.inner[-1], _CASTLE_WISH, radius)
        return bool(self.room_at(np.array([site]))[0] > radius - _SQUEEZE)

    def _settle(self, beside: Vector2, wish: Point, radius: float) -> Vector2:
        site = self._roomiest(beside, wish, radius)
        self._taken.append((site, radius))
        return site

    def _roomiest(self, beside: Vector2, wish: Point, radius: float) -> Vector2:
        """As near to the wished offset as leaves it clear of all else."""
        turns = (Vector2(wish).rotate(degrees) for degrees in range(0, 360, 20))
        spots = [beside + turn * far for turn in turns for far in (1, 1.3)]
        inside = self._bounds.inflate(-2 * radius, -2 * radius)
        costs = 8 * np.maximum(0, radius - self.room_at(np.array(spots)))
        costs += [
            at.distance_to(beside + wish) + 1000 * (not inside.collidepoint(at)) for at in spots
        ]
        return spots[int(costs.argmin())]


@lru_cache(2)
def sites_for(layout: Layout, kingdom: Kingdom) -> Sites:
    return Sites(layout, kingdom)


def _filled_in(line: Sequence[Vector2]) -> list[Vector2]:
    steps = range(_CURVE_STEPS + 1)
    return [a.lerp(b, step / _CURVE_STEPS) for a, b in pairwise(line) for step in steps]


def _rounded(corners: Sequence[Vector2]) -> list[list[Vector2]]:
    """A closed Catmull-Rom curve, as a stretch from each corner to the next."""

    def stretch(index: int) -> Iterator[Vector2]:
        a, b, c, d = (corners[(index + shift) % len(corners)] for shift in (-1, 0, 1, 2))
        for t in (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)):
            yield b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))

    return [list(stretch(index)) for index in range(len(corners))]
