"""A ball, with stripes that show it rolling."""

import math
from functools import lru_cache

import shapely

from cloudcastle.game.ui.render import palette, svg

_STRIPES = 3


@lru_cache(256)
def ball_picture(radius: float, colour: str) -> str:
    def disc(share: float) -> shapely.Polygon:
        return shapely.Point(0, 0).buffer(radius * share, quad_segs=32)

    def stripe(index: int) -> shapely.Polygon:
        angles = (math.tau * (index + part) / _STRIPES for part in (0.05, 0.25, 0.45))
        tips = [(2 * radius * math.cos(angle), 2 * radius * math.sin(angle)) for angle in angles]
        return shapely.Polygon([(0, 0), *tips])

    face, dark = (
        disc(1 - min(0.07, max(0.7 / radius, 0.025))),
        palette.mixed(colour, palette.INK, 0.8),
    )
    stripes = shapely.union_all([stripe(index) for index in range(_STRIPES)]).intersection(face)
    return svg.regions(
        (
            (disc(1), dark, 1.0),
            (face, colour, 1.0),
            (stripes, palette.WHITE, 0.85),
            (face.difference(disc(0.82)), palette.INK, 0.07),
            (disc(0.24), palette.mixed(colour, palette.INK, 0.25), 1.0),
            (disc(0.19), palette.WHITE, 1.0),
        )
    )
