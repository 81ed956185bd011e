"""Writes a figure as SVG, using only paths and gradients: all that SDL's loader draws."""

import math
from itertools import pairwise

from shapely import LinearRing, Polygon, get_parts

from .figure import Fade, Figure, flatten, silhouette
from .shapes import Shape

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


def document(figure: Figure) -> str:
    """The picture, in millimetres with y down, and the figure's origin at its very middle."""
    gradients: list[str] = []
    paths: list[str] = []
    for coat in flatten(figure):
        if not (data := _path(coat.shape)):
            continue
        fill = coat.fill
        if isinstance(fill, Fade):
            name = f"fade{len(gradients)}"
            gradients.append(_gradient(name, fill, coat.shape))
            fill = f"url(#{name})"
        opacity = f' fill-opacity="{coat.opacity:g}"' if coat.opacity < 1 else ""
        paths.append(f'<path fill="{fill}"{opacity} d="{data}"/>')

    left, bottom, right, top = silhouette(figure).bounds
    x, y = math.ceil(max(-left, right) + 0.5), math.ceil(max(-bottom, top) + 0.5)
    root = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-x} {-y} {2 * x} {2 * y}" '
        f'width="{2 * x}" height="{2 * y}" fill-rule="evenodd">'
    )
    return "\n".join([root, "<defs>", *gradients, "</defs>", *paths, "</svg>", ""])
