"""Turns finger strokes into an outline that the engine can use, or refuses them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon, affinity

from cloudcastle.physics.model import Point, Points

Stroke = Sequence[Point]

PIECE_CORNERS, CASTLE_CORNERS = 36, 64

_PIECE_MM2, _PIECE_LONGEST_MM = 1500.0, 90.0  # about a cloud
_CASTLE_WIDTH_MM, _CASTLE_HEIGHT_MM = (70.0, 240.0), (24.0, 120.0)
_STEEP_CASTLE_WIDTH_MM = 150.0  # leaves floor for a unicorn on each side
_GENTLE_SLOPE, _LEDGES_MM = 0.25, 100.0
_FOOT_SHARE = 0.18  # of a castle's height

# In shares of the drawing's longer side.
_INK, _CRACK, _HAIR, _TREMBLE, _JOINS = 0.012, 0.022, 0.03, 0.003, 0.25
_LEAST_AREA = 0.04

# These bound the time that a scribble takes.
_MOST_STROKES, _MOST_SAMPLES, _MOST_SEGMENTS = 24, 1200, 100


class Shaped(NamedTuple):
    corners: tuple[Point, ...]  # millimetres; a castle stands on the origin
    centre: Point  # of the part of the strokes that it was made from
    width: float  # of that part, in the strokes' units


def shaped(strokes: Sequence[Stroke], castle: bool, least_span: float) -> Shaped | None:
    """Strokes are in any unit, with y up. None refuses them."""
    lines = [np.array(stroke, dtype=float).reshape(-1, 2) for stroke in strokes if len(stroke) > 1]
    lines = [line[(abs(line) < 1e100).all(axis=1)] for line in lines]
    lines = [line for line in lines if len(line) > 1 and np.ptp(line, axis=0).any()]
    lines = sorted(lines, key=lambda line: -np.ptp(line, axis=0).max())[:_MOST_STROKES]
    if not lines:
        return None
    points = np.concatenate(lines)
    low, span = points.min(axis=0), float(np.ptp(points, axis=0).max())
    if span < least_span:
        return None
    blob = _blob(_thinned(_joined([(line - low) / span for line in lines])))
    if blob.area < _LEAST_AREA:
        return None
    shape = shapely.set_precision(_castle(blob) if castle else _piece(blob), 0.01)
    ring = shapely.orient_polygons(_solid(shape)).exterior
    corners = tuple((round(x, 2) + 0.0, round(y, 2) + 0.0) for x, y in ring.coords[:-1])
    left, bottom, right, top = blob.bounds
    x, y = (low + span * np.array((left + right, bottom + top)) / 2).tolist()
    return Shaped(corners, (x, y), span * (right - left))


def _joined(lines: list[Points]) -> list[Points]:
    """Closed loops. A stroke goes on with another if that is nearer than its own start."""
    loops = []
    while lines:
        chain = lines.pop(0)
        while lines:
            ends = np.array([line[[0, -1]] for line in lines])
            gaps = np.linalg.norm(ends[:, :, None] - chain[[0, -1]], axis=3)
            if gaps.min() >= min(_JOINS, float(np.linalg.norm(chain[0] - chain[-1]))):
                break
            index, by_its_end, at_our_end = np.unravel_index(gaps.argmin(), gaps.shape)
            onward = lines.pop(index)[:: -1 if by_its_end else 1]
            chain = np.concatenate((chain[:: 1 if at_our_end else -1], onward))
        loops.append(np.concatenate((chain, chain[:1])))
    return loops


def _thinned(loops: list[Points]) -> list[Points]:
    lines = [shapely.LineString(loop) for loop in _sampled(loops, _MOST_SAMPLES)]
    for tolerance in (_TREMBLE, 2 * _TREMBLE, 4 * _TREMBLE):
        loops = [
            shapely.get_coordinates(line.simplify(tolerance, preserve_topology=False))
            for line in lines
        ]
        if sum(map(len, loops)) <= _MOST_SEGMENTS:
            break
    return _sampled(loops, _MOST_SEGMENTS)


def _sampled(loops: list[Points], most: int) -> list[Points]:
    share = min(1.0, most / sum(map(len, loops)))
    return [
        loop[np.linspace(0, len(loop) - 1, max(2, round(share * len(loop)))).round().astype(int)]
        for loop in loops
    ]


def _blob(loops: list[Points]) -> Polygon:
    """All that the ink encloses, with cracks filled and hairs shaved off."""
    segments = np.concatenate([np.stack((loop[:-1], loop[1:]), axis=1) for loop in loops])
    ink = shapely.buffer(shapely.linestrings(segments), _INK + _CRACK, quad_segs=2)
    inked = _solid(shapely.union_all(ink)).simplify(_TREMBLE / 4)
    core = inked.buffer(-_CRACK - _HAIR, quad_segs=4)
    return _solid(core.buffer(_HAIR, quad_segs=6))


def _solid(shape: shapely.Geometry) -> Polygon:
    """The largest part, without holes."""
    parts = (Polygon(part.exterior) for part in shapely.get_parts(shape) if part.area)
    return max(parts, key=shapely.area, default=Polygon())


def _piece(blob: Polygon) -> Polygon:
    left, bottom, right, top = blob.bounds
    longest = max(right - left, top - bottom)
    scale = min((_PIECE_MM2 / blob.area) ** 0.5, _PIECE_LONGEST_MM / longest)
    return _simplified(_resized(blob, scale, scale), PIECE_CORNERS)


def _castle(blob: Polygon) -> Polygon:
    left, bottom, right, top = blob.bounds
    width, height = right - left, top - bottom
    scale = min(_CASTLE_WIDTH_MM[1] / width, _CASTLE_HEIGHT_MM[1] / height)
    if _ledges(blob) * scale < _LEDGES_MM:
        scale = min(scale, _STEEP_CASTLE_WIDTH_MM / width)
    across = max(scale, _CASTLE_WIDTH_MM[0] / width)
    up = max(scale, _CASTLE_HEIGHT_MM[0] / height)
    walls = affinity.translate(_resized(blob, across, up), 0, up * height / 2)
    far = _CASTLE_WIDTH_MM[1]
    lowest = walls.intersection(shapely.box(-far, 0, far, _FOOT_SHARE * up * height))
    footing = lowest.union(affinity.translate(lowest, 0, -far)).convex_hull
    whole = _simplified(_solid(walls.union(footing)), CASTLE_CORNERS - 2)
    return _solid(whole.intersection(shapely.box(-far, 0, far, far)))


def _ledges(blob: Polygon) -> float:
    """How much of the outline faces up and is level enough to stand on."""
    ring = shapely.orient_polygons(_solid(blob.simplify(_INK))).exterior
    dx, dy = np.diff(shapely.get_coordinates(ring), axis=0).T
    return float(-dx[abs(dy) < -dx * _GENTLE_SLOPE].sum())


def _resized(shape: Polygon, across: float, up: float) -> Polygon:
    left, bottom, right, top = shape.bounds
    centred = affinity.translate(shape, -(left + right) / 2, -(bottom + top) / 2)
    return affinity.scale(centred, across, up, origin=(0, 0))


def _simplified(shape: Polygon, most_corners: int) -> Polygon:
    tolerance_mm = 0.1
    while len((simple := _solid(shape.simplify(tolerance_mm))).exterior.coords) > most_corners + 1:
        tolerance_mm *= 1.25
    return simple
