"""The picture of a drawing: her ink on a paper cut-out, which is the piece's body."""

import math
from itertools import combinations

import numpy as np
import shapely
import shapely.affinity

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.stacks.drawn_faces import Alive, Eye, given_face, room_at
from cloudcastle.physics.ink import SIDE, Ink, Mark, parse_mark

CRAYON_COLOURS = {
    "pink": "#f06fae",
    "red": "#e8474c",
    "yellow": "#f5b81e",
    "green": "#43b562",
    "blue": "#3f93e8",
    "purple": "#9163dd",
    "brown": "#a26a42",
    "black": "#3a3050",
}

_EDGE_MM = 0.5
_PALE = 0.62  # of white, in a closed shape's fill
_EYE = 75  # in the units of ink: no larger mark is taken for an eye
_BORDER = 34  # likewise: the paper round the ink, with what simplifying the outline may add
_CELL = 25
_GLINT_STEP_MM = 3.6


def ink_picture(shape: shapely.Polygon, ink: Ink, is_alive: bool) -> str:
    """In millimetres, with y down and the origin in its middle."""
    left, top, right, foot = shape.bounds
    scale, marks = max(right - left, foot - top) / SIDE, [parse_mark(mark) for mark in ink]
    matrix = scale, 0, 0, -scale, left, foot

    def placed(*some: Mark) -> str:
        place = " ".join(f"{number:.5f}" for number in matrix)
        return f'<g transform="matrix({place})">{"".join(map(_drawn, some))}</g>'

    inked = shapely.affinity.affine_transform(_covered(marks), matrix)
    eyes = {}
    for mark in _eyes(marks) if is_alive else ():
        x, y = shapely.MultiPoint(mark.points).centroid.coords[0]
        x, y = left + x * scale, foot - y * scale
        if shapely.contains_xy(shape, x, y) and (radius := room_at(shape, x, y)) > 1:
            eyes[mark] = Eye(x, y, radius, CRAYON_COLOURS[mark.crayon], placed(mark))
    rest = placed(*(mark for mark in marks if mark not in eyes))
    body = f"{_paper(shape, inked).removesuffix('</svg>')}{rest}</svg>"
    if not is_alive:
        return body
    if not eyes:
        return Alive.of(body, *given_face(shape))
    apart = min((math.dist(a[:2], b[:2]) for a, b in combinations(eyes.values(), 2)), default=99)
    return Alive.of(
        body, [eye._replace(radius=min(eye.radius, apart / 2)) for eye in eyes.values()]
    )


def _eyes(marks: list[Mark]) -> list[Mark]:
    """Of her dots and tiny loops that lie in a closed shape: the highest pair, or the highest."""
    areas = [shapely.MultiPoint(mark.points) for mark in marks if mark.width is None]
    heads = [area.convex_hull for area in areas if _span(area) > 2 * _EYE]
    dots = [
        (middle, mark)
        for mark in marks
        if mark.width and _span(points := shapely.MultiPoint(mark.points)) < _EYE
        if shapely.contains(heads, middle := points.centroid).any()
    ]
    dots = sorted(dots, key=lambda dot: -dot[0].y)[:8]
    for (one, first), (other, second) in combinations(dots, 2):
        if 2 * abs(one.y - other.y) < abs(one.x - other.x) < SIDE / 2:
            return [first, second]
    return [mark for _, mark in dots[:1]]


def _span(points: shapely.MultiPoint) -> float:
    left, bottom, right, top = points.bounds
    return float(max(right - left, top - bottom))


def _covered(marks: list[Mark]) -> shapely.Geometry:
    """The ink with the paper round it. It goes by a grid, so a scribble takes no longer."""
    lines = [
        shapely.LineString(mark.points)
        if len({*mark.points}) > 1
        else shapely.Point(mark.points[0])
        for mark in marks
    ]
    x, y = (shapely.get_coordinates(shapely.segmentize(lines, _CELL)) / _CELL).round().astype(int).T
    inked = np.zeros((SIDE // _CELL + 1,) * 2, bool)
    inked[x, y] = True
    reach = min(mark.width or SIDE for mark in marks) / 2 + _BORDER
    dots = shapely.points(np.argwhere(inked) * _CELL)
    whole = shapely.union_all(shapely.buffer(dots, reach, quad_segs=2))
    return shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(whole))))


def _paper(shape: shapely.Polygon, inked: shapely.Geometry) -> str:
    """What holds a part that she drew apart is clear, with glints to show that it is there."""
    islands = shapely.get_parts(inked)
    bare = shapely.get_parts(shape.difference(inked))
    stalks = shapely.union_all(
        [one for one in bare if shapely.dwithin(islands, one, 0.01).sum() > 1]
    )
    paper, glints = shape.difference(stalks), []
    for stalk in shapely.get_parts(stalks.buffer(-1.0)):
        rim = shapely.oriented_envelope(stalk).boundary
        steps = range(1, int(rim.length / 2 / _GLINT_STEP_MM) + 1)
        glints += [
            rim.interpolate(step * _GLINT_STEP_MM).buffer(0.7, quad_segs=2) for step in steps
        ]
    return svg.regions(
        (
            (shape, palette.WHITE, 0.12),
            (shapely.union_all(glints).intersection(stalks), palette.GOLD, 0.9),
            (paper, palette.INK, 1.0),
            (paper.buffer(-_EDGE_MM), palette.WHITE, 1.0),
        )
    )


def _drawn(mark: Mark) -> str:
    colour, (x, y) = CRAYON_COLOURS[mark.crayon], mark.points[0]
    if mark.width is None:
        tint = palette.mixed(colour, palette.WHITE, _PALE)
        return f'<polygon points="{svg.spelled(mark.points)}" fill="{tint}"/>'
    dot = f'<circle cx="{x}" cy="{y}" r="{mark.width / 2}" fill="{colour}"/>'
    return dot + svg.line(mark.points, colour, mark.width)
