"""Finds what strokes cover and enclose. It works on a grid, so a scribble takes no longer than a
circle. Lengths are shares of the drawing's longer side."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from cloudcastle.physics.model import Points

Grid = NDArray[np.int32]  # by x and y: the number of the stroke that is there, from 1

FOOT_SHARE = 0.18  # of a castle's height

_CELLS, _MARGIN = 200, 30
_REACH = 0.11  # of a line that stops short of another
_AHEAD = math.cos(math.radians(60))
_LOOP_GAP = 0.2  # of a line's length: with its ends nearer than this, it is a closed shape
_LEAST_AREA, _MOST_AREAS = 0.0008, 40
_GAP = -1  # in the grid, where a gap was closed without ink


def trace(
    lines: Sequence[Points], width: float, on_the_floor: bool
) -> tuple[list[shapely.Polygon], list[tuple[int, Points]]]:
    """The patches of ink, filled; and the areas in them, largest first, each with the index of
    the line that borders it most."""
    grid = np.zeros((_CELLS + 2 * _MARGIN,) * 2, np.int32)
    for number, line in enumerate(lines, 1):
        grid[_cells(line)] = number
    gaps = [gap for number, line in enumerate(lines, 1) for gap in _gaps(grid, line, number)]
    for gap in (*gaps, *(_floor(lines) if on_the_floor else ())):
        cells = _cells(gap)
        grid[cells] = np.where(grid[cells], grid[cells], _GAP)
    grid = _widened(grid, width / 2 * _CELLS)

    faces = _faces(grid != 0)
    x, y = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    filled = np.asarray(shapely.polygons(shapely.get_exterior_ring(faces)))
    bare = filled[(grid[x, y] == 0) & (shapely.area(faces) > _LEAST_AREA * _CELLS**2)]
    largest = sorted(bare, key=lambda area: -area.area)[:_MOST_AREAS]
    areas = [(_bordering(grid, area), _under_the_ink(area, width)) for area in largest]
    return [_smoothed(patch) for patch in filled[grid[x, y] != 0]], areas


def _cells(line: Points) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    along = _distances(line)
    steps = np.linspace(0, along[-1], round(along[-1] * _CELLS) + 2)
    x, y = ((np.interp(steps, along, part) * _CELLS).round().astype(np.intp) for part in line.T)
    return x + _MARGIN, y + _MARGIN


def _distances(line: Points) -> Points:
    return np.concatenate(([0], np.hypot(*np.diff(line, axis=0).T).cumsum()))


def _gaps(grid: Grid, line: Points, number: int) -> Iterator[Points]:
    """Where it was meant to meet itself or another line. Legs side by side are not."""
    length = _distances(line)[-1]
    if length < _REACH / 2:
        return
    if math.dist(line[0], line[-1]) < _LOOP_GAP * length:
        yield line[[0, -1]]
    for way in (line, line[::-1]):
        behind = [np.interp(_REACH / 2, _distances(way), part) for part in way.T]
        if (step := _step_ahead(grid, way[0], way[0] - behind, number)) is not None:
            yield np.array((way[0], way[0] + step))


def _step_ahead(grid: Grid, end: Points, heading: Points, number: int) -> Points | None:
    """To the nearest line that comes closest to this end in front of it."""
    reach, (x, y) = round(_REACH * _CELLS), (end * _CELLS).round().astype(int) + _MARGIN
    around = grid[x - reach : x + reach + 1, y - reach : y + reach + 1]
    steps = np.argwhere(around) - reach
    lengths, owners = np.hypot(*steps.T), around[around != 0]
    ahead = steps @ heading > _AHEAD * lengths * np.hypot(*heading)
    counted = np.flatnonzero((lengths <= reach) & ((owners != number) | (ahead & (lengths > 2))))
    by_length = counted[lengths[counted].argsort()]
    nearest = by_length[np.sort(np.unique(owners[by_length], return_index=True)[1])]
    if not len(nearest) or lengths[nearest[0]] < 2:
        return None
    return next((steps[index] / _CELLS for index in nearest if ahead[index]), None)


def _floor(lines: Sequence[Points]) -> Iterator[Points]:
    """Walls that end near the bottom go down to it, and it closes them."""
    low = FOOT_SHARE * max(line[:, 1].max() for line in lines)
    ends = [(x, y) for line in lines for x, y in line[[0, -1]] if y <= low]
    for x, y in ends:
        yield np.array(((x, y), (x, 0), (ends[0][0], 0)))


def _widened(grid: Grid, radius: float) -> Grid:
    wide, reach = grid.copy(), math.floor(radius)
    for shift in np.argwhere(np.ones((2 * reach + 1,) * 2)) - reach:
        if math.hypot(*shift) <= radius:
            np.copyto(wide, np.roll(grid, shift, (0, 1)), where=wide == 0)
    return wide


def _faces(inked: NDArray[np.bool_]) -> NDArray[np.object_]:
    """Every patch of ink, and every bare area that ink surrounds."""
    upright = np.argwhere(inked[1:] != inked[:-1])[:, None] + ((1, 0), (1, 1))
    level = np.argwhere(inked[:, 1:] != inked[:, :-1])[:, None] + ((0, 1), (1, 1))
    edges = shapely.linestrings(np.concatenate((upright, level)))
    return shapely.get_parts(shapely.polygonize(np.asarray(edges)))


def _bordering(grid: Grid, area: shapely.Polygon) -> int:
    x, y = shapely.get_coordinates(area).astype(int).T
    beside = np.concatenate((grid[x, y], grid[x - 1, y - 1]))
    return int(np.bincount(beside[beside > 0] - 1, minlength=1).argmax())


def _under_the_ink(area: shapely.Polygon, width: float) -> Points:
    grown = _smoothed(area).buffer(0.7 * width, quad_segs=2)
    return shapely.get_coordinates(shapely.Polygon(grown.exterior).simplify(width / 5))[:-1]


def _smoothed(cells: shapely.Polygon) -> shapely.Polygon:
    return shapely.Polygon((shapely.get_coordinates(cells.simplify(1)) - _MARGIN - 0.5) / _CELLS)
