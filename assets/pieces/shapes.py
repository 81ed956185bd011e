"""The pen: soft shapes from a few points each. Millimetres, y up."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from shapely import LineString, MultiPoint, Point, Polygon, affinity, box, unary_union
from shapely.geometry.base import BaseGeometry

Shape = BaseGeometry
XY = tuple[float, float]
Knot = tuple[float, float, float]

_STEPS = 12


def _spline(knots: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom curve through all knots but the first and last, which only steer it."""
    t = np.linspace(0, 1, _STEPS, endpoint=False)[:, None]
    spans = [
        b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
    ]
    return np.vstack([*spans, knots[-2]])


def _curve(points: tuple[XY, ...] | tuple[Knot, ...]) -> NDArray[np.float64]:
    knots = np.array(points, dtype=float)
    return _spline(np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]]))


def union(*shapes: Shape) -> Shape:
    return unary_union(shapes)


def disc(x: float, y: float, radius: float) -> Shape:
    return Point(x, y).buffer(radius, quad_segs=24)


def oval(x: float, y: float, rx: float, ry: float, tilt: float = 0) -> Shape:
    return place(affinity.scale(disc(0, 0, 1), rx, ry), x, y, tilt=tilt)


def blob(*points: XY) -> Shape:
    """A closed smooth curve through the points."""
    return Polygon(_spline(np.array([points[-1], *points, *points[:2]], dtype=float))[:-1])


def line(width: float, *points: XY) -> Shape:
    """An even, round-ended stroke through the points."""
    return LineString(_curve(points)).buffer(width / 2)


def brush(*knots: Knot) -> Shape:
    """A stroke that swells and tapers: each knot is x, y and the radius there."""
    dabs = [disc(x, y, max(radius, 0.05)) for x, y, radius in _curve(knots)]
    return union(*(union(a, b).convex_hull for a, b in pairwise(dabs)))


def rounded(shape: Shape, radius: float) -> Shape:
    """The shape with its outer corners rounded off."""
    return shape.buffer(-radius).buffer(radius)


def blended(radius: float, *shapes: Shape) -> Shape:
    """The union of the shapes, with the creases between them filled."""
    return union(*shapes).buffer(radius).buffer(-radius)


def slab(left: float, bottom: float, right: float, top: float, radius: float = 0) -> Shape:
    shape = box(left, bottom, right, top)
    return rounded(shape, radius) if radius else shape


def wedge(radius: float, *corners: XY) -> Shape:
    """A convex shape with rounded corners."""
    return rounded(MultiPoint(corners).convex_hull, radius)


def arch(x: float, bottom: float, width: float, height: float) -> Shape:
    radius = width / 2
    spring = bottom + height - radius
    return union(slab(x - radius, bottom, x + radius, spring), disc(x, spring, radius))


def place(shape: Shape, x: float, y: float, size: float = 1, tilt: float = 0) -> Shape:
    """Scale and turn (in degrees) a shape drawn about the origin, and move it to x, y."""
    cos, sin = size * math.cos(math.radians(tilt)), size * math.sin(math.radians(tilt))
    return affinity.affine_transform(shape, [cos, -sin, sin, cos, x, y])


def crescent(shape: Shape, dx: float, dy: float) -> Shape:
    """The rim that is uncovered when the shape slides by dx, dy: a shadow or a highlight."""
    return shape - place(shape, dx, dy)


def _polar(radius: float, degrees: float) -> XY:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def heart(x: float, y: float, radius: float) -> Shape:
    lobes = (union(disc(side * 0.47, 0.32, 0.55), disc(0, -0.8, 0.1)) for side in (-1, 1))
    return place(union(*(lobe.convex_hull for lobe in lobes)), x, y, radius)


def star(x: float, y: float, radius: float, tilt: float = 0) -> Shape:
    corners = [_polar(0.56 if i % 2 else 1.2, 90 + 36 * i) for i in range(10)]
    return place(rounded(Polygon(corners), 0.13), x, y, radius, tilt)


def sparkle(x: float, y: float, radius: float) -> Shape:
    corners = [_polar(0.36 if i % 2 else 1, 45 * i) for i in range(8)]
    return place(Polygon(corners), x, y, radius)


def flower(x: float, y: float, radius: float) -> Shape:
    petals = (disc(*_polar(0.6, 90 + 72 * i), 0.42) for i in range(5))
    return place(union(disc(0, 0, 0.5), *petals), x, y, radius)


def swirl(x: float, y: float, radius: float) -> Shape:
    turns = (_polar(0.1 + 0.058 * i, 45 * i) for i in range(16))
    return place(line(0.25, *turns), x, y, radius)
