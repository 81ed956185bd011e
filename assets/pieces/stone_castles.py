"""Three castles of stone: one with a gap, one with a slope, and a narrow one."""

from dataclasses import replace

from shapely import Polygon

from . import palette as p
from .figure import Fade, Figure, Mark, Part, placed
from .masonry import (
    RAINBOW,
    SEAM,
    battlement,
    bunting,
    clouds_at_foot,
    gate,
    on_both_sides,
    round_window,
    shaft,
    stones,
    window,
)
from .palette import shade, tint
from .shapes import crescent, disc, heart, line, slab, sparkle, star, union, wedge

GAP, TWIN_WIDTH, TWIN_HEIGHT = 54, 94, 124
SLIDE_HALF, SLIDE_TOP, SLIDE_FOOT = 122, 112, 68
SPIRE_WIDTH, SPIRE_HEIGHT, CROWN_WIDTH = 50, 132, 96


def _coping(half: float, top: float, colour: str) -> Part:
    beads = union(*(disc(6 * i, top - 3.1, 1) for i in range(-int(half / 6), int(half / 6) + 1)))
    return Part(slab(-half, top - 6, half, top), colour, [Mark(beads, p.CREAM)], SEAM)


def _twin(wall: str, crown: str, emblem: Figure) -> Figure:
    bond = stones((-36, 26), (22, 29), (-7, 62), (24, 86), (-37, 84))
    tower = shaft(TWIN_WIDTH, TWIN_HEIGHT - 12, wall, bond)
    flags = bunting(70, TWIN_HEIGHT - 15)
    return [
        replace(tower, marks=[*tower.marks, *flags]),
        *placed(emblem, 0, 40),
        *on_both_sides(window(13, 20), 24, 56),
        battlement(TWIN_WIDTH, TWIN_HEIGHT, 15, 4, crown),
    ]


def twin_towers() -> Figure:
    x, half, wall_top = (GAP + TWIN_WIDTH) / 2, GAP / 2 + 5, 58
    wall = slab(-half, 0, half, wall_top - 2)
    peach = _twin(tint(p.PEACH, 0.35), p.BERRY, round_window(heart(0, 0.4, 5.8), p.BERRY))
    mint = _twin(tint(p.TURQUOISE, 0.3), p.VIOLET, round_window(star(0, 0, 6.4)))
    return [
        Part(wall, Fade(p.CREAM, p.LILAC), seam=SEAM),
        *placed(gate(), 0, 0, 0.9),
        _coping(half, wall_top, p.GOLD),
        *placed(peach, -x, 0),
        *placed(mint, x, 0),
        *clouds_at_foot(x + TWIN_WIDTH / 2 - 1),
    ]


def slope() -> Figure:
    """A rainbow slides from a high tower down to a low one."""
    tower_width, band = 40, 4.2
    tower_x = SLIDE_HALF - tower_width / 2

    def under(drop: float) -> Polygon:
        high, low = SLIDE_TOP - drop, SLIDE_FOOT - drop
        return Polygon([(-tower_x, 0), (tower_x, 0), (tower_x, low), (-tower_x, high)])

    def tower(top: float, colour: str, *windows: float) -> Figure:
        return [
            shaft(tower_width, top - 12, colour, stones((-11, 23))),
            *(part for y in windows for part in placed(window(11, 16), 0, y)),
            battlement(tower_width, top, 14, 3, p.CLOUD_BLUE),
        ]

    colours = (p.BERRY, p.PEACH, *RAINBOW[1:])
    depth = band * len(colours)
    wall = [
        Mark(stones((-76, 24), (-40, 30), (22, 26), (-32, 62)), shade(p.YELLOW, 0.12)),
        Mark(under(0) - under(depth + 4), p.VIOLET, 0.18),
    ]
    stripes = [Mark(under(band * i), colour) for i, colour in enumerate(colours)]
    glints = (sparkle(x, y, 3.2) for x, y in ((-58, 96), (-14, 81), (26, 79), (62, 64)))
    return [
        Part(under(2), Fade(tint(p.YELLOW, 0.6), tint(p.YELLOW, 0.2)), wall, SEAM),
        Part(under(0) - under(depth), p.BERRY, [*stripes, Mark(union(*glints), p.WHITE)], SEAM),
        *gate(),
        *placed(round_window(star(0, 0, 6.4)), -56, 56),
        *placed(window(10, 14), 54, 29),
        *placed(tower(SLIDE_TOP + 6, p.LILAC, 40, 74), -tower_x, 0),
        *placed(tower(SLIDE_FOOT + 18, p.LILAC, 42), tower_x, 0),
        *clouds_at_foot(SLIDE_HALF - 1),
    ]


def _pinnacle() -> Figure:
    """A turret with a pointed, striped roof, whose eaves are at the origin."""
    roof = wedge(1.2, (-11, 0), (11, 0), (0, 27))
    stripes = union(*(line(2.2, (-11, y), (0, y + 1), (11, y + 5)) for y in (2, 9, 16)))
    slit = Mark(slab(-2, -11, 2, -3, 1.9), p.GOLD)
    return [
        Part(wedge(1, (-8, 1), (8, 1), (-8, -14), (8, -14), (0, -23)), p.CREAM, [slit], SEAM),
        Part(roof, Fade(p.PINK, p.BERRY), [Mark(stripes, p.CREAM)], SEAM),
    ]


def spire() -> Figure:
    half, crown, neck = SPIRE_WIDTH / 2, CROWN_WIDTH / 2, SPIRE_HEIGHT - 12
    corbel = wedge(0, (-crown + 4, neck), (crown - 4, neck), (-half + 4, neck - 22),
                   (half - 4, neck - 22))  # fmt: skip
    ribs = union(*(line(1, (i * 5.5, neck - 22), (i * 12.5, neck)) for i in range(-3, 4)))
    ribbon = union(*(line(5, (-half, y), (0, y + 5), (half, y + 14)) for y in range(8, 90, 17)))
    stem = shaft(SPIRE_WIDTH + 7, neck, tint(p.PURPLE, 0.4), union())
    marks = [Mark(ribs, p.GOLD), Mark(crescent(corbel, -5, 0), p.VIOLET, 0.14)]
    return [
        replace(stem, marks=[Mark(ribbon, p.CREAM, 0.8), *stem.marks]),
        Part(corbel, Fade(tint(p.YELLOW), p.YELLOW), marks, SEAM),
        *placed(window(13, 20), 0, 64),
        *gate(),
        battlement(CROWN_WIDTH, SPIRE_HEIGHT, 14, 5, p.TURQUOISE),
        *on_both_sides(_pinnacle(), crown, SPIRE_HEIGHT - 2),
        *clouds_at_foot(84),
    ]
