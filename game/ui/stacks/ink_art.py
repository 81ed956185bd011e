"""The picture of a drawing: her ink on a paper cut-out, which is the piece's body."""

import shapely

from cloudcastle.game.ui.render import palette, svg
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


def ink_picture(shape: shapely.Polygon, ink: Ink) -> str:
    """In millimetres, with y down and the origin in its middle."""
    paper = svg.regions(((shape, palette.INK, 1.0), (shape.buffer(-_EDGE_MM), palette.WHITE, 1.0)))
    left, top, right, foot = shape.bounds
    scale = max(right - left, foot - top) / SIDE
    place = f"matrix({scale:.5f} 0 0 {-scale:.5f} {left:.3f} {foot:.3f})"
    marks = "".join(_drawn(parse_mark(mark)) for mark in ink)
    return f'{paper.removesuffix("</svg>")}<g transform="{place}">{marks}</g></svg>'


def _drawn(mark: Mark) -> str:
    colour, (x, y) = CRAYON_COLOURS[mark.crayon], mark.points[0]
    if mark.width is None:
        tint = palette.mixed(colour, palette.WHITE, _PALE)
        return f'<polygon points="{svg.spelled(mark.points)}" fill="{tint}"/>'
    dot = f'<circle cx="{x}" cy="{y}" r="{mark.width / 2}" fill="{colour}"/>'
    return dot + svg.line(mark.points, colour, mark.width)
