"""The shapes of land and water: a land round each cave, rivers between them, and the lake."""

import numpy as np
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from cloudcastle.game.rules.unicorn.kingdom import Kingdom
from cloudcastle.game.ui.scenes.unicorn.layout import Layout
from cloudcastle.game.ui.scenes.unicorn.sites import Sites

_RIVER = 44
_BEYOND = 120  # the lands run on past the window, so that no shore shows there


class Terrain:
    def __init__(self, layout: Layout, kingdom: Kingdom, sites: Sites) -> None:
        width, height = layout.size
        world = shapely.box(
            -_BEYOND, layout.horizon - _RIVER / 2, width + _BEYOND, height + _BEYOND
        )
        bridge = kingdom.inner.index(kingdom.bridge)
        near, far = sites.inner[1:bridge], sites.inner[bridge + 1 :]
        footing = (
            _around([sites.crystal], 100 * sites.castle_scale),
            _around([sites.volcano + (0, 34)], 80),
        )
        snow = shapely.union_all([*footing, _around([sites.wizard + (0, 16)], 50)])
        gap = _around([sites.inner[bridge]], 44)
        landing = _around([sites.inner[0], *near], 40)
        den = _around([sites.dragon_aside + (0, 24), sites.lair], 50)
        without_slivers = shapely.union_all([_around(far, 46), den, snow]).buffer(14).buffer(-14)
        grounds = without_slivers.difference(landing.buffer(18))
        self.islands = [_smoothed(_warped(one, 3).difference(gap)) for one in (landing, grounds)]
        self.snow = _smoothed(_warped(snow, 4).intersection(self.islands[1]).buffer(-5))

        loops = [[at for stretch in loop for at in stretch] for loop in sites.loops]
        banks = shapely.union_all([_around(loop, 36) for loop in loops])
        lake = _warped(shapely.union_all(self.islands).convex_hull.buffer(52), 9).difference(banks)
        fountains = shapely.MultiPoint(
            [tuple(sites.places[at]) for at in kingdom.fountains.values()]
        )
        cells = shapely.get_parts(shapely.voronoi_polygons(fountains, extend_to=world))
        self.lands = {}
        for treasure, name in kingdom.fountains.items():
            cell = next(one for one in cells if one.intersects(shapely.Point(*sites.places[name])))
            land = _warped(cell.intersection(world), 13).buffer(-_RIVER / 2)
            self.lands[treasure] = _smoothed(land.difference(lake))


def _around(line: list[Vector2], radius: float) -> BaseGeometry:
    points = [tuple(at) for at in (*line, line[-1])]
    return shapely.LineString(points).simplify(3).buffer(radius, quad_segs=5)


def _warped(shape: BaseGeometry, by: float) -> BaseGeometry:
    """Every point moves by its place alone, so that the two banks of a river wind together."""

    def moved(points: np.ndarray) -> np.ndarray:
        across = points[:, ::-1]
        return np.asarray(points + by * np.sin(across / 52 + 1) + by / 2 * np.sin(across / 131))

    return shapely.transform(shapely.segmentize(shape, 16), moved).buffer(0)


def _smoothed(shape: BaseGeometry) -> BaseGeometry:
    return shapely.buffer(shapely.buffer(shape, -16, quad_segs=4), 16, quad_segs=5).simplify(0.4)
