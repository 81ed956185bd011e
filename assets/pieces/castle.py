"""The cloud castle. Its origin is the middle of the recess floor."""

from . import palette as p
from .figure import Fade, Figure, Mark, Part, placed
from .masonry import OVERHANG, SEAM, battlement, bunting, cloud_bank, gate, shaft, stones, window
from .palette import mix, tint
from .shapes import disc, slab, sparkle, star, union

RECESS_WIDTH = 368
RECESS_DEPTH = 2

HALF_WIDTH = 115
WALL_HEIGHT = 80
TOWER_WIDTH, TOWER_HEIGHT = 50, 100
KEEP_WIDTH, KEEP_HEIGHT = 54, 106

_TOWER_X = HALF_WIDTH - TOWER_WIDTH / 2


def _tower() -> Figure:
    bond = stones((-14, 42), (1, 33), (-9, 23))
    return [
        shaft(TOWER_WIDTH, TOWER_HEIGHT - 12, tint(p.ROSE, 0.3), bond),
        *placed(window(13, 20), 0, 57),
        battlement(TOWER_WIDTH, TOWER_HEIGHT, 14.5, 3, p.PURPLE),
    ]


def _keep() -> Figure:
    rose_window = [Mark(star(0, 72, 6.4).buffer(0.5), p.AMBER), Mark(star(0, 72, 6.4), p.YELLOW)]
    twinkles = (sparkle(x, y, 2.4) for x, y in ((-15, 60), (15.5, 82), (16, 58), (-15.5, 83)))
    return [
        shaft(KEEP_WIDTH, KEEP_HEIGHT - 12, p.CREAM, union()),
        Part(union(*twinkles), p.GOLD, seam=None),
        Part(disc(0, 72, 11.5), p.PINK, seam=SEAM),
        Part(disc(0, 72, 9.2), Fade(p.CLOUD_BLUE, tint(p.CLOUD_BLUE)), rose_window, SEAM),
        *gate(),
        battlement(KEEP_WIDTH, KEEP_HEIGHT, 15, 4, p.PINK),
    ]


def _wall(width: float) -> Figure:
    half = width / 2
    shape = slab(-half - 1, 0, half + 1, WALL_HEIGHT - 2)
    marks = [
        Mark(stones((-half + 2, 22), (half - 15, 25)), tint(p.LILAC, 0.4)),
        Mark(shape - slab(-half + 2.5, 0, half - 1, WALL_HEIGHT - 8), p.VIOLET, 0.2),
        *bunting(width, WALL_HEIGHT - 9),
    ]
    beads = union(*(disc(i * width / 7, WALL_HEIGHT - 3.1, 1) for i in range(-3, 4)))
    coping = slab(-half - 1, WALL_HEIGHT - 6, half + 1, WALL_HEIGHT)
    return [
        Part(shape, Fade(p.LILAC, mix(p.LILAC, p.PURPLE, 0.35)), marks, SEAM),
        Part(coping, p.TURQUOISE, [Mark(beads, p.CREAM)], SEAM),
        *placed(window(11, 16), 0, 35),
    ]


def cloud_castle() -> Figure:
    inner, outer = KEEP_WIDTH / 2 - OVERHANG, HALF_WIDTH - TOWER_WIDTH + OVERHANG
    wall, wall_x = _wall(outer - inner), (inner + outer) / 2
    return [
        *placed(wall, -wall_x, 0),
        *placed(wall, wall_x, 0),
        *placed(_tower(), -_TOWER_X, 0),
        *placed(_tower(), _TOWER_X, 0),
        *_keep(),
        cloud_bank(
            HALF_WIDTH, tint(p.CLOUD_BLUE, 0.6), p.CLOUD_BLUE,
            (0.29, 9, 10), (0.44, 8, 11), (0.61, 12, 12), (0.77, 11, 10), (0.905, 17, 10),
        ),
        cloud_bank(
            HALF_WIDTH, p.WHITE, tint(p.LILAC, 0.2),
            (0.15, 1, 7), (0.25, 2, 10), (0.38, 1, 8.5), (0.51, 2, 11), (0.66, 1, 9.5),
            (0.79, 3, 11.5), (0.915, 5, 9.4),
        ),
    ]  # fmt: skip
