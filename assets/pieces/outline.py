"""Turns a smooth silhouette into the few corners that the physics collides."""

from itertools import pairwise

from shapely import LineString, Polygon, get_coordinates
from shapely.geometry.polygon import orient

from .shapes import XY

TOLERANCE = 0.3
_SHORTEST_FLAT = 2.5


def collision_outline(silhouette: Polygon, tolerance: float = TOLERANCE) -> Polygon:
    """A counter-clockwise polygon within `tolerance` of the silhouette.

    Level edges keep their ends, so hooves and battlements stay exactly level.
    """
    ring: list[XY] = [(x, y) for x, y in get_coordinates(orient(silhouette).simplify(1e-4))]
    flats = [
        i
        for i, ((x, y), (next_x, next_y)) in enumerate(pairwise(ring))
        if abs(next_y - y) < 1e-3 and abs(next_x - x) >= _SHORTEST_FLAT
    ]
    ring.pop()
    pins = sorted({(i + end) % len(ring) for i in flats for end in (0, 1)}) or [0]
    corners: list[XY] = []
    for start, end in pairwise([*pins, pins[0] + len(ring)]):
        corners += _fewest_corners((ring * 2)[start : end + 1], tolerance)[:-1]
    return Polygon(get_coordinates(Polygon(corners).simplify(1e-3)))


def _fewest_corners(path: list[XY], tolerance: float) -> list[XY]:
    """The shortest chain of chords that follows the path; of equals, the closest one."""
    best: list[tuple[float, list[XY]]] = [(0, path[:1])]
    for end in range(1, len(path)):
        options = []
        for start in reversed(range(end)):
            error = LineString(path[start : end + 1]).hausdorff_distance(
                LineString([path[start], path[end]])
            )
            if error > tolerance:
                break
            cost, chain = best[start]
            options.append((cost + 1 + error**2, [*chain, path[end]]))
        best.append(min(options))
    return best[-1][1]
