"""Turns crayon strokes into an outline that the engine can use, with all of the ink inside it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from cloudcastle.physics.ink import SIDE, Ink, Mark
from cloudcastle.physics.model import Point, Points
from cloudcastle.physics.sketch import body
from cloudcastle.physics.sketch.tracing import trace

DOT_WIDTHS = 1.5  # of a line, so that an eye shows

# In shares of the drawing's longer side.
_LINE_WIDTH = 0.026, 0.09  # a finer line would be lost when the piece is small
_TREMBLE = 0.002


class Stroke(NamedTuple):
    crayon: str
    points: Sequence[Point]


class Shaped(NamedTuple):
    corners: tuple[Point, ...]  # millimetres; a castle stands on the origin
    ink: Ink


def shaped(
    strokes: Sequence[Stroke], castle: bool, least_span: float, line_width: float = 0
) -> Shaped | None:
    """Strokes are in any unit, with y up. None if all of them span less than `least_span`."""
    drawn = [(crayon, line) for crayon, points in strokes if len(line := _finite(points))]
    if not drawn:
        return None
    points = np.concatenate([line for _, line in drawn])
    low, span = points.min(axis=0), float(np.ptp(points, axis=0).max())
    if span < least_span or not span:
        return None
    crayons = [crayon for crayon, _ in drawn]
    lines = [_steadied((line - low) / span) for _, line in drawn]
    width = float(np.clip(line_width / span, *_LINE_WIDTH))
    inked, areas = trace(lines, width, on_the_floor=castle)
    outline, to_mm = (body.castle if castle else body.piece)(inked)

    corners = shapely.get_coordinates(shapely.orient_polygons(outline).exterior)[:-1]
    corner, size = corners.min(axis=0), np.ptp(corners, axis=0)
    scale = SIDE / size.max()

    def mark(crayon: str, width: int | None, line: Points) -> str:
        placed = ((line - corner) * scale).round().clip(0, SIDE).astype(int)
        return Mark(crayon, width, tuple((x, y) for x, y in placed.tolist())).text()

    ink = (
        *(mark(crayons[stroke], None, ring) for stroke, ring in areas),
        *(
            mark(crayon, round(width * scale * (DOT_WIDTHS if len(line) == 1 else 1)), line)
            for crayon, line in zip(crayons, lines, strict=True)
        ),
    )
    origin = corner + size * (0.5, 0 if castle else 0.5)
    in_mm = ((corners - origin) * to_mm).round(2) + 0.0
    return Shaped(tuple((x, y) for x, y in in_mm.tolist()), ink)


def _finite(points: Sequence[Point]) -> Points:
    line = np.array(points, dtype=float).reshape(-1, 2)
    return line[(abs(line) < 1e100).all(axis=1)]


def _steadied(line: Points) -> Points:
    if len(line) < 3:
        return line
    simple = shapely.LineString(line).simplify(_TREMBLE, preserve_topology=False)
    return line if simple.is_empty else shapely.get_coordinates(simple)
