"""Eyes and mouths, for each mood. Each is drawn about its own middle."""

import math

from .figure import Mark
from .palette import BLUSH, INK, PUPIL, WHITE
from .shapes import Shape, disc, line, oval, place, slab, union

GAZES = {"ahead": (1.0, 0.2), "behind": (-1.0, 0.2), "up": (0.0, 1.0), "down": (0.0, -1.0)}
MOODS = ("calm", "blink", "wince", "nervous", "gasp", "giggle", "dizzy", *GAZES)

_SWEAT = "#6fb7f2"


def put(marks: list[Mark], x: float, y: float, size: float = 1, tilt: float = 0) -> list[Mark]:
    return [Mark(place(mark.shape, x, y, size, tilt), mark.fill, mark.opacity) for mark in marks]


def _stroke(*points: tuple[float, float]) -> Shape:
    return line(0.9, *points)


def wide_eye(look_x: float, look_y: float, pupil: float = 2.0) -> list[Mark]:
    x, y = look_x * (2.7 - pupil), look_y * (3.1 - pupil)
    return [
        Mark(oval(0, 0, 3.1, 3.5), INK),
        Mark(oval(0, 0, 2.6, 3), WHITE),
        Mark(disc(x, y, pupil), PUPIL),
        Mark(disc(x + 0.3 * pupil, y + 0.4 * pupil, 0.35 * pupil), WHITE),
    ]


def eye(mood: str, inwards: int) -> list[Mark]:
    """`inwards` is 1 for an eye whose nose is to its right, and else -1."""
    if mood in GAZES:
        return wide_eye(*GAZES[mood], pupil=1.8)
    if mood == "nervous":
        brow = _stroke((-2.6 * inwards, 4.3), (0, 4.9), (2.2 * inwards, 6.2))
        return [*wide_eye(0, -0.6, pupil=1.25), Mark(brow, PUPIL)]
    if mood == "dizzy":
        turns = (step * 0.55 for step in range(22))
        coil = ((0.25 * turn * math.cos(turn), 0.25 * turn * math.sin(turn)) for turn in turns)
        return [Mark(oval(0, 0, 3.4, 3.5), WHITE), Mark(line(0.7, *coil), PUPIL)]
    if mood == "wince":
        tip = 2.2 * inwards, 0
        return [Mark(union(*(_stroke((-2.2 * inwards, y), tip) for y in (-2, 2))), PUPIL)]
    bend = 1 if mood == "giggle" else -1
    lid = _stroke((-2.6, -0.6 * bend), (-1.4, 0.9 * bend), (1.4, 0.9 * bend), (2.6, -0.6 * bend))
    return [Mark(lid, PUPIL)]


def mouth(mood: str) -> list[Mark] | None:
    """None where it keeps its usual smile."""
    if mood in ("nervous", "dizzy"):
        return [Mark(_stroke(*((x * 1.3, 0.6 * (-1) ** x) for x in range(-3, 4))), PUPIL)]
    if mood == "wince":
        teeth = slab(-3.6, -1.4, 3.6, 1.4, 1.3)
        gaps = union(*(slab(x - 0.17, -1.4, x + 0.17, 1.4) for x in (-1.2, 1.2)))
        return [Mark(teeth.buffer(0.5), PUPIL), Mark(teeth - gaps, WHITE)]
    if mood == "giggle":
        laugh = oval(0, 2, 4, 4.8) & slab(-5, -5, 5, 2)
        return [Mark(laugh.buffer(0.25), PUPIL), Mark(oval(0, -2.2, 2.8, 2.2) & laugh, BLUSH)]
    return None


def sweat() -> list[Mark]:
    drop = union(disc(0, 0, 1.9), disc(0, 4, 0.2)).convex_hull
    return [Mark(drop.buffer(0.45), INK), Mark(drop, _SWEAT), Mark(disc(-0.6, 0.2, 0.6), WHITE)]
