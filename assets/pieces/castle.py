"""The cloud castle. Its origin is the middle of the recess floor."""

from . import palette as p
from .figure import Fade, Figure, Mark, Part, placed
from .palette import mix, shade, tint
from .shapes import (
    Shape,
    arch,
    crescent,
    disc,
    heart,
    line,
    oval,
    slab,
    sparkle,
    star,
    union,
    wedge,
)

RECESS_WIDTH = 368
RECESS_DEPTH = 2

HALF_WIDTH = 115
WALL_HEIGHT = 80
TOWER_WIDTH, TOWER_HEIGHT = 50, 100
KEEP_WIDTH, KEEP_HEIGHT = 54, 106

_TOWER_X = HALF_WIDTH - TOWER_WIDTH / 2
_OVERHANG = 3.5
_NOTCH_WIDTH, _NOTCH_DEPTH = 5.5, 4
_SEAM = mix(p.LILAC, p.INK, 0.7)
_RAINBOW = (p.PINK, p.YELLOW, p.TURQUOISE, p.CLOUD_BLUE)


def _battlement(width: float, top: float, height: float, merlons: int, colour: str) -> Part:
    """A crown of merlons with a scalloped hem, centred on x = 0."""
    half, bottom = width / 2, top - height
    pitch = (width + _NOTCH_WIDTH) / merlons
    lefts = [-half + i * pitch for i in range(merlons)]
    teeth = (slab(x, bottom, x + pitch - _NOTCH_WIDTH, top, 1.6) for x in lefts)
    band = slab(-half, bottom, half, top - _NOTCH_DEPTH, 1.6)
    hem = (disc(-half + (i + 0.5) * width / 8, bottom + 0.5, width / 16) for i in range(8))
    studs = (disc(x + (pitch - _NOTCH_WIDTH) / 2, top - 6.5, 1.3) for x in lefts)
    marks = [Mark(union(*hem), p.CREAM), Mark(union(*studs), p.CREAM)]
    return Part(union(band, *teeth), Fade(tint(colour, 0.25), colour), marks, _SEAM)


def _stones(*corners: tuple[float, float]) -> Shape:
    """A few stones in threes, which suggest the whole wall."""
    bond = ((0, 0), (7.6, 0), (3.8, 4.2))
    return union(
        *(slab(x + i, y + j, x + i + 6.8, y + j + 3.4, 1.2) for x, y in corners for i, j in bond)
    )


def _window(width: float, height: float) -> Figure:
    """A lit window with curtains and a flower box, standing on the origin."""
    glass = arch(0, 0, width, height)
    curtains = union(*(oval(side * width * 0.6, height, width * 0.6, height * 0.75)
                       for side in (-1, 1)))  # fmt: skip
    marks = [Mark(star(0, height * 0.36, width * 0.2), p.WHITE), Mark(curtains, p.PINK)]
    sill = slab(-width / 2 - 3, -3, width / 2 + 3, 0.6, 1.6)
    return [
        Part(glass.buffer(1.9), p.CREAM, seam=_SEAM),
        Part(glass, Fade(tint(p.YELLOW), p.GOLD), marks, _SEAM),
        Part(sill, p.TURQUOISE, seam=_SEAM),
    ]


def _shaft(width: float, top: float, colour: str, stones: Shape) -> Part:
    half = width / 2 - _OVERHANG
    shape = slab(-half, 0, half, top)
    marks = [
        Mark(stones, shade(colour, 0.16)),
        Mark(crescent(shape, -5, 0), p.VIOLET, 0.14),
        Mark(slab(-half + 2.5, 0, -half + 5, top), p.WHITE, 0.45),
        Mark(slab(-half, top - 5, half, top), p.VIOLET, 0.2),
    ]
    return Part(shape, Fade(tint(colour, 0.3), colour), marks, _SEAM)


def _tower() -> Figure:
    stones = _stones((-14, 42), (1, 33), (-9, 23))
    return [
        _shaft(TOWER_WIDTH, TOWER_HEIGHT - 12, tint(p.ROSE, 0.3), stones),
        *placed(_window(13, 20), 0, 57),
        _battlement(TOWER_WIDTH, TOWER_HEIGHT, 14.5, 3, p.PURPLE),
    ]


def _gate() -> Figure:
    width, height = 26, 43
    planks = union(*(slab(x - 0.2, 0, x + 0.2, height) for x in (-6.5, 6.5)))
    marks = [
        Mark(planks, p.VIOLET),
        Mark(slab(-0.3, 0, 0.3, height), _SEAM),
        Mark(union(disc(-3, 18, 1.4), disc(3, 18, 1.4)), p.YELLOW),
        Mark(heart(0, 31, 4.6).buffer(0.6), p.CREAM),
        Mark(heart(0, 31, 4.6), p.BERRY),
    ]
    door = arch(0, 0, width, height)
    bows = [Mark(door.buffer(7.6 - 1.9 * i), colour) for i, colour in enumerate(_RAINBOW)]
    return [
        Part(door.buffer(7.8) & slab(-50, 0, 50, 99), p.PINK, bows, _SEAM),
        Part(door, Fade(p.PURPLE, mix(p.PURPLE, p.VIOLET, 0.6)), marks, _SEAM),
    ]


def _keep() -> Figure:
    rose_window = [Mark(star(0, 72, 6.4).buffer(0.5), p.AMBER), Mark(star(0, 72, 6.4), p.YELLOW)]
    twinkles = (sparkle(x, y, 2.4) for x, y in ((-15, 60), (15.5, 82), (16, 58), (-15.5, 83)))
    return [
        _shaft(KEEP_WIDTH, KEEP_HEIGHT - 12, p.CREAM, union()),
        Part(union(*twinkles), p.GOLD, seam=None),
        Part(disc(0, 72, 11.5), p.PINK, seam=_SEAM),
        Part(disc(0, 72, 9.2), Fade(p.CLOUD_BLUE, tint(p.CLOUD_BLUE)), rose_window, _SEAM),
        *_gate(),
        _battlement(KEEP_WIDTH, KEEP_HEIGHT, 15, 4, p.PINK),
    ]


def _bunting(width: float, top: float) -> list[Mark]:
    def sag(x: float) -> float:
        return top - 5.5 * (1 - (2 * x / width) ** 2)

    step = width / 5.6
    marks = []
    for i, colour in enumerate((p.BERRY, p.YELLOW, p.TURQUOISE, p.PINK, p.GOLD)):
        x = (i - 2) * step
        left, right = x - step * 0.46, x + step * 0.46
        flag = wedge(0.4, (left, sag(left)), (right, sag(right)), (x * 1.08, sag(x) - 8.5))
        marks += [Mark(flag.buffer(0.35), _SEAM), Mark(flag, colour)]
    cord = line(0.6, *((i * width / 6, sag(i * width / 6)) for i in range(-3, 4)))
    return [*marks, Mark(cord, _SEAM)]


def _wall(width: float) -> Figure:
    half = width / 2
    shape = slab(-half - 1, 0, half + 1, WALL_HEIGHT - 2)
    marks = [
        Mark(_stones((-half + 2, 22), (half - 15, 25)), tint(p.LILAC, 0.4)),
        Mark(shape - slab(-half + 2.5, 0, half - 1, WALL_HEIGHT - 8), p.VIOLET, 0.2),
        *_bunting(width, WALL_HEIGHT - 9),
    ]
    beads = union(*(disc(i * width / 7, WALL_HEIGHT - 3.1, 1) for i in range(-3, 4)))
    coping = slab(-half - 1, WALL_HEIGHT - 6, half + 1, WALL_HEIGHT)
    return [
        Part(shape, Fade(p.LILAC, mix(p.LILAC, p.PURPLE, 0.35)), marks, _SEAM),
        Part(coping, p.TURQUOISE, [Mark(beads, p.CREAM)], _SEAM),
        *placed(_window(11, 16), 0, 35),
    ]


def _cloud_bank(colour: str, shadow: str, *puffs: tuple[float, float, float]) -> Part:
    """Puffs on both sides of the gate: each is a share of the half width, a height and a radius."""
    discs = [disc(side * x * HALF_WIDTH, y, r) for x, y, r in puffs for side in (-1, 1)]
    shape = union(*discs) & slab(-HALF_WIDTH, 0, HALF_WIDTH, 99)
    return Part(shape, Fade(colour, shadow), seam=mix(p.LILAC, p.INK, 0.45))


def cloud_castle() -> Figure:
    inner, outer = KEEP_WIDTH / 2 - _OVERHANG, HALF_WIDTH - TOWER_WIDTH + _OVERHANG
    wall, wall_x = _wall(outer - inner), (inner + outer) / 2
    return [
        *placed(wall, -wall_x, 0),
        *placed(wall, wall_x, 0),
        *placed(_tower(), -_TOWER_X, 0),
        *placed(_tower(), _TOWER_X, 0),
        *_keep(),
        _cloud_bank(
            tint(p.CLOUD_BLUE, 0.6), p.CLOUD_BLUE,
            (0.29, 9, 10), (0.44, 8, 11), (0.61, 12, 12), (0.77, 11, 10), (0.905, 17, 10),
        ),
        _cloud_bank(
            p.WHITE, tint(p.LILAC, 0.2),
            (0.15, 1, 7), (0.25, 2, 10), (0.38, 1, 8.5), (0.51, 2, 11), (0.66, 1, 9.5),
            (0.79, 3, 11.5), (0.915, 5, 9.4),
        ),
    ]  # fmt: skip
