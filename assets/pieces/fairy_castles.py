"""Three castles that no mason built: one of ice, a moon, and toadstools."""

from . import palette as p
from .figure import Fade, Figure, Mark, Part, placed
from .masonry import SEAM, clouds_at_foot, gate, on_both_sides, round_window, window
from .palette import mix, shade, tint
from .shapes import (
    Shape,
    crescent,
    disc,
    flower,
    line,
    oval,
    place,
    rounded,
    slab,
    sparkle,
    star,
    union,
    wedge,
)

ICE_HALF, ICE_TERRACE, ICE_HALL, ICE_GABLE = 104, 80, 96, 9
MOON_HALF, MOON_TIPS, MOON_HOLLOW, MOON_BOTTOM = 112, 122, 84, 40

_ICE, _DEEP_ICE = "#d9f3ff", "#86c5f0"
_ICE_SEAM = mix(_DEEP_ICE, p.INK, 0.5)
_GRASS = "#a5dfa0"


def _snowflake(x: float, y: float, radius: float) -> Shape:
    arm = union(
        line(0.13, (0, 0), (0, 1)), *(line(0.11, (0, 0.52), (s, 0.8)) for s in (-0.26, 0.26))
    )
    return place(union(*(place(arm, 0, 0, tilt=60 * i) for i in range(6))), x, y, radius)


def _ice_window(width: float, height: float) -> Figure:
    half, spring = width / 2, height - width * 0.7
    glass = wedge(1, (-half, 0), (half, 0), (-half, spring), (half, spring), (0, height))
    marks = [Mark(_snowflake(0, height * 0.42, width * 0.34), p.WHITE)]
    return [
        Part(glass.buffer(2) & slab(-99, 0, 99, 99), p.WHITE, seam=_ICE_SEAM),
        Part(glass, Fade(p.PURPLE, _DEEP_ICE), marks, _ICE_SEAM),
    ]


def _ice_block(half: float, top: float) -> Part:
    """Glassy, with icicles under a level roof."""
    gleams = (
        line(width, (x, 0), (x + top / 2, top))
        for start in range(-150, 110, 52)
        for x, width in ((start, 8), (start + 10, 2.5))
    )
    count = round(half / 4)
    step = 2 * half / count
    icicles = (
        wedge(0.4, (x - step / 2, top - 5), (x + step / 2, top - 5), (x, top - drop))
        for x, drop in ((-half + (i + 0.5) * step, (15, 21, 13)[i % 3]) for i in range(count))
    )
    frost = union(slab(-half, top - 6, half, top), *icicles)
    marks = [
        Mark(union(*gleams), p.WHITE, 0.35),
        Mark(frost.buffer(0.45), _DEEP_ICE),
        Mark(frost, Fade(p.WHITE, _ICE)),
    ]
    return Part(slab(-half, 0, half, top), Fade(tint(_DEEP_ICE, 0.35), _ICE), marks, _ICE_SEAM)


def _ice_crystal(width: float, height: float) -> Figure:
    half, shoulder = width / 2, height - width * 0.9
    shape = wedge(0, (-half, 0), (half, 0), (-half, shoulder), (half, shoulder), (0, height))
    marks = [
        Mark(slab(half / 3, 0, half, height), p.VIOLET, 0.22),
        Mark(slab(-half, 0, -half / 3, height), p.WHITE, 0.55),
        Mark(sparkle(0, shoulder - 4, width / 4), p.WHITE),
    ]
    return [Part(shape, Fade(p.LILAC, _DEEP_ICE), marks, _ICE_SEAM)]


def _ice_gable(half: float) -> Figure:
    """Wood would stay on a wooden roof of this pitch."""
    shape = wedge(0, (-half, 0), (half, 0), (-half, 3), (half, 3), (0, 3 + ICE_GABLE))
    marks = [Mark(slab(0, 0, half, 99), p.VIOLET, 0.18), Mark(sparkle(0, 5.5, 4), p.WHITE)]
    return [Part(shape, Fade(p.LILAC, _DEEP_ICE), marks, _ICE_SEAM)]


def ice_palace() -> Figure:
    medal = [Mark(_snowflake(0, 62, 8.4), p.WHITE)]
    return [
        _ice_block(ICE_HALF, ICE_TERRACE),
        _ice_block(38, ICE_HALL),
        *placed(_ice_gable(38), 0, ICE_HALL - 0.5),
        *on_both_sides(_ice_crystal(20, ICE_TERRACE + 26), ICE_HALF + 6),
        *on_both_sides(_ice_crystal(13, 52), ICE_HALF + 13),
        *on_both_sides(_ice_crystal(11, 38), 38),
        *on_both_sides(_ice_window(13, 27), 58, 27),
        *on_both_sides(_ice_window(13, 27), 83, 27),
        *_ice_window(28, 45),
        Part(disc(0, 62, 11), Fade(p.PURPLE, _DEEP_ICE), medal, _ICE_SEAM),
        *clouds_at_foot(ICE_HALF + 20),
    ]


def _sleeping_face() -> list[Mark]:
    eyes = union(
        *(line(1.3, (x - 7, 3), (x - 3.5, -0.4), (x + 3.5, -0.4), (x + 7, 3)) for x in (-19, 19))
    )
    return [
        Mark(union(oval(-32, -5, 6.5, 4), oval(32, -5, 6.5, 4)), p.BLUSH, 0.7),
        Mark(eyes, p.PUPIL),
        Mark(line(1.3, (-5.5, -6), (-2.5, -9), (2.5, -9), (5.5, -6)), p.PUPIL),
    ]


def _bowl(bottom: float) -> Shape:
    """The disc whose rim runs from tip to tip of the moon, and is this low in the middle."""
    sag = MOON_TIPS - bottom
    radius = (MOON_HALF**2 + sag**2) / (2 * sag)
    return disc(0, bottom + radius, radius)


def moon_cradle() -> Figure:
    moon = rounded(_bowl(MOON_BOTTOM) - _bowl(MOON_HOLLOW), 2.5)
    craters = (
        oval(side * x, y, r, r * 0.75, side * 30)
        for x, y, r in ((56, 75, 6), (72, 86, 3.6), (88, 96, 3))
        for side in (-1, 1)
    )
    marks = [
        Mark(crescent(moon, 0, 6), p.AMBER, 0.25),
        Mark(crescent(moon, 0, -3.5), p.WHITE, 0.55),
        Mark(union(*craters), p.GOLD),
    ]
    face = [Mark(place(mark.shape, 0, 67), mark.fill, mark.opacity) for mark in _sleeping_face()]
    night = mix(p.VIOLET, p.CLOUD_BLUE, 0.3)
    stars = union(
        *(
            star(side * x, y, r, 15 * side)
            for x, y, r in ((26, 31, 3.2), (68, 48, 3.4), (65, 28, 2.4))
            for side in (-1, 1)
        )
    )
    return [
        Part(slab(-76.5, 0, 76.5, 76), Fade(p.VIOLET, night), [Mark(stars, p.YELLOW)], SEAM),
        *placed(gate(), 0, 0, 0.7),
        *on_both_sides(window(10, 14), 46, 25),
        Part(moon, Fade(tint(p.YELLOW, 0.35), p.YELLOW), [*marks, *face], SEAM),
        *clouds_at_foot(92),
    ]


def _toadstool(half: float, top: float, dome: float, colour: str) -> Figure:
    """A cap that is `dome` high, on a stout stem."""
    brim = top - dome
    cap = rounded(oval(0, brim + 3, half, dome - 3) & slab(-half, brim, half, top), 3)
    foot, neck = half * 0.7, half * 0.54
    stem = wedge(0, (-foot, 0), (foot, 0), (-neck, brim + 1), (neck, brim + 1))
    shadows = [
        Mark(crescent(stem, -6, 0), p.PEACH, 0.35),
        Mark(slab(-half, brim - 5, half, top), p.VIOLET, 0.18),
    ]
    spots = (
        (-0.7, 0.3, 0.17),
        (-0.33, 0.68, 0.2),
        (0.02, 0.28, 0.17),
        (0.36, 0.72, 0.16),
        (0.68, 0.32, 0.2),
    )
    dots = union(*(oval(x * half, brim + y * dome, 1.4 * r * dome, r * dome) for x, y, r in spots))
    marks = [Mark(crescent(cap, 0, 3), shade(colour, 0.3)), Mark(dots, p.CREAM)]
    return [
        Part(stem, Fade(p.CREAM, tint(p.PEACH, 0.6)), shadows, SEAM),
        Part(cap, Fade(tint(colour, 0.25), colour), marks, SEAM),
    ]


def toadstool() -> Figure:
    side_x, half = 84, 122
    hedge = slab(-side_x, 0, side_x, 76)
    leaves = union(
        *(
            oval(side * x, y, 6, 2.8, side * tilt)
            for side in (-1, 1)
            for x, y, tilt in ((43, 58, 40), (47, 45, -30), (44, 31, 35))
        )
    )
    tufts = union(*(disc(side * x, 1, 10) for x in range(29, half - 9, 13) for side in (-1, 1)))
    daisies = [(side * x, 5) for x in range(29, half - 9, 26) for side in (-1, 1)]
    blooms = [
        Mark(union(*(flower(x, y, 3.4) for x, y in daisies)), p.WHITE),
        Mark(union(*(disc(x, y, 1.1) for x, y in daisies)), p.GOLD),
    ]
    return [
        Part(hedge, Fade(shade(_GRASS, 0.25), _GRASS), [Mark(leaves, tint(_GRASS))], SEAM),
        *placed(_toadstool(48, 93, 24, p.PURPLE), -side_x, 0),
        *placed(_toadstool(48, 93, 24, p.PEACH), side_x, 0),
        *on_both_sides(window(13, 20), side_x, 29),
        *_toadstool(56, 101, 27, p.BERRY),
        *placed(gate(), 0, 0, 0.9),
        *placed(round_window(flower(0, 0, 6.4)), 0, 57.5, 0.72),
        Part(tufts & slab(-half, 0, half, 99), Fade(tint(_GRASS, 0.3), _GRASS), blooms, SEAM),
    ]
