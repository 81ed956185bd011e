"""Cuts a concave outline into the few convex parts that a rigid-body engine needs."""

import math
from functools import lru_cache

import shapely

from cloudcastle.physics.model import Outline, Point

Part = tuple[Point, ...]


@lru_cache(maxsize=1024)
def convex_parts(outline: Outline) -> tuple[Part, ...]:
    """Constrained Delaunay triangles, merged across their longest edges while convex."""
    if _is_convex(outline.corners):
        return (outline.corners,)
    triangles = shapely.constrained_delaunay_triangles(shapely.Polygon(outline.corners))
    left_of: dict[tuple[Point, Point], Part] = {}
    for triangle in shapely.get_parts(shapely.orient_polygons(triangles)):
        part = tuple((x, y) for x, y in triangle.exterior.coords[:-1])
        left_of.update(dict.fromkeys(_edges(part), part))

    cuts = [(a, b) for a, b in left_of if a < b and (b, a) in left_of]
    for a, b in sorted(cuts, key=lambda cut: (-math.dist(*cut), cut)):
        merged = _starting_at(left_of[a, b], b)[:-1] + _starting_at(left_of[b, a], a)[:-1]
        if _is_convex(merged):
            del left_of[a, b], left_of[b, a]
            left_of.update(dict.fromkeys(_edges(merged), merged))
    return tuple(sorted(set(left_of.values())))


def _edges(part: Part) -> list[tuple[Point, Point]]:
    return list(zip(part, part[1:] + part[:1], strict=True))


def _starting_at(part: Part, corner: Point) -> Part:
    index = part.index(corner)
    return part[index:] + part[:index]


def _is_convex(part: Part) -> bool:
    for index, (cx, cy) in enumerate(part):
        (ax, ay), (bx, by) = part[index - 2], part[index - 1]
        if (bx - ax) * (cy - by) - (by - ay) * (cx - bx) < -1e-9:
            return False
    return True
