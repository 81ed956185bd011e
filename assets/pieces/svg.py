"""Writes a figure as SVG, using only paths and gradients: all that SDL's loader draws."""

import math
from collections.abc import Sequence
from itertools import pairwise

from shapely import LinearRing, Polygon, get_parts

from .figure import Fade, Figure, Mark, flatten, silhouette
from .shapes import Shape, union

_TOLERANCE = 0.025
_SPECK = 0.02


def _ring(ring: LinearRing) -> str:
    # Steps between rounded points, so that rounding errors cannot add up along the path.
    points = [(round(x * 100), round(-y * 100)) for x, y in ring.coords[:-1]]
    steps = [(x - px, y - py) for (px, py), (x, y) in pairwise(points)]
    start, *rest = (f"{x / 100:g} {y / 100:g}" for x, y in [points[0], *steps])
    return f"M{start}l{' '.join(rest)}z".replace(" -", "-")


def _path(shape: Shape) -> str:
    return "".join(
        _ring(ring)
        for patch in get_parts(shape.simplify(_TOLERANCE))
        if isinstance(patch, Polygon) and patch.area > _SPECK
        for ring in (patch.exterior, *patch.interiors)
    )


def _gradient(name: str, fade: Fade, shape: Shape) -> str:
    _, bottom, _, top = shape.bounds
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="{-top:.2f}" x2="0" y2="{-bottom:.2f}">'
        f'<stop offset="0" stop-color="{fade.top}"/><stop offset="1" stop-color="{fade.bottom}"/>'
        "</linearGradient>"
    )


def document(figure: Figure, face: Sequence[Mark] = ()) -> str:
    """The picture, in millimetres with y down, and the figure's origin at its very middle."""
    left, bottom, right, top = silhouette(figure).bounds
    x, y = math.ceil(max(-left, right) + 0.5), math.ceil(max(-bottom, top) + 0.5)
    return _document([*flatten(figure), *face], -x, -y, 2 * x, 2 * y)


def face_document(face: Sequence[Mark]) -> str:
    """Cut close. Its viewBox says where it is on its piece."""
    left, bottom, right, top = union(*(mark.shape for mark in face)).bounds
    x, y = math.floor(left - 1), math.floor(-top - 1)
    return _document(face, x, y, math.ceil(right + 1) - x, math.ceil(1 - bottom) - y)


def _document(coats: Sequence[Mark], x: int, y: int, width: int, height: int) -> str:
    gradients: list[str] = []
    paths: list[str] = []
    for coat in coats:
        if not (data := _path(coat.shape)):
            continue
        fill = coat.fill
        if isinstance(fill, Fade):
            name = f"fade{len(gradients)}"
            gradients.append(_gradient(name, fill, coat.shape))
            fill = f"url(#{name})"
        opacity = f' fill-opacity="{coat.opacity:g}"' if coat.opacity < 1 else ""
        paths.append(f'<path fill="{fill}"{opacity} d="{data}"/>')

    root = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" '
        f'width="{width}" height="{height}" fill-rule="evenodd">'
    )
    return "\n".join([root, "<defs>", *gradients, "</defs>", *paths, "</svg>", ""])
