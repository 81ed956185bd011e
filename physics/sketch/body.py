"""Makes one solid outline round patches of ink, and says how many millimetres its unit is.

Lengths are shares of the drawing's longer side.
"""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely import Polygon, affinity

from cloudcastle.physics.sketch.tracing import FOOT_SHARE

MOST_CORNERS = 64

_PIECE_MM2, _PIECE_LONGEST_MM = 1700.0, 90.0  # about a cloud
_CASTLE_WIDTH_MM, _CASTLE_HEIGHT_MM = (70.0, 240.0), (24.0, 120.0)
_STEEP_CASTLE_WIDTH_MM = 150.0  # leaves floor for a unicorn on each side
_GENTLE_SLOPE, _LEDGES_MM = 0.25, 100.0

_BORDER = 0.021  # round the ink; simplifying may take up to the last tolerance from it
_TOLERANCES = (0.005, 0.008, 0.011, 0.015)
_CRACK = 0.008
_STALK = 0.028  # half the width of what holds a separate part


def piece(patches: Sequence[Polygon]) -> tuple[Polygon, float]:
    outline = _simplified(_joined(patches), MOST_CORNERS)
    left, bottom, right, top = outline.bounds
    longest = max(right - left, top - bottom)
    return outline, min((_PIECE_MM2 / outline.area) ** 0.5, _PIECE_LONGEST_MM / longest)


def castle(patches: Sequence[Polygon]) -> tuple[Polygon, float]:
    """On a flat foot, which makes up what a thin or a low drawing lacks in size."""
    walls = _joined(patches)
    left, bottom, right, top = walls.bounds
    width, height, middle = right - left, top - bottom, (left + right) / 2
    scale = min(_CASTLE_WIDTH_MM[1] / width, _CASTLE_HEIGHT_MM[1] / height)
    if _ledges(walls) * scale < _LEDGES_MM:
        scale = min(scale, _STEEP_CASTLE_WIDTH_MM / width)
    floor = min(bottom, top - _CASTLE_HEIGHT_MM[0] / scale)
    lowest = walls.intersection(shapely.box(left, bottom, right, bottom + FOOT_SHARE * height))
    parts = [walls, *(_down_from(part) for part in shapely.get_parts(lowest))]
    start, _, end, _ = lowest.bounds
    if width * scale < _CASTLE_WIDTH_MM[0]:
        start, end = (middle + side * _CASTLE_WIDTH_MM[0] / scale / 2 for side in (-1, 1))
    parts.append(shapely.box(start, -2, end, bottom + 2 * _BORDER))
    whole = _simplified(_solid(shapely.union_all(parts)), MOST_CORNERS - 2)
    return _solid(whole.intersection(shapely.box(-2, floor, 3, 3))), scale


def _down_from(part: Polygon) -> shapely.Geometry:
    return part.union(affinity.translate(part, 0, -1)).convex_hull


def _joined(patches: Sequence[Polygon]) -> Polygon:
    """Each separate part is held by a stalk from the nearest one that is already held."""
    parts = shapely.get_parts(shapely.union_all(shapely.buffer(patches, _BORDER, quad_segs=3)))
    gaps, loose = shapely.distance(parts, parts[0]), np.arange(len(parts)) > 0
    nearest, stalks = np.zeros(len(parts), int), []
    while loose.any():
        index = int(np.where(loose, gaps, np.inf).argmin())
        stalk = shapely.shortest_line(parts[index], parts[nearest[index]])
        stalks.append(stalk.buffer(_STALK, quad_segs=2))
        loose[index], from_it = False, shapely.distance(parts, parts[index])
        nearest[from_it < gaps], gaps = index, np.minimum(gaps, from_it)
    return _solid(shapely.union_all([*parts, *stalks]))


def _simplified(shape: Polygon, most_corners: int) -> Polygon:
    """It fills ever wider cracks rather than cut into the ink."""
    for crack in _CRACK * 2.0 ** np.arange(7):
        closed = _solid(shape.buffer(crack, quad_segs=6).buffer(-crack, quad_segs=6).union(shape))
        for tolerance in _TOLERANCES:
            if (
                len((simple := _solid(closed.simplify(tolerance))).exterior.coords)
                <= most_corners + 1
            ):
                return simple
    return _solid(shape.convex_hull.simplify(_TOLERANCES[-1]))


def _solid(shape: shapely.Geometry) -> Polygon:
    """Without holes, or the slivers that rounding leaves beside it."""
    parts = (Polygon(part.exterior) for part in shapely.get_parts(shape) if part.area)
    return max(parts, key=shapely.area)


def _ledges(walls: Polygon) -> float:
    """How much of the outline faces up and is level enough to stand on."""
    ring = shapely.orient_polygons(_solid(walls.simplify(_TOLERANCES[-1]))).exterior
    dx, dy = np.diff(shapely.get_coordinates(ring), axis=0).T
    return float(-dx[abs(dy) < -dx * _GENTLE_SLOPE].sum())
