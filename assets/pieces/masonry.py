"""The parts that castles share. Each is centred on x = 0."""

from . import palette as p
from .figure import Fade, Figure, Mark, Part, placed
from .palette import mix, shade, tint
from .shapes import Shape, arch, crescent, disc, heart, line, oval, slab, star, union, wedge

OVERHANG = 3.5
_NOTCH_WIDTH, _NOTCH_DEPTH = 5.5, 4
SEAM = mix(p.LILAC, p.INK, 0.7)
RAINBOW = (p.PINK, p.YELLOW, p.TURQUOISE, p.CLOUD_BLUE)


def battlement(width: float, top: float, height: float, merlons: int, colour: str) -> Part:
    """A crown of merlons with a scalloped hem, centred on x = 0."""
    half, bottom = width / 2, top - height
    pitch = (width + _NOTCH_WIDTH) / merlons
    lefts = [-half + i * pitch for i in range(merlons)]
    teeth = (slab(x, bottom, x + pitch - _NOTCH_WIDTH, top, 1.6) for x in lefts)
    band = slab(-half, bottom, half, top - _NOTCH_DEPTH, 1.6)
    scallops = max(8, round(width / 7))
    step = width / scallops
    hem = (disc(-half + (i + 0.5) * step, bottom + 0.5, step / 2) for i in range(scallops))
    studs = (disc(x + (pitch - _NOTCH_WIDTH) / 2, top - 6.5, 1.3) for x in lefts)
    marks = [Mark(union(*hem), p.CREAM), Mark(union(*studs), p.CREAM)]
    return Part(union(band, *teeth), Fade(tint(colour, 0.25), colour), marks, SEAM)


def stones(*corners: tuple[float, float]) -> Shape:
    """A few stones in threes, which suggest the whole wall."""
    bond = ((0, 0), (7.6, 0), (3.8, 4.2))
    return union(
        *(slab(x + i, y + j, x + i + 6.8, y + j + 3.4, 1.2) for x, y in corners for i, j in bond)
    )


def window(width: float, height: float) -> Figure:
    """A lit window with curtains and a flower box, standing on the origin."""
    glass = arch(0, 0, width, height)
    curtains = union(*(oval(side * width * 0.6, height, width * 0.6, height * 0.75)
                       for side in (-1, 1)))  # fmt: skip
    marks = [Mark(star(0, height * 0.36, width * 0.2), p.WHITE), Mark(curtains, p.PINK)]
    sill = slab(-width / 2 - 3, -3, width / 2 + 3, 0.6, 1.6)
    return [
        Part(glass.buffer(1.9), p.CREAM, seam=SEAM),
        Part(glass, Fade(tint(p.YELLOW), p.GOLD), marks, SEAM),
        Part(sill, p.TURQUOISE, seam=SEAM),
    ]


def shaft(width: float, top: float, colour: str, masonry: Shape) -> Part:
    half = width / 2 - OVERHANG
    shape = slab(-half, 0, half, top)
    marks = [
        Mark(masonry, shade(colour, 0.16)),
        Mark(crescent(shape, -5, 0), p.VIOLET, 0.14),
        Mark(slab(-half + 2.5, 0, -half + 5, top), p.WHITE, 0.45),
        Mark(slab(-half, top - 5, half, top), p.VIOLET, 0.2),
    ]
    return Part(shape, Fade(tint(colour, 0.3), colour), marks, SEAM)


def gate() -> Figure:
    width, height = 26, 43
    planks = union(*(slab(x - 0.2, 0, x + 0.2, height) for x in (-6.5, 6.5)))
    marks = [
        Mark(planks, p.VIOLET),
        Mark(slab(-0.3, 0, 0.3, height), SEAM),
        Mark(union(disc(-3, 18, 1.4), disc(3, 18, 1.4)), p.YELLOW),
        Mark(heart(0, 31, 4.6).buffer(0.6), p.CREAM),
        Mark(heart(0, 31, 4.6), p.BERRY),
    ]
    door = arch(0, 0, width, height)
    bows = [Mark(door.buffer(7.6 - 1.9 * i), colour) for i, colour in enumerate(RAINBOW)]
    return [
        Part(door.buffer(7.8) & slab(-50, 0, 50, 99), p.PINK, bows, SEAM),
        Part(door, Fade(p.PURPLE, mix(p.PURPLE, p.VIOLET, 0.6)), marks, SEAM),
    ]


def bunting(width: float, top: float) -> list[Mark]:
    def sag(x: float) -> float:
        return top - 5.5 * (1 - (2 * x / width) ** 2)

    step = width / 5.6
    marks = []
    for i, colour in enumerate((p.BERRY, p.YELLOW, p.TURQUOISE, p.PINK, p.GOLD)):
        x = (i - 2) * step
        left, right = x - step * 0.46, x + step * 0.46
        flag = wedge(0.4, (left, sag(left)), (right, sag(right)), (x * 1.08, sag(x) - 8.5))
        marks += [Mark(flag.buffer(0.35), SEAM), Mark(flag, colour)]
    cord = line(0.6, *((i * width / 6, sag(i * width / 6)) for i in range(-3, 4)))
    return [*marks, Mark(cord, SEAM)]


def cloud_bank(half: float, colour: str, shadow: str, *puffs: tuple[float, float, float]) -> Part:
    """Puffs on both sides of the gate: each is a share of the half width, a height and a radius."""
    discs = [disc(side * x * half, y, r) for x, y, r in puffs for side in (-1, 1)]
    shape = union(*discs) & slab(-half, 0, half, 99)
    return Part(shape, Fade(colour, shadow), seam=mix(p.LILAC, p.INK, 0.45))


def clouds_at_foot(half: float) -> Figure:
    """Two banks of cloud that part at the gate, and reach `half` to each side."""
    count = round((half - 20) / 16)
    step = (half - 31) / (count - 1)
    front = [((21 + i * step) / half, 1 + i % 2, 8.5 + 1.5 * (i % 2)) for i in range(count)]
    back = [((21 + (i + 0.5) * step) / half, 8 + 3 * (i % 2), 10) for i in range(count - 1)]
    return [
        cloud_bank(half, tint(p.CLOUD_BLUE, 0.6), p.CLOUD_BLUE, *back),
        cloud_bank(half, p.WHITE, tint(p.LILAC, 0.2), *front),
    ]


def round_window(emblem: Shape, colour: str = p.YELLOW) -> Figure:
    """Centred on the origin, like the emblem in its glass."""
    marks = [Mark(emblem.buffer(0.5), p.AMBER), Mark(emblem, colour)]
    return [
        Part(disc(0, 0, 11.5), p.PINK, seam=SEAM),
        Part(disc(0, 0, 9.2), Fade(p.CLOUD_BLUE, tint(p.CLOUD_BLUE)), marks, SEAM),
    ]


def on_both_sides(figure: Figure, x: float, y: float = 0, size: float = 1) -> Figure:
    return [*placed(figure, -x, y, size), *placed(figure, x, y, size)]
