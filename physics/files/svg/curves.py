"""A shape's element as lines of points, and the region that such lines enclose."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from svg.path import Arc, Close, CubicBezier, Move, PathSegment, QuadraticBezier, parse_path

from cloudcastle.physics.files.svg.source import Refusal, tag_of
from cloudcastle.physics.files.svg.values import HUGE, length, numbers
from cloudcastle.physics.model import Point, Points

SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline", "line")

_STRAY = 2e-5  # of a line from its curve, as a share of its size, since it may yet be scaled
_ARC_STEP_DEG = 45  # a cubic keeps within 5 millionths of the radius over this much
_MOST_POINTS = 8_000_000  # a circle takes about 600
_MOST_CROSSINGS = 50_000

_Cubic = tuple[complex, complex, complex, complex]


def lines_of(element: Element, matrix: Points, viewport: Point) -> list[Points]:
    """Each subpath, transformed. A closed one ends where it began."""
    subpaths: list[list[_Cubic]] = [[]]
    try:
        for segment in parse_path(_path_data(element, viewport)):
            if isinstance(segment, Move):
                subpaths.append([])
            elif segment.start != segment.end or isinstance(segment, CubicBezier):
                subpaths[-1] += _cubics(segment)
            if isinstance(segment, Close):
                subpaths.append([])
        with np.errstate(all="raise", under="ignore"):
            lines, count = [], 0
            for cubics in filter(None, subpaths):
                lines.append(_sampled(cubics, matrix))
                check_points(count := count + len(lines[-1]))
            return lines
    except (ArithmeticError, AssertionError, LookupError, TypeError, ValueError):
        raise Refusal("has a coordinate that is missing, or is no usable number") from None


def check_points(count: int) -> None:
    if count > _MOST_POINTS:
        raise Refusal("has more curves than 13,000 circles do; simplify it")


def _path_data(element: Element, viewport: Point) -> str:
    def get(key: str, default: float = 0.0) -> float:
        whole = viewport[1] if "y" in key or key == "height" else viewport[0]
        given = element.get(key, "auto")
        whole = math.hypot(*viewport) / math.sqrt(2) if key == "r" else whole
        return default if given == "auto" else length(given, whole)

    tag = tag_of(element)
    if tag == "path":
        return element.get("d", "").strip().removeprefix("none")
    if tag == "line":
        return f"M{get('x1')},{get('y1')} {get('x2')},{get('y2')}"
    if tag in ("polygon", "polyline"):
        values = numbers(element.get("points", ""))
        pairs = " ".join(map(str, values[: len(values) // 2 * 2]))
        return pairs and f"M{pairs}{'Z' * (tag == 'polygon')}"
    rx, ry = (get("r"),) * 2 if tag == "circle" else (get("rx", get("ry")), get("ry", get("rx")))
    x, y, width, height = get("cx") - rx, get("cy") - ry, 2 * rx, 2 * ry
    if tag == "rect":
        x, y, width, height = map(get, ("x", "y", "width", "height"))
        rx, ry = (min(rx, width / 2), min(ry, height / 2)) if min(rx, ry) > 0 else (0, 0)
    if min(width, height) <= 0:
        return ""
    right, bottom, arc = x + width, y + height, f"A{rx},{ry} 0 0 1"
    return (
        f"M{x + rx},{y}H{right - rx}{arc} {right},{y + ry}V{bottom - ry}{arc} {right - rx},{bottom}"
        f"H{x + rx}{arc} {x},{bottom - ry}V{y + ry}{arc} {x + rx},{y}Z"
    )


def _cubics(segment: PathSegment) -> Iterator[_Cubic]:
    start, end = segment.start, segment.end
    if isinstance(segment, CubicBezier):
        yield start, segment.control1, segment.control2, end
    elif isinstance(segment, QuadraticBezier):
        yield start, (start + 2 * segment.control) / 3, (end + 2 * segment.control) / 3, end
    elif isinstance(segment, Arc) and segment.radius.real and segment.radius.imag:
        count = math.ceil(abs(segment.delta) / _ARC_STEP_DEG) or 1
        step, radius = math.radians(segment.delta) / count, segment.radius * segment.radius_scale
        reach = cmath.rect(4 / 3 * math.tan(step / 4), math.radians(segment.rotation))
        angles = (math.radians(segment.theta) + step * n for n in range(count + 1))
        ways = [complex(-radius.real * math.sin(a), radius.imag * math.cos(a)) for a in angles]
        points = [start, *(segment.point(n / count) for n in range(1, count)), end]
        for (a, out), (b, into) in pairwise(zip(points, ways, strict=True)):
            yield a, a + reach * out, b - reach * into, b
    else:
        yield start, (2 * start + end) / 3, (start + 2 * end) / 3, end


def _sampled(cubics: list[_Cubic], matrix: Points) -> Points:
    given = np.array(cubics)
    across, down, offset = matrix[0] + 1j * matrix[1]
    controls = given.real * across + given.imag * down + offset
    if not abs(controls).max() < HUGE / 1000:
        raise ValueError
    size = abs(controls - controls[0, 0]).max()
    bend = abs(np.diff(controls, 2)).max(axis=1)
    counts = np.sqrt(0.75 * bend / (_STRAY * size or 1)).astype(int) + 1  # Wang's bound
    check_points(counts.sum())
    t = (np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)) / counts.repeat(
        counts
    )
    a, b, c, d = controls.repeat(counts, axis=0).T
    points = (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
    return np.append(points, controls[-1, 3]).view(float).reshape(-1, 2)


def filled(lines: Sequence[Points], even_odd: bool) -> BaseGeometry:
    """What a viewer paints inside them. Each closes by itself."""
    rings = [shapely.LinearRing(line) for line in lines if len(line) > 2 + is_closed(line, 0)]
    if len(rings) == 1 and rings[0].is_simple:
        return shapely.Polygon(rings[0])
    if not rings:
        return shapely.Polygon()
    cells = faces(rings)
    spots = shapely.point_on_surface(cells)
    where, index, winding = (
        shapely.get_coordinates(spots),
        shapely.STRtree(spots),
        np.zeros(len(cells)),
    )
    for ring in rings:
        near = index.query(ring)
        if ring.is_simple:
            inside = shapely.contains_xy(shapely.Polygon(ring), where[near])
            winding[near] += inside * (1 if ring.is_ccw else -1)
        else:
            corners = shapely.get_coordinates(ring)
            winding[near] += [_winding(corners, x, y) for x, y in where[near]]
    return shapely.union_all(cells[(winding % 2 if even_odd else winding) != 0])


def is_closed(line: Points, gap_mm: float) -> bool:
    return math.dist(line[0], line[-1]) <= gap_mm


def _winding(corners: Points, x: float, y: float) -> int:
    rises = np.diff((corners[:, 1] > y).astype(int))
    crossing = np.flatnonzero(rises)
    (ax, ay), (bx, by) = corners[crossing].T, corners[crossing + 1].T
    return int(rises[crossing][ax + (y - ay) * (bx - ax) / (by - ay) > x].sum())


def faces(lines: Sequence[BaseGeometry]) -> NDArray[np.object_]:
    """The cells into which the lines cut the page."""
    together = shapely.MultiLineString([shapely.get_coordinates(line) for line in lines])
    if not together.is_simple:
        _refuse_a_tangle(lines)
    return shapely.get_parts(shapely.polygonize([shapely.unary_union(together)]))


def _refuse_a_tangle(lines: Sequence[BaseGeometry]) -> None:
    """The cells of a scribble grow as the square of its length, so its crossings are counted."""
    points, owner = shapely.get_coordinates(lines, return_index=True)
    edges = shapely.linestrings(np.stack((points[:-1], points[1:]), 1)[owner[:-1] == owner[1:]])
    index, crossings = shapely.STRtree(edges), 0
    for start in range(0, len(edges), 20):
        crossings += index.query(edges[start : start + 20], "crosses").shape[1] // 2
        if crossings > _MOST_CROSSINGS:
            raise Refusal(f"has lines that cross over {_MOST_CROSSINGS:,} times; simplify it")
